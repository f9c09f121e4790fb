# You are locked in an opera house, and the Critic sits between you and the stage door.
# The twist: his armour stops nearly all that three of a kind can do, so you must hold out for five.
# It is made by the boss's `effects`, by kinds whose third form is far above their second, by having
# only four kinds, and by `base.hearing`, which lets you hear kin from a long way off.
game: dungeon
rules: deep
name: The Quintet
summary: the Critic hears only five of a kind

start: { oil: 100, food: 6 }
base: { hearing: 10 }
partingGift: 1

words: { foe: Philistine, foeSound: a dry cough, casket: hatbox, casketSound: a rustle of tissue }

text:
  waking: You slept through the opera, and they have locked up.
  joining: been left behind too
  casket: The hatbox has been in Lost Property for years. It is not a hat.
  supper: You take the interval on the stair, and drain its lamp
  whistle: You whistle, which is not done in a theatre.
  leaving: >-
    The Critic shuts his notebook. "Promising," he says, and has to be helped to a chair.
    Beyond the stage door it is raining, and the milk is being delivered.
  outside: The band follows you up the street, and windows open all along it.
  mourning: You leave the lantern burning on the empty stage
  doom: The last note goes flat, and stops. The notice is two lines long, and has your name wrong.

terrains:
  "0": { name: seat, glyph: "∩", tone: fire }
  I: { name: double bass }
  ",":
    name: sweet wrappers
    noise: A wrapper crackles.
    tip: Sweet wrappers (,) crackle underfoot, always in the quiet bit, and bring every Philistine in earshot.

supplies:
  food:
    finds:
      - A box of chocolates, with only the coffee ones left.
      - An interval sandwich, ordered for the interval of something else.
      - A tomato. Somebody had come prepared.
      - A tub of ice cream, with the little spoon. It is more of a drink now.
  oil:
    finds:
      - A footlight, still warm.
      - Valve oil. The label says NOT FOR LANTERNS, but not why.

floors:
  1:
    name: The Gods
    arrival: These are the cheap seats. All through the house, small things are tuning up.
    families: [3, 3, 2, 2]
    supplies: [food, food, food, oil, food, food, food, food]
    octopods: [snorer, snorer, usher, latecomer, rustler]
  2:
    name: The Stalls
    tone: fire
    arrival: The Stalls. Some of the audience have not gone home, and some have not noticed that it is over.
    pillar: "0"
    patches: { terrain: ",", count: 5, size: 4 }
    families: [3, 3, 3, 2]
    supplies: [food, food, oil, food, food, food, food, food]
    octopods: [snorer, snorer, usher, usher, latecomer, rustler]
    moves: [elbow]
    onOctopods: [{ on: health, times: 1.5 }, { on: attack, plus: 1 }]
  3:
    name: The Pit
    arrival: The Pit. Somewhere past the music stands, a pencil is being sharpened.
    families: [3, 3, 2, 2]
    octopods: [snorer, snorer, shusher, shusher, usher]
    moves: [brolly]
    onOctopods: [{ on: health, times: 2.3 }, { on: attack, plus: 2 }]

