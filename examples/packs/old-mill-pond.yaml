# The way home runs round the mill pond, and you happen to have a rod. Roach will do, but the big fish pay
# a prize, and no bare die can land them. So find bait, keep it from the roach, and come at a big fish
# with a short step. The Carp needs cheese and a 6. The twist is `prize`, with a `power` above 6.
game: monster-run
rules: deep
name: Old Mill Pond
summary: big fish pay a prize, but only bite on bait

emptyTiles: 6
runBack: 2
hero: { treat: worm }

treats:
  candy: null
  pumpkin: null
  worm:
    name: worm
    symbol: w
    count: 7
    effects: [{ on: attack, plus: 2 }]
    tone: earth
    portrait: |2
          _    _
         / \  (")
       _/ _ \_/ /
      (__/ \___/
  cheese:
    name: cheese
    symbol: c
    count: 6
    effects: [{ on: attack, plus: 4 }]
    tone: treasure
    portrait: |2
            ) ) )
          _.-'\
       .-'_____\
       | o   O |
       |___o___|

monsters:
  ghost: null
  werewolf: null
  vampire: null
  roach:
    name: Roach
    symbol: r
    count: 8
    power: 2
    tone: water
    portrait: |2
                o
          _/|_   o
      |\ /   o\ .
      |/ \____<
           \|
  eel:
    name: Eel
    symbol: e
    count: 5
    power: 7
    prize: 5
    tone: leaf
    portrait: |2
              .--.
        .-.  / o_<
       / _ \/ /
      / / \__/
      \/ ~ ~ ~ ~ ~
  pike:
    name: Pike
    symbol: p
    count: 4
    power: 8
    prize: 8
    tone: bad
    portrait: |2
           /|___
      |\.-'   O `-.
      |  ))) \VVVV'
      |/`-.___^^^/
           \|
  carp:
    name: Carp
    symbol: k
    count: 2
    power: 10
    prize: 12
    tone: treasure
    portrait: |2
             \^^^/
      |\ .-'''''-.
      | ) ))))) o \
      | ) )))))  O~
      |/ `-.___.-'

night:
  pace: { rounds: 15, tiles: 39 }
  dawn: The mist lifts, and there is the bailiff. He admires your catch, and takes it.

text:
  place: Old Mill Pond
  occasion: Big fish pay a prize, but no die lands one without bait. You have one worm and no permit
  goal: Save your bait for a big fish, and its prize. Be home (F) by dawn.
  farewell: By breakfast, the one that got away will be four feet long.
  scenery:
    - ' \|/  ~ ~    o     ~~   \|/|    ~ ~'
    - '   ~~    (_)    \|/    ~ ~   o   \|/'
    - '  o   \|/|   ~ ~   ><>    (_)   ~~'
    - ' ~ ~   (_)(_)   ~~    \|/    ~ ~  o'
  home: |2
         ____
        /    \  \|/
       /______\-(o)-
       |[]  _ | /|\
       |___|_||~~~~~
