# A pack lists only what it changes or adds. Lines that begin with # are comments.
# "monster-quest content hero-quest --rules deep" prints all the built-in content, to copy from.
game: hero-quest
rules: deep
name: My Long Night

hero: { gold: 30 }

foes:
  goose: # a new one
    name: goose
    hours: [0, 3] # when in the night it is met
    health: 24
    attack: 7
    hides: [5, 8]
    stages: [{ deck: [strike, howl, lunge] }] # its moves, shuffled
  giant: { gold: 60 } # a change to one of the bosses: giant, duellist, flier and sleeper

perks:
  early-bird:
    name: Early Bird
    effects: [{ on: block, plus: 0.5, when: first-turn }]

items:
  pie: # a new one for the store. Its kind may be supply, gear or weapon
    name: Pie
    kind: supply
    price: 8
    stocked: [1, 3]
    effects: [{ on: healing, plus: 20 }]

tales:
  fantasy: # changes some of this setting's text. A setting with a new id starts as a copy of fantasy
    land: My Vale
    flavour: { early-bird: You were up before the trouble was. }
