# One floor, and about five minutes. The things from under your bed are to be swept out in the morning.
# The twist: they are twice as strong in the dark, so oil is something to be rid of at the right moment.
# It is made by `darkness`, whose effects help, and by `dark-steps`, which makes going dark too soon
# cost health. A beaten toy leaves oil (`ink`), and so lights the lamp again.
game: dungeon
rules: deep
name: Lights Out
summary: five minutes, and the dark makes you strong

start: { oil: 80, food: 7 }
base: { ink: 4, growth: 2, dark-steps: 4, hearing: 9 }
oil: { coaxing: 4, flare: 10, dimBelow: 15 }
darkness:
  summary: your monsters deal double damage
  effects: [{ on: attack, times: 2, when: dark }]
words: { foe: toy, foeSound: a whirr, casket: toy chest, casketSound: a tinkling tune }
points: { escape: 300 }

text:
  waking: Nanny means to sweep under your bed tomorrow. You are going to have a word.
  joining: crawled out to help
  whistle: You whistle, to show that you are not frightened.
  casket: Right at the bottom of the toy chest is something that was confiscated.
  bite: Everyone treads on a building brick.
  lanternOut: The lamp goes out. Behind you, everybody stands up straight, and goes on standing up.
  leaving: Nanny supposes that under the bed might be left until spring. She does not say which spring.
  outside: You are carried back to bed by something with a great many elbows, and sleep beautifully.
  mourning: You leave one foot sticking out of the covers
  doom: Every lamp in the house is lit. It was only a dressing gown, says Nanny, and folds it up.

terrains:
  '0': { name: bedpost }
  I: null
  '~': null
  ',': null

supplies:
  food:
    food: 2
    finds:
      - A toffee, with a good deal of pocket on it.
      - The crusts that you said you had eaten.
      - A sugar mouse. Somebody has had the ears.
  oil:
    oil: 15
    finds: [A night light. Your friends look at you reproachfully., Cod liver oil. It is the best use for it.]

floors:
  - name: The Landing
    tone: magic
    arrival: With no oil they hit twice as hard, but the dark hurts to walk in. Run out just before Nanny.
    cells: { across: 4, down: 2 }
    roomWidth: [5, 7]
    roomHeight: [3, 4]
    loops: 3
    doorChance: 0.3
    pillar: '0'
    families: [4, 4, 3, 2]
    supplies: [food, food, food, food, oil, oil]
    octopods: [jack, soldier, moth, moth]

