# Two floors of a country house at night, with a Mastiff asleep beside everything worth having.
# The twist: a Mastiff can't be fought or outrun, but it comes to a whistle, and lies down there.
# It is made by the Mastiff's `habit` (pace 2, and `settles`), by `keenEars`, which puts every dog
# in earshot on the map, and by floors with as many sleepers as treasures.
game: dungeon
rules: deep
name: Sleeping Dogs
summary: whistle the dogs away, for they can't be fought

keenEars: true
start: { oil: 130, food: 4 }
base: { hearing: 6, refill: 110, growth: 2 }
oil: { flare: 20 }
words: { foe: dog, foeSound: a snuffle, casket: strongbox, casketSound: a faint ticking }
points: { octopod: 5 }

text:
  waking: You have crept into Grimsby Hall by night, to open the Gamekeeper's cages.
  joining: come to show you how
  whistle: You whistle, two notes, the way the Gamekeeper does.
  casket: The strongbox is not locked. There was a dog.
  supper: You eat on the back stairs, with your mouths shut, and rob a lamp
  bite: You all walk into the same piece of furniture.
  lanternOut: The lantern goes out. All round you, the snoring gets closer.
  leaving: You take the keys from his belt, and try every one. All over the Hall, small doors swing open.
  outside: You leave by the front drive, in a long line, and not one dog wakes.
  mourning: You leave the gate on the latch
  doom: A light goes on upstairs, and then all of them. There turns out to be a hutch in your size.

terrains:
  '0': null
  I: null
  '~': null
  ',':
    name: gravel
    noise: The gravel crunches underfoot.
    tip: Gravel (,) is as good as a whistle, whether you meant one or not.

supplies:
  food:
    food: 3
    finds:
      - A pork pie, only slightly slept on.
      - A sack of biscuits in the shape of bones. Nobody is proud.
      - Most of a cold pheasant.
      - A bowl marked CAESAR. You render it unto yourself.
  oil:
    finds: [A can of oil that was meant for the hinges., A carriage lamp. The carriage can manage.]

floors:
  - name: The Kennel Yard
    tone: leaf
    arrival: His Mastiffs can't be fought, so move them. Whistle (u) from a corner, and step 2 squares out of the dog's path. It lies down where you stood.
    cells: { across: 4, down: 2 }
    roomWidth: [6, 7]
    roomHeight: [4, 5]
    loops: 3
    doorChance: 0.2
    families: [4, 3, 3]
    supplies: [food, food, food, food, oil]
    octopods: [mastiff, mastiff, mastiff, mastiff, mastiff, retriever]
  - name: The Game Larder
    tone: metal
    arrival: Past forty bells in a row, to the Game Larder. He has had the floor gravelled, and he is sitting up with the keys.
    cells: { across: 3, down: 2 }
    roomWidth: [8, 10]
    roomHeight: [4, 5]
    loops: 2
    doorChance: 0.2
    patches: { terrain: ',', count: 5, size: 3 }
    families: [3, 3, 2]
    supplies: [food, food, food, oil]
    octopods: [mastiff, mastiff, mastiff, mastiff, pointer, lapdog]

