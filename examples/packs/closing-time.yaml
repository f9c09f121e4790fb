# You fell asleep on the roof of a department store, and the street is five floors down.
# The twist: every floor but the last has two stairs, each to a different department and with its own guardian,
# so you pick the fight that suits your party, or the floor that it needs.
# It is made by floors that share a `depth`, by `stairs: 2`, and by the `guardian` of each floor.
game: dungeon
rules: deep
name: Closing Time
summary: pick your fights, down five floors of a shop

words: { foe: Dummy, foeSound: a squeak of castors, casket: hatbox, casketSound: a rustle of tissue }

start: { oil: 110, food: 6 }
base: { refill: 80 }
relicsOffered: 2

text:
  waking: You wake in a deckchair, on the roof of a shop that has shut.
  joining: been reduced to clear, and would rather come with you
  casket: You dig down through the tissue paper. It is not a hat.
  supper: You have supper on the stair, and drain the lamp marked EXIT
  bite: Something under the counter takes a small bite of everyone.
  outside: Outside it is raining, and the first tram is lit up like a cake. Nobody asks for a receipt.
  mourning: You leave the lantern burning in the window
  doom: In the morning there is a new figure in the window. Everyone says how lifelike it is.

terrains:
  "0": { name: flowerpot, tone: leaf }
  I: { name: display case }
  "~": { name: deep carpet, tone: magic, tip: "The carpet is very good. A step in it burns 2 oil." }
  ",":
    name: wrapping paper
    noise: The paper crackles underfoot.
    tip: Wrapping paper (,) crackles underfoot, and brings every Dummy in earshot.

supplies:
  food:
    finds:
      - A free sample. You come round again in a different hat.
      - A wedding cake. The top tier turns out to be real.
      - A shop girl's sandwich, hidden behind the gloves.
      - A tin of something from abroad, with a picture of a king.
  oil:
    finds:
      - Hair oil. It says that it restores brilliance, and it does.
      - A can for the lift, which has not moved since the coronation.

