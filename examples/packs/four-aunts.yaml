# You are creeping out of the house at night, and one of your aunts is sitting up by the front door.
# The twist: the seed says which, and each has a different weakness, so each calls for a different party.
# It is made by the `bosses` table, whose `warning` is told at the start, and by one kind to answer each.
game: dungeon
rules: deep
name: Four Aunts
summary: "one aunt waits up: catch what she can't abide"

words: { foe: Cousin, foeSound: a sniff, casket: trunk, casketSound: a creak of straps }

text:
  waking: The fair is in town, and you have been sent to bed.
  joining: asked to come too
  casket: The trunk is labelled NOT WANTED ON VOYAGE. You can't think why.
  supper: You have a midnight feast on the stair, and drain its lamp
  bite: Something under the furniture takes a small bite of everyone.
  outside: Across two fields, the steam organ is just starting up.
  mourning: You leave the lantern burning on the step
  doom: A hand closes on your ear. You hear the fair quite well from your room, all week.

terrains:
  "0": { name: packing case, glyph: "□" }
  I: { name: wardrobe, tone: earth }
  "~": { name: bathwater, tip: "Somebody has left the bath running. A step in the water burns 2 oil." }
  ",":
    name: loose boards
    noise: A board groans.
    tip: Loose boards (,) groan underfoot, and bring every Cousin in earshot.

supplies:
  food:
    finds:
      - A seed cake, kept for visitors who are not to be encouraged.
      - A tin of biscuits, and for once it is not buttons.
      - A cold potato, from somebody else's midnight feast.
      - A peppermint, with a little handbag still on it.
  oil:
    finds:
      - Cod liver oil. At last, a use.
      - A night light, for a cousin who says that it is not his.

floors:
  1:
    name: The Attics
    arrival: The Attics are full of things that were put away, and have been getting on without you.
    families: [3, 3, 2, 2]
    supplies: [food, food, food, oil, food, food]
    octopods: [lump, lump, sleepwalker, telltale, nibbler]
  2:
    name: The Bedrooms
    arrival: The Bedrooms. There are cousins in all of them, and the carpet squelches.
    patches: { count: 4 }
    families: [3, 3, 3, 2]
    supplies: [food, food, oil, food, food, food]
    octopods: [lump, paddler, paddler, sleepwalker, telltale, nibbler]
  3:
    name: The Hall
    arrival: The Hall. At the far end is the front door, and in front of that a small, steady cough.
    families: [3, 2, 2, 2]
    octopods: [lump, lump, eavesdropper, eavesdropper, sleepwalker]
    onOctopods: [{ on: health, times: 2.6 }, { on: attack, plus: 3 }]