kinds:
  bugbear: null
  platypie: null
  emoo: null
  crowbar: null
  toadstool: null
  doormouse:
    symbol: d
    tone: earth
    call: a small creak
    forms:
      - name: Doormouse
        health: 11
        power: 3
        move: { name: Shut, summary: 'no blow, but blocks 6, and returns 3 if hit', effects: [{ on: attack, times: 0 }, { on: damage-taken, plus: -6 }, { on: thorns, plus: 3 }] }
        portrait: |2
             ()___()
             |[o o]|
             |[ v ]|o
             |[___]|__,
              "   "
      - name: Trapdoormouse
        health: 27
        power: 6
        move: { name: Slam, summary: 'no blow, but blocks 14, and returns 8 if hit', effects: [{ on: attack, times: 0 }, { on: damage-taken, plus: -14 }, { on: thorns, plus: 8 }] }
        portrait: |2
           (_)_____(_)
           /=/ O O /=/
          /=/__v__/=/
          \  vvvvv  \__,
           \_________\
      - name: Portcullmouse
        health: 46
        power: 9
        move: { name: Drop, summary: 'a full blow, blocks 14, and returns 6 if hit', effects: [{ on: damage-taken, plus: -14 }, { on: thorns, plus: 6 }] }
        portrait: |
          (_)_n_n_n_n_(_)
           |+|O|+++|O|+|
           |+|+|+v+|+|+|
           |+|+|+|+|+|+|_,
           V V V V V V V
    evolving:
      - They lie down edge to edge, and grow a hinge. You are advised not to stand there.
      - There is a rattle of chains from somewhere overhead, and then a very final squeak.
  pickpocat:
    symbol: p
    tone: fire
    call: an innocent purr
    forms:
      - name: Pickpocat
        health: 8
        power: 4
        move: { name: Pounce, summary: '1 more power, and double against a venomed foe', effects: &pounce [{ on: attack, plus: 1 }, { on: attack, times: 2, when: venomed }] }
        portrait: |2
             /\_/\
            (=o.o=)
             (   )-$
             (_ _)_)
      - name: Cat Burglar
        health: 21
        power: 7
        move: { name: Break In, summary: '1 more power, and double against a venomed foe', effects: *pounce }
        portrait: |2
            /\___/\  __
           (#O###O#)(  )
            \ =v= /(SWAG)
            /=====\/(__)
           (_/===\_)__)
      - name: Catnapoleon
        health: 38
        power: 10
        move: { name: Coup, summary: deals double damage, effects: [{ on: attack, times: 2 }] }
        portrait: |2
            ___/*\___
           /_/\___/\_\
            (= O O =)
           *(\_>:  /)*
            (__/ \__)__)
    evolving:
      - Each picks the pocket of the next, until there is only one left, with everything.
      - They hold a vote, and one of them turns out to have all five papers.
  hushpuppy:
    symbol: h
    tone: water
    call: somebody saying shh
    forms:
      - name: Hushpuppy
        health: 8
        power: 3
        move: { name: Shush, summary: 'a nip, and the foe loses its move', effects: &shush [{ on: attack, times: 0.3 }, { on: stun, plus: 1 }] }
        portrait: |2
              .---.
             /(o o)\
             U \!/ U
              (   )_/
              ^^ ^^
      - name: Underdog
        health: 22
        power: 7
        move: { name: Upset, summary: 'a nip, and the foe loses its move', effects: *shush }
        portrait: |2
             .-----.
            /( O x )\
            U \_Y_/ U
           (@)/   \(@)
             /_/ \_\
      - name: Dog Star
        health: 40
        power: 9
        move: { name: Dead Calm, summary: 'a full blow, and the foe loses its move', effects: [{ on: stun, plus: 1 }] }
        portrait: |2
           *   /\   *
          ____/  \____
          \U ( ** ) U/
           >  \_Y/  <  *
          /___/\/\___\
    evolving:
      - Nobody gives them a chance. That is all that they were waiting for.
      - They point their noses up and howl without a sound, and something up there answers.
  tiptoad:
    symbol: t
    tone: leaf
    call: no footsteps at all
    forms:
      - name: Tiptoad
        health: 9
        power: 3
        move: { name: Nobble, summary: 'no blow, but venom: 3 now, then 1 less each turn', effects: [{ on: attack, times: 0 }, { on: venom, plus: 3 }] }
        portrait: |2
              o_o
            \(---)/
             (   )
              ) (
              ' '
      - name: Footpaddock
        health: 23
        power: 6
        move: { name: Doctor, summary: 'no blow, but venom: 6 now, then 1 less each turn', effects: [{ on: attack, times: 0 }, { on: venom, plus: 6 }] }
        portrait: |2
             __n_n__
             (O)_(O)  _
           /(#######)(x)
          /_(   .   )/
             _)   (_
      - name: Highwaytoad
        health: 42
        power: 9
        move: { name: Deliver, summary: 'a full blow, and 6 venom', effects: [{ on: venom, plus: 6 }] }
        portrait: |2
           \__/^^^\__/
            (#O)_(O#)
          =-(\_____/)-=
           /(  :::  )\
          /__|_| |_|__\
    evolving:
      - They stand on one another's toes, very lightly, and put on one long coat.
      - Far off there are hoofbeats, though nobody has a horse. It asks you politely for your watch.

foeMoves:
  maul: { name: Maul, summary: '', told: mauls }
  sit: { name: Sit On, summary: to everyone, told: sits on, effects: [{ on: attack, times: 0.5 }, { on: sweep, plus: 1 }] }
  nip: { name: Nip, summary: '', told: nips }
  yap: { name: Yap, summary: does nothing, told: yaps until its feet leave the ground, effects: [{ on: attack, times: 0 }] }
  worry: { name: Worry, summary: '', told: worries, effects: [{ on: attack, times: 2.4 }] }
  boot: { name: Boot, summary: '', told: boots }
  reload: { name: Reload, summary: does nothing, told: pats his pockets for a cartridge, effects: [{ on: attack, times: 0 }] }
  barrels: { name: Both Barrels, summary: '', told: lets fly at, effects: [{ on: attack, times: 3.5 }] }
  birdshot: { name: Birdshot, summary: to everyone, told: peppers, effects: [{ on: attack, times: 0.4 }, { on: sweep, plus: 1 }] }
  snare: { name: Snare, summary: to the weakest, told: snares, effects: [{ on: snipe, plus: 1 }] }

startled: { told: is still working out which end barks }

breeds:
  dozer: null
  marcher: null
  wicker: null
  gobbler: null
  lurker: null
  rattler: null
  mastiff:
    name: Mastiff
    symbol: M
    tone: earth
    health: 200
    power: 20
    moves: [maul, sit]
    habit: { idles: sleeping, noticesBy: sound, range: 1, pace: 2, settles: true }
    summary: can't be beaten. It wakes if you step beside it, runs 2 squares to your 1, and sleeps wherever it is lured
    portrait: |2
         .-"""""-.  z
        /| -   - |\
        \|  (_)  |/
         (__/^\__)
       (__)=o=o=(__)
  pointer:
    name: Pointer
    symbol: P
    tone: strong
    health: 150
    power: 16
    moves: [maul, nip]
    habit: { idles: marching, noticesBy: looking-ahead, range: 4, pace: 1 }
    summary: can't be beaten either, but paces to and fro, and sees only 4 steps straight ahead
    portrait: |2
          __
      o==(o \_______--
          \U  . :  )
          _/|----\ \
            |     ||
  lapdog:
    name: Lapdog
    symbol: L
    tone: magic
    health: 9
    power: 3
    food: 1
    moves: [nip, yap, worry]
    habit: { idles: waiting, noticesBy: light, range: 4, pace: 1 }
    summary: runs at any light, but is your own size, and has a biscuit
    portrait: |2
            >o<
          {{o o}}
          {{ w }}}}@
           {{{{}}}}
            ''  ''
  retriever:
    name: Retriever
    symbol: R
    tone: treasure
    health: 20
    power: 4
    food: 2
    moves: [nip, gnaw, worry]
    habit: { idles: foraging, noticesBy: sound, range: 0, pace: 0.5 }
    summary: ignores you and eats the food lying about. It can be beaten, and has 2 food in its mouth
    portrait: |2
           .---.
          /(^ ^)\    /
          U (_) U___/
         %==\_/==%  )
            ||---|||

boss:
  id: gamekeeper
  name: Old Scrope
  symbol: S
  tone: leaf
  health: 60
  power: 7
  moves: [boot, barrels, reload, birdshot]
  effects: [{ on: damage-taken, plus: -2 }]
  summary: keeps the game and the keys, wears thick tweed, and has to be beaten twice
  greeting: '"Twelve dogs," says Old Scrope, the Gamekeeper. "Twelve, at fourpence a day." He closes the gun.'
  portrait: |2
        __===__
         (o o)
        {{{^}}}
      /|#####|o=====
       |_| |_|
  risings:
    - moves: [birdshot, barrels, reload, snare, barrels]
      text: He goes down among the pheasants, and whistles for the dogs. They have fallen for that already tonight. He gets up by himself.
      portrait: |2
          \ ~ , ~ /
           (O o)
          {{{O}}} //
         /|#/ \#|//
          |_| |_|

relics:
  slippers: null
  lens: null
  mangle: null
  feather: null
  stick: null
  aniseed:
    name: Aniseed Ball
    summary: every move adds 1 venom
    lore: It has been sucked by experts, and put back.
    effects: [{ on: venom, plus: 1, when: using-move }]
  coat:
    name: Poacher's Coat
    summary: everyone has 4 more health
    lore: There is a pocket for each of them, and one that is already taken.
    effects: [{ on: health, plus: 4 }]
  whistle:
    name: Silver Whistle
    summary: you hear, and are heard, 3 steps further
    lore: You can't hear it yourself, but you feel that you ought to sit.
    effects: [{ on: hearing, plus: 3 }]

handicaps:
  - name: Thick walls
    summary: a whistle carries 1 step less, so you must stand nearer
    effects: [{ on: hearing, plus: -1 }]
  - name: Short night
    summary: the stair gives 20 less oil, so not every dog can be moved
    effects: [{ on: refill, plus: -20 }]
  - name: Shuttered lantern
    summary: you see 1 square less, and must lure by ear
    effects: [{ on: sight, plus: -1 }]
  - name: Cloth ears
    summary: Old Scrope can't be made to lose a move
    onBoss: [{ on: stun-taken, times: 0 }]