floors:
  - name: The Roof Garden
    tone: leaf
    arrival: Two stairs go down, and each has a guardian. Press o to compare them.
    stairs: 2
    loops: 5
    doorChance: 0.2
    pillar: "0"
    families: [3, 3, 2, 1]
    supplies: [food, food, food, food, food, food, oil]
    octopods: [nightshirt, overcoat, outsize]

  - name: Toys
    summary: crowds of monsters to catch
    tone: fire
    guardian: nanny
    arrival: Toys. Everything that was wound up at five o'clock is still going.
    stairs: 2
    loops: 4
    patches: { terrain: ",", count: 4, size: 3 }
    families: [3, 3, 3, 2]
    supplies: [food, food, food, food, food, food, oil]
    octopods: [nightshirt, overcoat, overcoat, ballgown]
    onOctopods: &second [{ on: health, times: 1.4 }, { on: attack, plus: 1 }]
  - name: The Tea Rooms
    depth: 2
    summary: plenty of food
    tone: treasure
    guardian: manageress
    arrival: The Tea Rooms. The chairs are up on the tables, but nobody has told the buns.
    stairs: 2
    cells: { across: 3, down: 2 }
    roomWidth: [8, 11]
    pillar: "0"
    families: [3, 2, 2]
    supplies: [food, food, food, food, food, food, food, food, food, food, food, oil]
    octopods: [nightshirt, outsize, outsize, overcoat]
    onOctopods: *second
  - name: Bedding
    depth: 2
    summary: quiet and bare, with a bed to try
    tone: water
    guardian: porter
    arrival: Bedding. It is very soft here, and there is not much of anything else.
    stairs: 2
    patches: { terrain: "~", count: 3, size: 8 }
    families: [3, 2, 1]
    supplies: [food, food, food, food, food, oil]
    octopods: [nightshirt, nightshirt, nightshirt]
    dilemmas: { count: 1, from: [bed] }
    onOctopods: *second

  - name: Lighting
    summary: oil enough to see everything
    tone: treasure
    guardian: lamplighter
    arrival: Lighting. Four hundred lamps, and every one of them is looking at yours.
    stairs: 2
    doorChance: 0.8
    families: [2, 2, 2]
    supplies: [oil, oil, oil, oil, food, food, food, food, food, food]
    octopods: [nightshirt, ballgown, ballgown, outsize]
    onOctopods: &third [{ on: health, times: 1.9 }, { on: attack, plus: 2 }]
  - name: Ironmongery
    depth: 3
    summary: a counter that sells relics
    tone: metal
    guardian: cutler
    arrival: Ironmongery. There are nine hundred little drawers, and something is shut in one of them.
    stairs: 2
    cells: { across: 5, down: 2 }
    roomWidth: [4, 6]
    loops: 5
    families: [2, 2, 2]
    supplies: [food, food, food, food, food, food, food, oil]
    octopods: [nightshirt, overcoat, overcoat, outsize]
    dilemmas: { count: 1, from: [counter] }
    onOctopods: *third
  - name: Haberdashery
    depth: 3
    summary: thin pickings, and pins
    tone: magic
    guardian: fitter
    arrival: Haberdashery. The Dummies here are half dressed, and full of pins.
    stairs: 2
    pillar: I
    families: [3, 2]
    supplies: [food, food, food, food, food, oil]
    octopods: [nightshirt, overcoat, ballgown]
    onOctopods: [{ on: health, times: 1.6 }, { on: attack, plus: 2 }, { on: spikes, plus: 1 }]

  - name: Pets
    summary: the last big choice of monsters
    tone: leaf
    guardian: keeper
    arrival: Pets. Every cage is open, and the parrot would like it known that it saw nothing.
    stairs: 2
    loops: 5
    families: [3, 3, 3]
    supplies: [food, food, food, food, food, food, food, oil]
    octopods: [nightshirt, overcoat, outsize, ballgown]
    onOctopods: &fourth [{ on: health, times: 2.3 }, { on: attack, plus: 3 }]
  - name: The Food Hall
    depth: 4
    summary: food to heal everyone
    tone: earth
    guardian: cheesemonger
    arrival: The Food Hall. Hams hang overhead, like a happier sort of bat.
    stairs: 2
    cells: { across: 3, down: 2 }
    roomWidth: [8, 11]
    pillar: I
    families: [2, 2]
    supplies: [food, food, food, food, food, food, food, food, food, food, food, food, oil]
    octopods: [nightshirt, nightshirt, outsize, outsize]
    onOctopods: *fourth
  - name: Complaints
    depth: 4
    summary: little but a desk that swaps relics
    tone: metal
    guardian: clerk
    arrival: Complaints. A sign says that you are now number one in the queue. It has cobwebs on it.
    stairs: 2
    families: [2, 1]
    supplies: [food, food, food, food, oil]
    octopods: [nightshirt, overcoat, overcoat]
    dilemmas: { count: 1, from: [returns] }
    onOctopods: *fourth

  - name: The Ground Floor
    summary: the way out, by the front
    tone: treasure
    guardian: floorwalker
    arrival: The Ground Floor. Beyond the gloves and the umbrellas, a door is slowly going round.
    pillar: I
    patches: { terrain: "~", count: 3, size: 8 }
    families: [2, 2]
    supplies: [food, food, food, food, food, food, oil]
    octopods: [nightshirt, overcoat, ballgown]
    onOctopods: &fifth [{ on: health, times: 2.6 }, { on: attack, plus: 4 }]
  - name: The Loading Bay
    depth: 5
    summary: the way out, by the back
    tone: earth
    guardian: packer
    arrival: The Loading Bay. It smells of straw and horses, and under the big doors is a line of street.
    patches: { terrain: ",", count: 6, size: 4 }
    families: [2, 2]
    supplies: [food, food, food, food, food, food, oil]
    octopods: [nightshirt, nightshirt, outsize]
    onOctopods: *fifth

