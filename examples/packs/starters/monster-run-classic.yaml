# A pack lists only what it changes or adds. Lines that begin with # are comments.
# "monster-quest content monster-run" prints all the built-in content, to copy from.
game: monster-run
name: My Lane

# S is the start, F the finish and . an empty tile. Any other character is a treat or a monster.
# Take this line out, and each seed shuffles a board of its own.
board: S.c1.z.t2..p3z.c2.1z..F

monsters:
  zombie: { name: Zombie, symbol: z, power: 3, tone: leaf } # a new one
  vampire: { power: 6 } # a change to one of ghost (1), werewolf (2) and vampire (3)

treats: # in addition to candy (c) and pumpkin (p)
  toffee:
    name: toffee
    symbol: t
    effects: [{ on: attack, plus: 3 }]

hero:
  treat: candy # in your pocket at the start

text:
  place: My Lane
