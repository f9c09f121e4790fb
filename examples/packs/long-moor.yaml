# The last bus has gone, and the moor is too wide to walk by dawn. But any beast that you beat will carry
# you, so the low die is often the fast one: a short step, a strong blow and a long ride. The twist is
# each monster's `ride`, with a `night.pace` that no walker can keep.
game: monster-run
rules: deep
name: Long Moor
summary: too far to walk, so beat a beast and ride it

emptyTiles: 18
runBack: 1
hero: { treat: apple }

treats:
  candy: null
  pumpkin: null
  mint:
    name: mint
    symbol: m
    count: 4
    effects: [{ on: attack, plus: 1 }]
    tone: strong
    portrait: |2
         .---.
        / .-. \
        \ '-' /
         '---'
  apple:
    name: apple
    symbol: a
    count: 4
    effects: [{ on: attack, plus: 3 }]
    tone: leaf
    portrait: |2
            ,-,
         .-.|.-.
        (       )
        (       )
         '-._.-'

monsters:
  ghost: null
  werewolf: null
  vampire: null
  ram:
    name: Ram
    symbol: r
    count: 9
    power: 2
    ride: 3
    tone: metal
    portrait: |2
        .-.___.-.
       (@ )o o( @)
        '-\   /-'
        (( \Y/ ))
         ||   ||
  stag:
    name: Stag
    symbol: s
    count: 10
    power: 4
    ride: 6
    tone: fire
    portrait: |2
       \|/     \|/
        \\_   _//
        <_\'-'/_>
          \o o/
           \_/
  kelpie:
    name: Kelpie
    symbol: k
    count: 5
    power: 6
    ride: 10
    tone: water
    portrait: |2
          /\/\,,
         / O   \))
        /  _    \))
       (o_/ \    ))
       ~ ~ ~~\~ ~ ~

night:
  pace: { rounds: 9, tiles: 51 }
  homePoints: 5
  dawn: The sun comes up on miles of heather. A sheep watches you wait for the first bus.

text:
  place: Long Moor
  occasion: It is too far to walk, but any beast that you beat will carry you. The last bus has gone
  goal: Too far to walk. Beat a beast and ride it, to be home (F) by dawn.
  farewell: Nobody asks about the hoofprints.
  scenery:
    - '  ,,,    _/\_     "    ,,   []    "'
    - ' "    ,,     ~~~~    _/\/\_    ,,,'
    - '   [][]   "    ,,,     "    ~~~   ,'
    - ' ,,    _/\_   "    |=|=|=|    ,,   "'
  home: |2
                 )
         _______[]
        /////////\
        | [] _ []|
      ,,|___|_|__|,,