guardians:
  nanny:
    name: Nanny
    symbol: N
    tone: water
    health: 42
    power: 5
    moves: [count, smack, tut]
    summary: has one tremendous smack, which must be stopped or blocked
    greeting: '"And whose little boy or girl are we?" says Nanny, turning back her cuffs.'
    beaten: '"Somebody is overtired," says Nanny, and goes to lie down.'
    reward: { growth: 5, food: 2 }
    portrait: |2
           _n_n_
          ( o-o )
           \ - /
         /|  +  |\
          /_____\
  manageress:
    name: the Manageress
    symbol: T
    tone: treasure
    health: 32
    power: 5
    effects: [{ on: damage-taken, plus: -3 }, { on: venom-taken, times: 1.5 }]
    moves: [rap, scald, rap]
    summary: is armoured in tea trays, but is weak to venom
    greeting: '"We stopped serving at half past four," says the Manageress, from behind a tray.'
    beaten: She turns the sign round to OPEN, and sits down under it.
    reward: { healing: 10, food: 2 }
    portrait: |2
            (@)
           (-.-)   c[]
         .-------. /
         | (   ) |
         '-------'
  porter:
    name: the Porter
    symbol: P
    tone: earth
    health: 30
    power: 4
    effects: [{ on: venom-taken, times: 0 }]
    moves: [rap, yawn, shove]
    summary: is half asleep, and has too bad a cold for venom
    greeting: The Porter opens one eye. It is not a thing that he does lightly.
    beaten: He has been meaning to sit down since Tuesday, and thanks you.
    reward: { oil: 15 }
    portrait: |2
           _===_   z
          ( - o ) z
           \ ~ /
          /|: :|\ o-m
           |___|

  lamplighter:
    name: the Lamplighter
    symbol: L
    tone: fire
    health: 58
    power: 8
    effects: [{ on: stun-taken, times: 0 }, { on: mend, plus: 3 }]
    moves: [flare, rap, trim]
    summary: can't be stopped and heals 3 a turn, so he has to be hit hard
    greeting: '"That is a naked flame," says the Lamplighter, and averts his eyes, and swings.'
    beaten: He goes out, with a small pop and a smell of string.
    reward: { relicChoice: true }
    portrait: |2
            _A_     (
           (o o)    )\
            \=/     |
          /|   |\___|
           |_|_|    |
  cutler:
    name: the Cutler
    symbol: C
    tone: metal
    health: 68
    power: 8
    effects: [{ on: spikes, plus: 4 }]
    moves: [rap, carve, whet]
    summary: is all edges, so each blow costs you 4, though venom and thorns cost nothing
    greeting: The Cutler opens, blade by blade. One of them is for horses' hooves.
    beaten: He folds up, all but the corkscrew.
    reward: { growth: 6, food: 2 }
    portrait: |2
         \ | _ | /
        --\(o o)/--
        >==| = |==<
        --/|_+_|\--
         / |   | S
  fitter:
    name: the Fitter
    symbol: F
    tone: magic
    health: 30
    power: 8
    effects: [{ on: damage-taken, atMost: 3 }]
    moves: [rap, pin, measure]
    summary: cuts every blow down to 3, so small monsters do as well as great ones
    greeting: The Fitter looks you up and down, through a mouthful of pins. You will have to be taken in.
    beaten: She finds that you were the right size all along.
    reward: { healing: 8 }
    portrait: |2
            ,@,
           (o o)  8<
          --\=/--
          /|'|'|\
           |'|'|~~~~

  keeper:
    name: the Keeper
    symbol: K
    tone: leaf
    health: 74
    power: 10
    effects: [{ on: venom-taken, times: 0 }]
    moves: [count, pounce, rap]
    summary: has been bitten too often to mind venom, and has a leopard that must be stopped or blocked
    greeting: '"He only wants to play," says the Keeper, and lets go of the lead.'
    beaten: The leopard rolls over. After a moment, so does the Keeper.
    reward: { growth: 8, food: 2 }
    portrait: |2
          _n_
         (o o)  /\_/\
         /|=|\~( o.o )
          | |  (: : :)
          L L   U   U
  cheesemonger:
    name: the Cheesemonger
    symbol: H
    tone: treasure
    health: 54
    power: 9
    effects: [{ on: damage-taken, plus: -6 }]
    moves: [rap, waft, shove]
    summary: has a rind 6 thick, which only venom or a great blow gets through
    greeting: You knew that the Cheesemonger was there some time before you saw him.
    beaten: He crumbles. It is a sign of maturity.
    reward: { healing: 15, food: 3 }
    portrait: |2
            ____
           /o  o\__
          /  __  o \
         | o(__)  o |
         |__o____o__|
  clerk:
    name: the Clerk
    symbol: Q
    tone: metal
    health: 44
    power: 10
    effects: [{ on: stun-taken, times: 0 }]
    moves: [stamp, rap, tut]
    summary: can't be stopped, and has to be beaten in duplicate
    greeting: '"Have you tried," says the Clerk, "not having a complaint?"'
    risings:
      - moves: [stamp, rap, stamp]
        text: He is filed. From underneath him, a little fainter and free of any venom, comes the carbon copy.
    beaten: Your remarks have been noted.
    reward: { oil: 20 }
    portrait: |2
         |_|_|_|_|_|
         | (o)-(o) |
         |   ---   |
         |_________|
           CLOSED

  floorwalker:
    name: the Floorwalker
    symbol: V
    tone: strong
    health: 62
    power: 12
    effects: [{ on: damage-taken, atMost: 5 }, { on: venom-taken, times: 1.5 }]
    moves: [rap, bow, shove]
    summary: takes no more than 5 from any blow, but is weak to venom
    greeting: '"Is one being served?" says the Floorwalker. One is about to be.'
    beaten: His carnation wilts, and he shows you the way himself.
    reward: { healing: 20 }
    portrait: |2
            ___
           (- -)
            \~/
          /\>o<*\
          \| : |/
  packer:
    name: the Packer
    symbol: X
    tone: earth
    health: 94
    power: 13
    effects: [{ on: venom-taken, times: 0 }]
    moves: [count, crate, rap]
    summary: is immune to venom, and drops a crate that must be stopped or blocked
    greeting: The Packer writes FRAGILE on you, in a way that is not reassuring.
    beaten: He goes down, this way up.
    reward: { healing: 20 }
    portrait: |2
          _________
         |\ ^   ^ /|
         |_\_____/_|
          \ (o o) /
           \|===|/

