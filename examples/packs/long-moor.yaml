# The last bus has gone, and the moor is too wide to walk by dawn. But any beast that you beat will carry
# you, so the low die is often the fast one: a short step, a strong blow and a long ride. Wisps pay well
# and take you nowhere. The twist is each beast's `ride`, with a `night.pace` that few walkers can keep.
game: monster-run
rules: deep
name: Long Moor
summary: too far to walk, so beat a beast and ride it

emptyTiles: 6
runBack: 1
hero: { treat: apple }

treats:
  candy: null
  pumpkin: null
  mint:
    name: mint
    symbol: m
    count: 5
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
    count: 7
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
    count: 8
    power: 3
    ride: 4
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
    power: 5
    ride: 7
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
    count: 7
    power: 7
    ride: 12
    tone: water
    portrait: |2
          /\/\,,
         / O   \))
        /  _    \))
       (o_/ \    ))
       ~ ~ ~~\~ ~ ~
  wisp:
    name: Wisp
    symbol: w
    count: 7
    power: 5
    prize: 6
    tone: magic
    portrait: |2
           (   .
        .  ) )
          (o o)  .
           `-'
       ,,"~~~~~",,

night:
  pace: { rounds: 11, tiles: 51 }
  homePoints: 5
  dawn: The sun comes up on miles of heather. A sheep watches you wait for the first bus.

text:
  place: Long Moor
  occasion: The last bus has gone. Any beast that you beat will carry you, but a Wisp only pays. You are on foot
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