kinds:
  bugbear: null
  platypie: null
  emoo: null
  crowbar: null
  toadstool: null
  drumedary:
    symbol: d
    tone: earth
    call: a padding in four-four time
    forms:
      - name: Drumedary
        health: 9
        power: 3
        move:
          name: Rimshot
          summary: a tap, and the foe loses its move
          effects: &rimshot [{ on: attack, times: 0.3 }, { on: stun, plus: 1 }]
        portrait: |2
            __    \  /
           (o \   _\/_
            `\ \_|____|
              \__|/\/\|
               ||   ||
      - name: Kettlecamel
        health: 21
        power: 5
        move: { name: Drum Roll, summary: "a tap, and the foe loses its move", effects: *rimshot }
        portrait: |2
           __   \ /  \ /
          (O \  _V_  _V_
           `\ \(___)(___)
             \__\_/__\_/
              ||     ||
      - name: Thunderherd
        health: 48
        power: 15
        move:
          name: Thunderclap
          summary: a full blow, and the foe loses its move
          effects: [{ on: stun, plus: 1 }]
        portrait: |2
           .-(  )-(  )-.
          (_O_)(_O_)(_O_)
           /_ |/\/\/| _\
            / |_____| \
           /|| ||  || ||\
    evolving:
      - They fall into step, and then into one another. It has a hump to spare.
      - They count themselves in. Three streets away, people get the washing in.
  tubadger:
    symbol: t
    tone: treasure
    call: a low parp
    forms:
      - name: Tubadger
        health: 12
        power: 3
        move:
          name: Oompah
          summary: no blow, but blocks 6, and returns 3 if hit
          effects: [{ on: attack, times: 0 }, { on: damage-taken, plus: -6 }, { on: thorns, plus: 3 }]
        portrait: |2
                  \___/
            .-----.| |
           <o|#|   ) |
            `-----'-'
             ""  ""
      - name: Sousabrock
        health: 26
        power: 5
        move:
          name: Blare
          summary: no blow, but blocks 12, and returns 6 if hit
          effects: [{ on: attack, times: 0 }, { on: damage-taken, plus: -12 }, { on: thorns, plus: 6 }]
        portrait: |2
               .-"""-.
              (  (O)  )
            .--`-. .-'
          <O|#|#(___))
            """   """
      - name: Brass Sett
        health: 58
        power: 15
        move:
          name: Fanfare
          summary: a full blow, and returns 16 if hit; takes half damage
          effects: [{ on: damage-taken, times: 0.5 }, { on: thorns, plus: 16 }]
        portrait: |2
          \_/ \_/ \_/ \_/
           |___|_T_|___|
           (#| O   O |#)
           (#|  \v/  |#)
           """"     """"
    evolving:
      - They climb into the biggest bell to see what is blocking it. It was them.
      - All five breathe in. Your ears pop, and the chandelier leans over to look.
  harpy:
    symbol: h
    tone: water
    call: a ripple of strings
    forms:
      - name: Harpy
        health: 9
        power: 3
        move:
          name: Lullaby
          summary: half a blow, and heals the worst hurt 4
          effects: [{ on: attack, times: 0.5 }, { on: mend, plus: 4 }]
        portrait: |2
              ,-.__
             <(o)||\
               \|||/
                \|/
                L L
      - name: Harpeggio
        health: 22
        power: 5
        move:
          name: Nocturne
          summary: half a blow, and heals the worst hurt 7
          effects: [{ on: attack, times: 0.5 }, { on: mend, plus: 7 }]
        portrait: |2
           __  ,^.  __
          /||\<(O) /||\
          \|||\/ \/|||/
           \|||\_/|||/
              L   L
      - name: Heavenly Host
        health: 52
        power: 16
        move:
          name: Hallelujah
          summary: a full blow, and heals everyone 7
          effects: [{ on: mend-all, plus: 7 }]
        portrait: |2
          _  * .--. *  _
          |\_  '--'  _/|
          |||\ (OO) /|||
          \|||\ \/ /|||/
           \|||\__/|||/
    evolving:
      - They get their strings in a tangle, and decide that they prefer it.
      - They go up into the roof, one above another. The light that comes down has feathers in it.
  violynx:
    symbol: v
    tone: magic
    call: a yowl, slightly sharp
    forms:
      - name: Violynx
        health: 8
        power: 4
        move:
          name: Screech
          summary: deals and takes double damage
          effects: [{ on: attack, times: 2 }, { on: damage-taken, times: 2 }]
        portrait: |2
             |\_/|
             (o o)  @
             )f|f( /
            (__|__)
             "   "
      - name: Cellopard
        health: 19
        power: 6
        move:
          name: Saw
          summary: deals and takes half as much again
          effects: [{ on: attack, times: 1.5 }, { on: damage-taken, times: 1.5 }]
        portrait: |2
             /\_/\   @
            ( O O )  |
          --)f.|.f(--|-
           (. .|. .)/
            ""-|-""
      - name: String Tiger
        health: 46
        power: 15
        move:
          name: Crescendo
          summary: deals double damage
          effects: [{ on: attack, times: 2 }]
        portrait: |2
          @ /\_/=\_/\ @
          |(= O ||| O =)|
          | \= \VVV/ =/ |
           )f=|=|=|=|=f(
          (_""_|_|_|_""_)
    evolving:
      - They fight, in thirds. The one that is left has a deeper voice, and spots.
      - Five bows come down together. The note goes on after they stop, and then it gets up and stretches.

startled: { told: is still looking for its glasses }

foeMoves:
  lash: { name: Shove, told: shoves }
  crush: { name: Trample, told: treads on }
  gape: { name: Yawn, told: looks at its watch }
  curl: { name: Programme, told: hides behind the programme }
  flail: { name: Sneeze, told: sneezes on }
  snuff: { name: Jostle, summary: and spills 6 oil, told: squeezes past }
  gnaw: { name: Toffee, told: flicks a toffee at }
  snatch: { name: Heckle, told: picks on }
  elbow: { name: Elbow, told: elbows }
  brolly: { like: club, name: Umbrella, told: hooks }
  quibble: { name: Quibble, told: finds fault with }
  pan: { name: Pan, told: pans, effects: [{ on: attack, times: 3 }] }
  sigh: { like: hail, name: Sigh, told: sighs at }
  jot: { like: gloat, name: Make a Note, told: "writes something down, and underlines it" }

breeds:
  dozer: null
  marcher: null
  wicker: null
  gobbler: null
  lurker: null
  rattler: null
  snorer:
    like: dozer
    name: Snorer
    symbol: Z
    portrait: |2
          _____  z Z
         |_____| z
         ( - - )
        /(  o  )\
       |__>-<____|
  usher:
    like: marcher
    name: Usher
    symbol: U
    summary: paces the aisle, and sees only straight ahead
    portrait: |2
           [___]
           (o o)    .:
          /| : |\=o::
           | : |    ':
           _| |_
  latecomer:
    like: wicker
    name: Latecomer
    symbol: L
    summary: takes any light within 6 steps for an usher's, and runs at it
    portrait: |2
            _n_   ~~
           (O O)~~
         []/\o/\
           /   \  =
         _/     \_ =
  rustler:
    like: gobbler
    name: Rustler
    symbol: R
    summary: ignores you and eats the food lying about, but has 2 in its bag
    portrait: |2
           .---.
          ( o o )
         (  ===  )
        %-\|\/\|/-%
           |___|
  shusher:
    like: rattler
    name: Shusher
    symbol: S
    portrait: |2
           .---.
          ( > < )  shh
           \ | /
          (==m==)
           || ||

boss:
  id: critic
  name: the Critic
  symbol: C
  health: 60
  power: 7
  effects: [{ on: damage-taken, plus: -7 }, { on: reap, plus: 1 }]
  moves: [quibble, pan, jot, sigh]
  summary: takes 7 off every blow, has to be beaten twice, and gains 1 power for every monster that you lose
  warning: >-
    The Critic keeps the stage door, and takes 7 off every blow. Three of a kind will hardly be heard:
    hold out for five, and bring an accompanist.
  greeting: '"I have heard everything," says the Critic, "and I did not care for it." He licks his pencil.'
  portrait: |2
        _|===|_
        ( o-O )   /
         \ ~ /   /
       __/>o<\__#
      |  \   /[__]
  risings:
    - moves: [sigh, pan, quibble, snatch, pan]
      text: His foot has begun to tap. He looks at it with loathing, and turns to a fresh page.
      portrait: |2
         \ _|=/=|_ /
          \( O-O )/  /
            \VVV/   /
         ___/>o<\__#
        |~ ~\   /[~~]

relics:
  bottle: null
  glove: null
  lens: null
  drum: { name: Metronome, lore: It has been hurrying people since before there was anywhere to go. }
  spur: { name: Cake of Rosin, lore: It is not that sort of cake. Somebody has checked. }
  pot-lid: { name: Odd Cymbal, lore: "It has been waiting for the other one, and counting the bars." }
  stool: { name: Piano Stool, lore: "It seats three, if they are fond of each other." }
  bell: { name: Free Tickets, lore: Nobody in the profession has ever been known to refuse. }
  slippers: { name: Ballet Shoes, lore: "They make no sound at all, though you may." }
  fork:
    name: Tuning Fork
    summary: hear 12 further
    lore: Strike it, and everything in the building clears its throat.
    effects: [{ on: hearing, plus: 12 }]
  tray:
    name: Interval Tray
    summary: everyone needs 1 less supper
    lore: It has a little light, and there is always one choc ice left.
    effects: [{ on: appetite, plus: -1 }]
  bouquet:
    name: Wilted Bouquet
    summary: at half health or less, moves are ready at once
    lore: Nobody who has been thrown one can resist an encore.
    effects: [{ on: rest, plus: -3, when: wounded }]

handicaps:
  - name: Thick carpets
    summary: you hear 6 less far, so kin must be looked for
    effects: [{ on: hearing, plus: -6 }]
  - name: Union rates
    summary: catching costs 1 more food
    effects: [{ on: bait, plus: 1 }]
  - name: Rough house
    summary: Philistines have 2 more power, so holding out hurts
    onOctopods: [{ on: attack, plus: 2 }]
  - name: Heard it before
    summary: the Critic can't be made to lose a move
    onBoss: [{ on: stun-taken, times: 0 }]