kinds:
  bugbear: null
  platypie: null
  emoo: null
  crowbar: null
  toadstool: null
  bump:
    symbol: b
    tone: earth
    call: something going bump
    forms:
      - name: Bump
        health: 12
        power: 3
        move: { name: Loom, summary: 'no blow, but blocks 8; in the dark, returns 6', effects: [{ on: attack, times: 0 }, { on: damage-taken, plus: -8 }, { on: thorns, plus: 6, when: dark }] }
        portrait: |2

              .--.
             ( oo )
          __/      \__
      - name: Thud
        health: 28
        power: 6
        move: { name: Tower, summary: 'no blow, but blocks 14; in the dark, returns 10', effects: [{ on: attack, times: 0 }, { on: damage-taken, plus: -14 }, { on: thorns, plus: 10, when: dark }] }
        portrait: |2
             .----.
            / O  O \
           |  ____  |
          _|        |_
          \_\/\/\/\/_/
      - name: Almighty Crash
        health: 46
        power: 8
        move: { name: Topple, summary: 'a full blow, and blocks 16', effects: [{ on: damage-taken, plus: -16 }] }
        portrait: |
          \ .--------. /
          -/ (O)  (O) \-
          |  /\/\/\/\  |
          |  \/\/\/\/  |
          /_/\_/\/\_/\_\
    evolving:
      - They all go at once. Downstairs, somebody lowers a newspaper.
      - There is a long, sliding silence, of the kind that comes just before.
  creak:
    symbol: c
    tone: metal
    call: a loose floorboard
    forms:
      - name: Creak
        health: 8
        power: 3
        move: { name: Who's There, summary: 'half a blow; in the dark, the foe loses its move', effects: &startle [{ on: attack, times: 0.5 }, { on: stun, plus: 1, when: dark }] }
        portrait: |2

             ________
          __/  o  o  \__
            \/\/\/\/\/
      - name: Third Stair
        health: 22
        power: 6
        move: { name: Freeze, summary: 'half a blow; in the dark, the foe loses its move', effects: *startle }
        portrait: |2
                  _____
              ___|
             |O  O|
           __|VVVV|
          |  |^^^^|
      - name: Slow Door
        health: 38
        power: 9
        move: { name: Swing Open, summary: 'a full blow, and the foe loses its move', effects: [{ on: stun, plus: 1 }] }
        portrait: |2
            .-------.
            |\ #O#O#|
            | |#####|
            |o|E####|
            '\|-----'
    evolving:
      - They lie down one above another, and wait for somebody carrying a tray.
      - It takes a very long time, on one rising note. There is nobody behind it.
  nightfoal:
    symbol: n
    tone: magic
    call: small hooves
    forms:
      - name: Nightfoal
        health: 9
        power: 4
        move: { name: Bolt, summary: 'a blow and a half; takes double, except in the dark', effects: &bolt [{ on: attack, times: 1.5 }, { on: damage-taken, times: 2 }, { on: damage-taken, times: 0.5, when: dark }] }
        portrait: |2
             ,^^
            (o  \___
             ~~\    )~
               /\  /\
      - name: Nightmare
        health: 22
        power: 7
        move: { name: Trample, summary: 'a blow and a half; takes double, except in the dark', effects: *bolt }
        portrait: |2
            ,^^)))
           / O  ))))___
          (vv/\        )))
              /|/--\ |\
             / |    \| \
      - name: Dark Horse
        health: 38
        power: 9
        move: { name: Late Run, summary: deals double damage, effects: [{ on: attack, times: 2 }] }
        portrait: |2
            ,^^))) *   .
           /#*##))))___
          (##/\########)))
           .  /#/--\#|\
          *  /#/    \#\ .
    evolving:
      - They have some cheese, last thing, and lie down together.
      - Nobody saw it coming. Nobody can see it now.
  dustbunny:
    symbol: d
    tone: strong
    call: a tiny sneeze
    forms:
      - name: Dust Bunny
        health: 10
        power: 3
        move: { name: Gather, summary: 'half a blow, and heals the worst hurt 4', effects: [{ on: attack, times: 0.5 }, { on: mend, plus: 4 }] }
        portrait: |2
              (\ /)
             .(o.o).
            .:(:::):.
             ':::::'
      - name: Stray Hare
        health: 24
        power: 6
        move: { name: Settle, summary: 'half a blow, and heals the worst hurt 8', effects: [{ on: attack, times: 0.5 }, { on: mend, plus: 8 }] }
        portrait: |2
             (\   /)
              \\_//  ~
           ~.:(O.O):.
           .::(:w:)::.~
           ':(__:__):'
      - name: Great Unswept
        health: 42
        power: 9
        move: { name: Blanket, summary: 'a full blow, and heals everyone 5', effects: [{ on: mend-all, plus: 5 }] }
        portrait: |2
           .(\:.:.:/).
          .::\\::://::.
          ::::(O:O)::::
          :::::\w/:::::
          ':(__):(__):'
    evolving:
      - They roll together into a corner, with a hairpin and half a stamp. It has ears.
      - Years of it come down from the top of the wardrobe, to join in.

# The two quirks that are about supper would mean nothing without a stair.
quirks:
  greedy: null
  dainty: null
  nocturnal:
    name: nocturnal
    summary: +1 power in the dark
    effects: [{ on: attack, plus: 1, when: dark }]
    met: asks if you would mind pointing that thing somewhere else.
    fed: calls it breakfast.
    lost: is not there in the morning, and never was.

foeMoves:
  jab: { name: Jab, summary: '', told: jabs }
  spring: { name: Spring, summary: '', told: springs at, effects: [{ on: attack, times: 2.4 }] }
  wind: { name: Wind Up, summary: does nothing, told: feels behind it for its key, effects: [{ on: attack, times: 0 }] }
  sip: { name: Sip, summary: and drinks 5 oil, told: blunders into, effects: [{ on: attack, times: 0.5 }, { on: spill, plus: 5 }] }
  scold: { name: Scold, summary: to everyone, told: scolds, effects: [{ on: attack, times: 0.4 }, { on: sweep, plus: 1 }] }
  count: { name: Count to Three, summary: does nothing, told: gets as far as two and a half, effects: [{ on: attack, times: 0 }] }
  beater: { name: Carpet Beater, summary: '', told: wallops, effects: [{ on: attack, times: 3 }] }
  broom: { name: Broom, summary: '', told: sweeps }
  cocoa: { name: Cocoa, summary: heals 8, told: has a sip of cocoa, effects: [{ on: attack, times: 0 }, { on: mend, plus: 8 }] }

startled: { told: has not been wound up yet }

breeds:
  dozer: null
  marcher: null
  wicker: null
  gobbler: null
  lurker: null
  rattler: null
  jack:
    name: Jack-in-the-Box
    symbol: J
    tone: fire
    health: 14
    power: 3
    moves: [spring, wind, jab]
    habit: { idles: sleeping, noticesBy: sound, range: 2, pace: 0.5 }
    summary: sleeps by the toy chest, wakes at 2 steps, and hops after you at half your pace
    portrait: |2
           o/\o
           (^v^)
            ZZ
          [=====]-,
          [_____]
  soldier:
    name: Tin Soldier
    symbol: T
    tone: metal
    health: 11
    power: 3
    moves: [jab, wind, spring]
    habit: { idles: marching, noticesBy: looking-ahead, range: 6, pace: 1 }
    summary: marches to and fro, and sees only straight ahead
    portrait: |2
            [#] |
           (o o)|
        8=-/|X|\+
            |_|
           _| |_
  moth:
    name: Clockwork Moth
    symbol: M
    tone: treasure
    health: 8
    power: 3
    moves: [sip, jab]
    habit: { idles: waiting, noticesBy: light, range: 6, pace: 1.5 }
    summary: flies at a lit lamp to drink the oil, which may be a kindness, and can't find you in the dark
    portrait: |2
        __  \ /  __
       (o \ (") / o)
        >  >|8|<  <
       (__/ |_| \__)

boss:
  id: nanny
  name: Nanny
  symbol: N
  tone: strong
  health: 72
  power: 6
  moves: [broom, beater, count, scold]
  effects: [{ on: damage-taken, plus: -2 }]
  summary: is starched against weak blows, and has to be beaten twice
  greeting: '"There are no such things," says Nanny, looking straight at them, "and they have not wiped their feet."'
  portrait: |2
       _/^^^\_   |
       (-o-o-)   |
        \ = /    |
      /|| + ||\-/|\
      /_______\ |||
  risings:
    - moves: [scold, beater, cocoa, broom, beater]
      text: Nanny sits down suddenly. Then she takes off her spectacles, and uses your full name.
      portrait: |2
           @@/^\@@ (%)
           ( \ / )  |
            \ O /  /
          /|| + ||/
          /_______\

relics:
  whetstone: null
  spur: null
  pot-lid: null
  collar: null
  poultice: null
  bottle: null
  glove: null
  rag: null
  feather: null
  stool: null
  lens: null
  ladle: null
  mangle: null
  bell: null
  slippers: null
  stick: null
  drum: null
  sheet:
    name: Old Sheet
    summary: in the dark, every blow taken is 2 less
    lore: Somebody has cut two holes in it, and been sent to bed.
    effects: [{ on: damage-taken, plus: -2, when: dark }]
  socks:
    name: Bed Socks
    summary: the dark hurts a third as often
    lore: Knitted by an aunt, out of something meant for ships.
    effects: [{ on: dark-steps, times: 3 }]
  teeth:
    name: Grandpa's Teeth
    summary: in the dark, whoever is hit returns 4
    lore: They are said to be perfectly friendly.
    effects: [{ on: thorns, plus: 4, when: dark }]
  shade:
    name: Lampshade
    summary: 1 more power under 15 oil, and 2 more health
    lore: It has a fringe, and they take turns to wear it.
    effects: [{ on: attack, plus: 1, when: dim }, { on: health, plus: 2 }]
  feast:
    name: Midnight Feast
    summary: in the dark, every move heals the worst hurt 2
    lore: It does not count if nobody sees.
    effects: [{ on: mend, plus: 2, when: dark }]

handicaps:
  - name: Bricks everywhere
    summary: the dark hurts every 2 steps, so it has to be timed
    effects: [{ on: dark-steps, plus: -2 }]
  - name: Well oiled
    summary: a beaten toy leaves 12 more oil
    effects: [{ on: ink, plus: 12 }]
  - name: No pudding
    summary: a catch costs 1 more food
    effects: [{ on: bait, plus: 1 }]
  - name: Extra starch
    summary: Nanny blocks 2 more of every blow
    onBoss: [{ on: damage-taken, plus: -2 }]