boss:
  id: founder
  name: the Founder
  tone: magic
  health: 52
  power: 7
  effects: [{ on: reap, plus: 1 }, { on: damage-taken, plus: -2 }]
  moves: [rap, slash, reminisce, bow]
  summary: has never let anyone leave empty-handed, has to be beaten twice, and gains 1 power for every monster that you lose
  greeting: The Founder climbs down out of his portrait. "I began with one barrow," he says, "and nobody got past that, either."
  risings:
    - moves: [bow, slash, restock, pin, slash]
      text: He closes down. Then he opens again, free of any venom, under the same management. "Everything," he says, "must go."
      portrait: |2
         \ SALE SALE /
           _|===|_
          (( * * ))
          ((\VVV/))
         / %  |  % \
  leaving: The Founder looks at his watch, and finds that it has been closing time for sixty years. He holds the door.
  portrait: |2
       .===========.
       |  _|===|_  |
       | (( o o )) |
       | ((\_-_/)) |
       '==/==|==\=='

foeMoves:
  rap: { name: Rap, told: raps }
  shove: { name: Shove, told: shoves, effects: [{ on: attack, times: 1.6 }] }
  count: { name: Count, summary: does nothing, told: counts to two and a half, effects: &idle [{ on: attack, times: 0 }] }
  tut: { name: Tut, summary: does nothing, told: tuts, effects: *idle }
  yawn: { name: Yawn, summary: does nothing, told: yawns, effects: *idle }
  pose: { name: Pose, summary: does nothing, told: points at nothing, effects: *idle }
  whet: { name: Whet, summary: does nothing, told: sharpens himself, effects: *idle }
  measure: { name: Measure, summary: does nothing, told: takes your inside leg, effects: *idle }
  reminisce: { name: Reminisce, summary: does nothing, told: tells you about the barrow, effects: *idle }
  smack: { name: Smack, told: smacks, effects: &huge [{ on: attack, times: 4 }] }
  pounce: { name: Leopard, told: sets the leopard on, effects: *huge }
  crate: { name: Crate, told: drops a crate on, effects: *huge }
  topple: { like: crush, name: Topple, told: topples onto }
  carve: { like: crush, name: Carve, told: carves }
  slash: { like: crush, name: Slash, told: slashes }
  stamp: { like: club, name: Stamp, told: stamps }
  pin: { like: snatch, name: Pin, told: sticks a pin in }
  scald: { like: hail, name: Scald, told: scalds }
  flare: { like: hail, name: Flare, told: singes }
  waft: { like: hail, name: Waft, told: wafts at }
  bow: { like: hail, name: Deep Bow, told: bows into }
  trim: { like: snuff, name: Trim, summary: and takes 6 oil, told: elbows }
  twirl: { like: flail, name: Twirl, told: twirls into }
  snack: { like: gnaw, name: Nibble, told: nibbles }
  restock: { like: knit, name: Restock, told: sends down for more of himself }
  stiffen: { like: curl, name: Stiffen, told: holds very still }

startled: { told: is still facing the window }