kinds:
  bugbear: null
  platypie: null
  emoo: null
  crowbar: null
  toadstool: null
  mothball:
    symbol: m
    tone: magic
    call: a soft munching
    forms:
      - name: Mothball
        health: 9
        power: 3
        move:
          name: Whiff
          summary: "no blow, but venom: 3 now, then 1 less each turn"
          effects: [{ on: attack, times: 0 }, { on: venom, plus: 3 }]
        portrait: |2
              \ /
           (\.---./)
           (( o o ))
           (/'---'\)
      - name: Camphorer
        health: 23
        power: 6
        move:
          name: Reek
          summary: "no blow, but venom: 6 now, then 1 less each turn"
          effects: [{ on: attack, times: 0 }, { on: venom, plus: 6 }]
        portrait: |2
           __  \\ //  __
          (o \.-----./ o)
           \ (  O O  ) /
           (o/'-www-'\o)
            ~  ~   ~  ~
      - name: Behemoth
        health: 42
        power: 9
        move:
          name: Devour
          summary: a full blow, and 6 venom
          effects: [{ on: venom, plus: 6 }]
        portrait: |2
          /\__ \\|// __/\
          |(O)\.---./(O)|
          \___( @ @ )___/
          /(o)/\VVV/\(o)\
          \__/  )#(  \__/
    evolving:
      - They go into a fur coat together. There is no coat now, and only one of them.
      - They eat the wardrobe, and the wall behind it. Your eyes water for a week.
  porcupin:
    symbol: p
    tone: fire
    call: a tiny clinking
    forms:
      - name: Porcupin
        health: 11
        power: 3
        move:
          name: Prickle
          summary: no blow, but blocks 2, and returns 4 if hit
          effects: [{ on: attack, times: 0 }, { on: damage-taken, plus: -2 }, { on: thorns, plus: 4 }]
        portrait: |2
             o o o o
             _\|_|/_
           <(o      )
             "-----"
      - name: Hatpinscher
        health: 26
        power: 6
        move:
          name: Skewer
          summary: no blow, but blocks 4, and returns 9 if hit
          effects: [{ on: attack, times: 0 }, { on: damage-taken, plus: -4 }, { on: thorns, plus: 9 }]
        portrait: |2
            /\ O  O  O
          _/O \_\_|_/_ O
          \vv         )/
             |_|---|_|
             ! !   ! !
      - name: Darnosaur
        health: 46
        power: 9
        move:
          name: Stitch Up
          summary: a full blow, blocks 8, and returns 14 if hit
          effects: [{ on: damage-taken, plus: -8 }, { on: thorns, plus: 14 }]
        portrait: |2
           __  0 0 0 0
          (O \_|_|_|_|_
          vv\ x x x x  \
             \_x_x_x_/\_>
              |_| |_|
    evolving:
      - They huddle together for warmth, with some language. It has a pearl on every point.
      - They take in the seams, and let down the hem. The hem reaches the floor, and keeps going.
  cuckoo:
    symbol: c
    tone: earth
    call: a whirr, and the wrong time
    forms:
      - name: Cuckoo
        health: 8
        power: 3
        move:
          name: Butt In
          summary: a peck, and the foe loses its move
          effects: [{ on: attack, times: 0.3 }, { on: stun, plus: 1 }]
        portrait: |2
                  /\
           <(o)  /  \
            (_)WW[] |
                |_()|
                 ! !
      - name: Alarum
        health: 22
        power: 6
        move:
          name: Go Off
          summary: half a blow, and the foe loses its move; soon ready again
          effects: [{ on: attack, times: 0.5 }, { on: stun, plus: 1 }, { on: rest, plus: -1 }]
        portrait: |2
          (( (_)T(_) ))
             .-----.
           <( O |_  )
             '-----'
              L   L
      - name: Grandfeather
        health: 40
        power: 9
        move:
          name: Strike Thirteen
          summary: a full blow, and the foe loses its move; soon ready again
          effects: [{ on: stun, plus: 1 }, { on: rest, plus: -1 }]
        portrait: |2
              _/^\_
          \\\( O|O )///
           \\\| V |///
              | | |
             _|(_)|_
    evolving:
      - They all come out at once, for the first time ever, and are too pleased to go back in.
      - They wind one another up until something gives. It is very tall, and it remembers you as a baby.
  horse:
    symbol: h
    tone: water
    call: a damp whinny
    forms:
      - name: Clothes Horse
        health: 8
        power: 4
        move:
          name: Bolt
          summary: deals and takes double damage
          effects: [{ on: attack, times: 2 }, { on: damage-taken, times: 2 }]
        portrait: |2
            _/|
           (o |_______
              |U |_| U|
              |\     /|
              | \   / |
      - name: Nightie Mare
        health: 21
        power: 7
        move:
          name: Gallop
          summary: deals and takes double damage
          effects: [{ on: attack, times: 2 }, { on: damage-taken, times: 2 }]
        portrait: |2
            _/|~~
          (O  |~~_____ ~
           "\ * * * * \~
            /_*_*_*_*__\
            //       \\
      - name: Charge Brigade
        health: 37
        power: 10
        move:
          name: Wash Day
          summary: deals double damage, and takes half
          effects: [{ on: attack, times: 2 }, { on: damage-taken, times: 0.5 }]
        portrait: |2
           _/| _/| _/| |>
          (O |(O |(O |_|
          -U-|_|-Y-|_|-U-
           |/\|/\|/\|/\|
          // // // // \\
    evolving:
      - They fold up together, trapping your finger. What unfolds is wearing flannel, and means it.
      - They form a line, and peg themselves to it. Somewhere a bugle is being wrung out.

startled: { told: is still trying to think of an excuse }

foeMoves:
  lash: { name: Pinch, told: pinches }
  crush: { name: Sit On, told: sits on }
  gape: { name: Yawn, told: yawns }
  curl: { name: Eiderdown, told: stays under the eiderdown }
  flail: { name: Pillow, told: swings a pillow at }
  snuff: { name: Puff, summary: and blows out 6 oil, told: blows a raspberry at }
  douse: { name: Sponge, told: throws a wet sponge at }
  gnaw: { name: Bite, told: bites }
  snatch: { name: Bully, told: picks on }
  club: { name: Slipper, told: slippers }
  rap: { name: Rap, told: raps }
  stare: { name: Stare, told: looks straight through, effects: [{ on: attack, times: 1.5 }] }
  tut: { like: hail, name: Tut, told: tuts at }
  prod:
    name: Prod
    summary: and blocks 3/4 of each blow
    told: prods
    effects: [{ on: damage-taken, times: 0.25 }]
  lunge:
    name: Lunge
    summary: and blocks 3/4 of each blow
    told: lunges at
    effects: [{ on: attack, times: 1.8 }, { on: damage-taken, times: 0.25 }]
  furl: { like: gloat, name: Furl, summary: drops her guard, told: does up the little button }
  inhale: { like: gloat, name: Deep Breath, told: fills her lungs }
  bellow:
    name: Bellow
    summary: to everyone
    told: bellows at
    effects: [{ on: attack, times: 3 }, { on: sweep, plus: 1 }]
  reproach: { name: Reproach, told: looks sadly at }
  tonic:
    name: Tonic
    summary: heals in full
    told: takes her tonic
    effects: [{ on: attack, times: 0 }, { on: mend, plus: 99 }]
  symptoms: { like: hail, name: Symptoms, told: describes her leg to }

breeds:
  dozer: null
  marcher: null
  wicker: null
  gobbler: null
  lurker: null
  rattler: null
  lump:
    like: dozer
    name: Lump
    symbol: L
    portrait: |2
                 z Z
       |  .---. z
       | ( - - )___  |
       |~~~~~~~    ~~|
       |=============|
  sleepwalker:
    like: marcher
    name: Sleepwalker
    symbol: W
    portrait: |2
         o-.__
           /__\
          ( - -)____
          |    |----"
          |_/\_|
  telltale:
    like: wicker
    name: Telltale
    symbol: T
    summary: runs at any light it sees within 6 steps, faster than you walk
    portrait: |2
        >o.---.o<  !
          (O O)
           \O/ ___,
          /___\
           / \
  nibbler:
    like: gobbler
    name: Nibbler
    symbol: N
    portrait: |2
           .vvv.
         (( o o ))
          ( .w. )
        %-/|||||\-%
           d   b
  paddler:
    like: lurker
    name: Paddler
    symbol: P
    portrait: |2
         o  .ooo.  O
           ( o o )  _
         o  \ u / <(')
       \~~~~~~~~~~~~~/
        '-u-------u-'
  eavesdropper:
    like: rattler
    name: Eavesdropper
    symbol: E
    portrait: |2
          .---.  _  |
         ( o o )( )=|
          \ - /  /  |
          /|||\_/   |
           | |      |

bosses:
  flint:
    name: Aunt Flint
    symbol: A
    tone: metal
    health: 60
    power: 5
    effects: [{ on: damage-taken, plus: -7 }, { on: venom-taken, times: 2 }]
    moves: [rap, stare, tut]
    summary: takes 7 off every blow, but suffers double from venom, has to be beaten twice, and dreads Mothballs
    warning: >-
      Aunt Flint is sitting up tonight, in whalebone. Blows bounce off her, but venom gets in.
      She lives in dread of Mothballs (m).
    greeting: '"I do not think so," says Aunt Flint. She rises all in one piece.'
    leaving: Something goes twang. Aunt Flint breathes out, for the first time since the old Queen died, and nods off.
    portrait: |2
            (@)
           (o-o)
           /|=|\
          / )#( \
           /###\
    risings:
      - moves: [tut, stare, rap, stare]
        text: She retires behind a screen, and comes back aired, free of venom, and in her Sunday stays.
  parry:
    name: Aunt Parry
    symbol: A
    tone: water
    health: 38
    power: 5
    effects: [{ on: spikes, plus: 2 }, { on: venom-taken, times: 0 }, { on: stun-taken, times: 0 }]
    moves: [prod, lunge, prod, furl]
    summary: blocks most blows and hits back, takes no venom, can't be stopped, has to be beaten twice, and dreads Porcupins
    warning: >-
      Aunt Parry is sitting up tonight, with the umbrella. It turns blows and sheds venom,
      but not damage that is returned. She never could resist prodding a Porcupin (p).
    greeting: '"En garde, dear," says Aunt Parry, who was at school in France.'
    leaving: The umbrella blows inside out. "Touché," says Aunt Parry, and gives you sixpence for the coconuts.
    portrait: |2
          _n_    /|
         (o o)  / |
         /\-/\_J--|--
         |   |  \ |
         /___\   \|
    risings:
      - moves: [lunge, prod, prod, lunge, furl]
        text: She salutes you, and changes to her right hand.
  boudica:
    name: Aunt Boudica
    symbol: A
    tone: fire
    health: 62
    power: 6
    moves: [inhale, stare, bellow]
    summary: bellows at the whole party every third turn, unless she is stopped, has to be beaten twice, and dreads Cuckoos
    warning: >-
      Aunt Boudica is sitting up tonight. Every third turn she bellows, and flattens everyone,
      unless she is stopped. Only a Cuckoo (c) has ever dared to interrupt.
    greeting: '"WHO IS THAT WHISPERING?" says Aunt Boudica. Two fields away, some hounds sit down.'
    leaving: Aunt Boudica opens her mouth, and a small squeak comes out. You hand her a lozenge, and lift the latch.
    portrait: |2
        \\_---_//
         ( > < )  / /
         (  O  ) - -
        /#\___/#\ \ \
       (####|####)
    risings:
      - moves: [inhale, bellow, stare]
        text: She gargles, and is free of any venom. That, it turns out, was her indoor voice.
  languish:
    name: Aunt Languish
    symbol: A
    tone: magic
    health: 37
    power: 5
    effects: [{ on: venom-taken, times: 0 }, { on: stun-taken, times: 0 }]
    moves: [reproach, symptoms, tonic]
    summary: heals in full every third turn, takes no venom, can't be stopped, has to be beaten twice, and dreads Clothes Horses
    warning: >-
      Aunt Languish is sitting up tonight, with a tonic that heals her in full every third turn.
      Only a rush of hard blows will do. Her doctor forbids Clothes Horses (h).
    greeting: '"Do go," says Aunt Languish, from across the doorway. "I expect I shall last until morning."'
    leaving: Aunt Languish leaps on to the hall table, and is so surprised that she comes to the fair as well.
    portrait: |2
         _/~\_
        ( u u )\  i I
        _\ o /_/__U_U
       (@ ~~~~~~~~~ @)
        L           J
    risings:
      - moves: [symptoms, reproach, tonic]
        text: She says her last words, and is not satisfied with them. She sits up to try again.

relics:
  whetstone: { name: Carpet Beater, lore: It has never met a carpet that did not confess. }
  spur: { name: Riding Crop, lore: "It was Uncle's, and so was the hole in the hedge." }
  drum:
    name: Clock Key
    summary: moves are ready a turn sooner
    lore: Everything goes a little faster when it sees this coming.
    effects: [{ on: rest, plus: -1 }]
  collar: { name: Hair Shirt, lore: "It was knitted for your birthday, and you had to write and say thank you." }
  slippers: { name: Bed Socks, lore: "There are three, in case one should be ill." }
  mangle: { lore: You only have to show it to them. }
  thimble:
    name: Silver Thimble
    summary: every move blocks 1, and returns 1 if hit
    lore: It fits whoever is about to do something rash.
    effects:
      - { on: damage-taken, plus: -1, when: using-move }
      - { on: thorns, plus: 1, when: using-move }
  sachet:
    name: Lavender Bag
    summary: every move adds 1 venom
    lore: It has been in the drawer so long that it has turned.
    effects: [{ on: venom, plus: 1, when: using-move }]

handicaps:
  - name: No pudding
    summary: catching costs 1 more food, so you can afford only what you need
    effects: [{ on: bait, plus: 1 }]
  - name: Thick vests
    summary: Cousins take 1 off every blow, and half venom
    onOctopods: [{ on: damage-taken, plus: -1 }, { on: venom-taken, times: 0.5 }]
  - name: Told you so
    summary: your aunt gains 1 power for every monster that you lose
    onBoss: [{ on: reap, plus: 1 }]
  - name: Strong tea
    summary: your aunt has a fifth more health, so bring a second answer to her
    onBoss: [{ on: health, times: 1.2 }]
