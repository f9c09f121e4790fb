# A pack lists only what it changes or adds. Lines that begin with # are comments.
# "monster-quest content dungeon" prints all the built-in content, to copy from.
game: dungeon
name: My Dungeon

# From 5 by 3 squares to 20 by 10. @ is the start, and the boss (S) stands on the right wall.
# Take the map out, and each seed scatters the monsters about a room of its own.
map: |
  @..B..N..O..
  .N...B..N...
  ..O.N...B..S
  .B...N.O..N.
  ...B..N..B..

friendly: # in addition to bugbear (B), platypie (P) and emoo (E)
  newt: # a new one
    name: Newt
    symbol: N
    skill: [2, 4] # each newt gets a skill in this range, which is the roll needed to catch it
    health: [3, 5]
    modifier: 1 # added to every attack, once five have evolved
    tone: leaf

hostile:
  octopod: { points: 20 } # a change to a built-in monster

hero: { health: 12 }
boss: { health: 15 }