breeds:
  nightshirt:
    like: dozer
    name: Nightshirt
    symbol: Z
    moves: [topple, pose, rap]
    portrait: |2
            /\_o  z
           (- -) z
           /| |\
           |: :|
           |___|
  overcoat:
    like: marcher
    name: Overcoat
    symbol: M
    moves: [rap, stiffen, topple]
    summary: parades to and fro, and sees only straight ahead
    portrait: |2
            _=_
           (   )
          /|\ /|\
          ||: :||
           |_|_|
  ballgown:
    like: wicker
    name: Ballgown
    symbol: B
    moves: [trim, rap, twirl]
    summary: sweeps towards any light it sees within 6 steps, faster than you walk
    portrait: |2
            ( )
           \_|_/
            ) (
           / * \
          /*_*_*\
  outsize:
    like: gobbler
    name: Outsize
    symbol: G
    moves: [snack, topple, pose]
    summary: ignores you and eats the food lying about, but has 2 in its pockets
    portrait: |2
            ( )
          .-' '-.
         (   :   )
         (%  :  %)
           |_|_|
  dozer: null
  marcher: null
  wicker: null
  gobbler: null
  lurker: null
  rattler: null

dilemmas:
  bed:
    name: the four-poster
    text: A card says CUSTOMERS ARE INVITED TO TRY THE BED. It does not say for how long.
    options:
      - label: Forty winks
        price: { oil: 15 }
        gain: { healing: 12 }
        text: Everyone sleeps in one heap, with the lantern left on.
      - label: Breakfast in bed
        price: { food: 2 }
        gain: { growth: 6 }
        text: One of them has all of it, and gets crumbs in the sheets.
  counter:
    name: the trade counter
    text: There is a bell, and a hand that comes up from below when you ring it.
    options:
      - label: Buy something
        price: { food: 2 }
        gain: { relicChoice: true }
        text: The hand goes away for a long time, and comes back dusty.
      - label: Rummage
        price: { health: 5 }
        gain: { relicChoice: true }
        text: The first drawer is mousetraps. So is the second.
  returns:
    name: the returns desk
    text: Goods may be exchanged, if they have not been enjoyed.
    options:
      - label: Exchange a relic
        price: { relic: true }
        gain: { relicChoice: true }
        text: You fill in a form, and the form to say that you have.
      - label: Ask for a refund
        price: { relic: true }
        gain: { food: 5 }
        text: It is paid in luncheon vouchers, which turn out to be edible.

relics:
  drum:
    summary: moves are ready a turn sooner
    lore: Returned on Boxing Day, by a parent.
    effects: [{ on: rest, plus: -1 }]
  slippers: { lore: "They are tied together, so you have to take very small steps." }
  pot-lid: { lore: The pot is sold separately. }
  atomiser:
    name: Atomiser
    summary: every move adds 1 venom
    lore: It is called Regret, and it lasts all day.
    effects: [{ on: venom, plus: 1, when: using-move }]
  doily:
    name: Antimacassar
    summary: whoever uses a move takes 2 less
    lore: Nothing has ever got past one.
    effects: [{ on: damage-taken, plus: -2, when: using-move }]

quirks:
  dainty: { met: "has found a clean sheet of tissue paper, and is standing on it." }
  homely: { met: "has made a bed of dust sheets, and offers you the warm end." }
  young: { lost: had wanted to go on the escalator. }

handicaps:
  - name: Early closing
    summary: each stair gives 20 less oil, so the far stair is dear
    effects: [{ on: refill, plus: -20 }]
  - name: Pins left in
    summary: each blow at a guardian costs 1 health, so venom and thorns gain
    onGuardians: [{ on: spikes, plus: 1 }]
  - name: Staff training
    summary: guardians gain 1 power for each monster that you lose
    onGuardians: [{ on: reap, plus: 1 }]
  - name: Never closed
    summary: the Founder can't be stopped
    onBoss: [{ on: stun-taken, times: 0 }]

names:
  [Bram, Tuck, Moss, Nib, Olive, Fig, Dot, Wilf, Mabel, Gus, Edna, Crumb, Pru, Otto, Bean, Maud, Sid, Tansy, Alf, Nell,
   Pud, Ivy, Hugo, Midge, Ned, Posy, Stan, Una, Wick, Zelda, Clem, Flo, Dora, Tib, Agnes, Perce, Lil, Ron, Tweed, Serge,
   Lace, Plush, Twill, Denim, Satin, Mac, Beryl, Cyril, Enid, Reg, Vi, Doris]

kinds:
  bugbear: null
  platypie: null
  emoo: null
  crowbar: null
  toadstool: null
  horse:
    symbol: h
    tone: fire
    call: a creak of rockers
    forms:
      - name: Hobbyhorse
        health: 9
        power: 4
        move: &gallop
          name: Gallop
          summary: deals double damage, and takes half as much again
          effects: [{ on: attack, times: 2 }, { on: damage-taken, times: 1.5 }]
        portrait: |2
             ,/\
            (o  }
           (__/ }
              ||
              oo
      - name: Clotheshorse
        health: 22
        power: 7
        move: *gallop
        portrait: |2
            ,/\
           (O  }_______
          (__/ |U|U|U|~
              /\     /\
             /  \   /  \
      - name: Trojan Horse
        health: 40
        power: 10
        move:
          name: Surprise
          summary: deals double damage
          effects: [{ on: attack, times: 2 }]
        portrait: |2
            ,/\\
           (O  }}_______
          (__/|_[oo][oo]|
              |_|_|_|_|_|
              (O)     (O)
    evolving:
      - They go into a changing room together. What comes out has a great many legs, and your socks on it.
      - It is left outside your door, with a bow on. There is whispering inside.
  scentipede:
    symbol: s
    tone: magic
    call: a tiny sneeze
    forms:
      - name: Scentipede
        health: 9
        power: 3
        move:
          name: Dab
          summary: "no blow, but venom: 3 now, then 1 less each turn"
          effects: [{ on: attack, times: 0 }, { on: venom, plus: 3 }]
        portrait: |2

            \ /     . '
           (o o)ooo=  .
            """ """ ' .
      - name: Eau de Colony
        health: 23
        power: 5
        move:
          name: Spritz
          summary: "no blow, but venom: 6 now, then 1 less each turn"
          effects: [{ on: attack, times: 0 }, { on: venom, plus: 6 }]
        portrait: |2
           \ /   _T_ .:'
          (O O) (   ) ':
           (_)OOO(_)
           """""""""
      - name: Millefleurs
        health: 42
        power: 8
        move:
          name: Overpower
          summary: a full blow, and 7 venom
          effects: [{ on: venom, plus: 7 }]
        portrait: |2
          *\ /* .:*:. *
          (O O)* * * *:.
          (vvv)OOOOOOO)
          *OOOOOOOOOOO*
          """""""""""""
    evolving:
      - They are shaken together and left somewhere dark. It is a bit much, for the daytime.
      - The stopper comes out. Three streets away, a man remembers his childhood.
  clockatoo:
    symbol: c
    tone: treasure
    call: a ticking
    forms:
      - name: Clockatoo
        health: 8
        power: 3
        move: &chime
          name: Chime
          summary: a peck, and the foe loses its move
          effects: [{ on: attack, times: 0.3 }, { on: stun, plus: 1 }]
        portrait: |2
              \\|
             <(o )
              (L_)\
               ||
      - name: Grandfeather
        health: 21
        power: 6
        move: *chime
        portrait: |2
             \\|//
            <(O L )
            /| | |\
            \| O |/
             |___|
      - name: Big Hen
        health: 38
        power: 10
        move:
          name: Bong
          summary: a full blow, and the foe loses its move
          effects: [{ on: stun, plus: 1 }]
        portrait: |2
              /^\
            <(O  )
           /| (L) |\
          //|#|#|#|\\
            |#|#|#|
    evolving:
      - For once, they all strike together. The one that is left is taller, and right twice a day.
      - There is a long whirr, in which everybody stops talking. Then it is the news.
  armchair:
    symbol: a
    tone: earth
    call: a twang of springs
    forms:
      - name: Armchairdillo
        health: 12
        power: 3
        move:
          name: Plump Up
          summary: no blow, but blocks 8, and returns 3 if hit
          effects: [{ on: attack, times: 0 }, { on: damage-taken, plus: -8 }, { on: thorns, plus: 3 }]
        portrait: |2
              .---.
             _|x x|_
          <o(_|___|_)~
             U     U
      - name: Sofalo
        health: 28
        power: 5
        move:
          name: Spring
          summary: no blow, but blocks 20, and returns 8 if hit
          effects: [{ on: attack, times: 0 }, { on: damage-taken, plus: -20 }, { on: thorns, plus: 8 }]
        portrait: |2
          (\_/)-------.
          (O O) x x x |_
           (oo)_______(_)
            U U      U U
      - name: Chesterfiend
        health: 50
        power: 8
        move:
          name: Engulf
          summary: a full blow, blocks 20, and returns 8 if hit
          effects: [{ on: damage-taken, plus: -20 }, { on: thorns, plus: 8 }]
        portrait: |2
           /\_________/\
           | x O x O x |
          (@)VVVVVVVVV(@)
          |_|^^^^^^^^^|_|
           W           W
    evolving:
      - They shuffle up close until the arms give way. It seats three, and would like to see them try.
      - It is buttoned all over. You can see coins down the back, and a hand.
