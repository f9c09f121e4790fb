# It is the fair's last night. Home is only across the field, and once you are in, you stay in. So pick a
# fight that you can't win, get thrown back up the field, and go round the stalls again. The twist is a
# short board with a slow `night.pace`, a `runBack` of 0, and two monsters whose `power` is a catapult.
game: monster-run
rules: deep
name: One More Go
summary: lose on purpose, and go round again

emptyTiles: 3
runBack: 0

treats:
  candy: null
  pumpkin: null
  toffee:
    name: toffee
    symbol: t
    count: 3
    effects: [{ on: attack, plus: 3 }]
    tone: treasure
    portrait: |2
          .---.
         ( ~ ~ )
          '-.-'
            |
            |

monsters:
  ghost: null
  werewolf: null
  vampire: null
  clown:
    name: Clown
    symbol: c
    count: 5
    power: 1
    tone: magic
    portrait: |2
            o
           /_\
        @@(+ +)@@
          ( O )
         >\\_//<
  juggler:
    name: Juggler
    symbol: j
    count: 5
    power: 4
    prize: 4
    tone: leaf
    portrait: |2
          o   o
        o   _   o
         \ (") /
          '-|-'
           / \
  strongman:
    name: Strongman
    symbol: s
    count: 4
    power: 10
    tone: fire
    portrait: |2
      (#)=======(#)
         \ (oo) /
          \{~~}/
           |==|
          _/  \_
  elephant:
    name: Elephant
    symbol: e
    count: 4
    power: 14
    tone: metal
    portrait: |2
        __ ___ __
       /  /o o\  \
       \__\   /__/
          /| |\
           |_'-,

night:
  pace: { rounds: 14, tiles: 25 }
  dawn: The sun is up and the fair has gone, with your winnings. There is only flat grass.

text:
  place: The Fair
  occasion: Once you are home, you stay home. So let a Strongman or an Elephant throw you back for another go. It is the fair's last night
  goal: Lose on purpose, to go back and score again. Be home (F) by dawn.
  farewell: The goldfish will live for eleven years.
  scenery:
    - ' -v-v-v-   /^\    o o    /^\   -v-v-'
    - '  /^^^\    o    -v-v-v-v-    /^\  o'
    - ' o   /^\  /^\    (*)    -v-v-v-   o'
  home: |2
          /\  ||
         /  \_||
        /______\
        |[] __ |
      ##|__|__||##
