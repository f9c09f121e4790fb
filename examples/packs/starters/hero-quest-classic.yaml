# A pack lists only what it changes or adds. Lines that begin with # are comments.
# "monster-quest content hero-quest" prints all the built-in content, to copy from.
game: hero-quest
name: My Quest

hero: { gold: 20, items: [potion] }

foes:
  goose: # a new one
    name: goose
    levels: [1, 3] # the hero's levels at which it is met
    health: [20, 30]
    attack: [8, 12]
    hides: [6, 10]
    cycle: [jab, lunge] # its moves, repeated in this order
  giant: { gold: 60 } # a change to one of the bosses: giant, duellist, flier and sleeper

items:
  pie: # a new one for the store. Its kind may be supply, gear or weapon
    name: Pie
    kind: supply
    price: 3
    effects: [{ on: healing, plus: 30 }]

tales:
  fantasy: # changes some of this setting's text. A setting with a new id starts as a copy of fantasy
    land: My Vale
    foes:
      goose: { entrance: "lowers its neck, and hisses." }

# To draw the world, remove the # from these lines. The seed places anyone whom you leave out.
# map: |
#   @..~~...1
#   ..M.~.T..
#   T...$.TT2
#   TG.....T.
#   ..^^G...3
