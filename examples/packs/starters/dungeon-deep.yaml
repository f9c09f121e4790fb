# A pack lists only what it changes or adds. Lines that begin with # are comments.
# "monster-quest content dungeon --rules deep" prints all the built-in content, to copy from.
game: dungeon
rules: deep
name: My Descent

start: { oil: 120, food: 8 }

floors:
  1: # changes the first floor, while the two below it are generated from the seed
    name: The Pantry
    # @ start, > stair, # wall, + door, % food, ! oil, $ casket, b p e wild monsters, capitals Octopods
    map: |
      @...#..b..%#....Q.$
      ..%.+......+.......
      b...#..p.!.#.####+#
      ##+####+####.#..%..
      e..%.b...%...+..D.>

breeds:
  snorer: # a new Octopod, which starts as a copy of another
    like: dozer
    name: Snorer
    symbol: Q
    health: 16

relics:
  kettle:
    name: Tin Kettle
    summary: meals heal 3 more
    lore: It has been just about to boil for years.
    effects: [{ on: meal, plus: 3 }]
