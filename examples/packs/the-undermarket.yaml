# A market under the river, where they take anything but money, and the way out has a toll on it.
# The twist: little lies about for the taking. A party is built at the stalls, and paid for in food,
# oil, health, relics, friends and debts.
# It is made by the `dilemmas` table, from which each floor draws. The debts are relics that are `isReserved`.
game: dungeon
rules: deep
name: The Undermarket
summary: "everything is for sale, and nobody takes money"

words: { foe: Tout, foeSound: a hoarse whisper, casket: lucky dip, casketSound: a rustle of bran }

start: { oil: 110, food: 7 }
relicsOffered: 2

text:
  waking: You followed a smell of hot chestnuts down some steps, and the steps have been sold.
  joining: been thrown in free
  casket: The first go is free. The woman says it as if it were a threat.
  supper: You have supper on the stair, and drain its lamp while nobody is pricing it
  bite: Something in the dark takes a small percentage of everyone.
  outside: It is morning on the embankment. A man gives you a leaflet, and wants nothing for it, and you nearly cry.
  mourning: You leave the lantern burning on the river wall
  doom: You are marked down, and then marked down again. In the end you go in a job lot, with some spoons.

terrains:
  "0": { name: barrow }
  I: { name: pier }
  "~": { name: river, tip: "The river comes in here. A step in it burns 2 oil." }
  ",":
    name: whelk shells
    noise: The shells crunch underfoot.
    tip: Whelk shells (,) crunch underfoot, and bring every Tout in earshot.

supplies:
  food:
    finds:
      - An apple, off the back of a barrow. It is still rolling.
      - A pie. It is better not to have asked.
      - A bag of chestnuts, with one careful owner.
  oil:
    finds:
      - Snake oil. It does not cure anything, but it burns.
      - What the chips were done in.

floors:
  - name: Cheap Side
    tone: fire
    arrival: Few monsters run wild here, so a party has to be bought. Press o for the prices at every stall (&), and t to go to one.
    loops: 6
    doorChance: 0.1
    pillar: "0"
    families: [2, 1, 1]
    supplies: [food, food, food, food, food, food, oil]
    octopods: [watchman, sandwichman, inspector]
    dilemmas: { count: 5, from: [mirror, eggs, pieman, chandler, lender, sty, stretcher] }
  - name: The Wet Market
    tone: water
    arrival: The Wet Market. The river is overhead, and comes down now and then to see what it is fetching.
    cells: { across: 3, down: 2 }
    roomWidth: [8, 11]
    roomHeight: [4, 5]
    doorChance: 0.1
    patches: { terrain: "~", count: 4, size: 9 }
    families: [2, 1, 1]
    supplies: [food, food, food, food, food, food, oil]
    octopods: [watchman, sandwichman, pickwick, inspector]
    onOctopods: [{ on: health, times: 1.8 }, { on: attack, plus: 4 }]
    dilemmas: { count: 6, from: [mirror, fishwife, eggs, pawnshop, leech, shadows, agency, pieman] }
  - name: Dear Street
    tone: magic
    arrival: Dear Street. Nothing in the windows has a ticket on it. At the far end is a turnstile, and daylight.
    loops: 5
    doorChance: 0.3
    pillar: I
    patches: { terrain: ",", count: 5, size: 3 }
    families: [1, 1]
    supplies: [food, food, food, food, food, oil]
    octopods: [watchman, watchman, sandwichman, pickwick]
    onOctopods: [{ on: health, times: 2.4 }, { on: attack, plus: 5 }]
    dilemmas: { count: 5, from: [mirror, auction, armourer, leech, stretcher, agency, futures] }

dilemmas:
  mirror:
    name: the mirror stall
    tone: water
    text: '"Stand your friend just there," says the glazier, "and I will get the other one out."'
    portrait: |2
           .-----.
          /  o o  \
          |  ( )  |
          \  / /  /
           '--+--'
    options:
      - label: Pay the glazier
        price: { food: 3 }
        gain: { kin: true }
        text: It steps out of the frame. It is left-handed, but otherwise the same.
      - label: Break the glass
        price: { health: 4 }
        gain: { kin: true, quirk: jumpy }
        text: That is seven years, and a good many plasters.
  eggs:
    name: the egg woman
    tone: treasure
    text: The egg woman is sitting on her stock. Some of it is knocking.
    portrait: |2
            (o o)
           /|   |\
          (_______)
          \ O o O /
           \_____/
    options:
      - label: A speckled one
        price: { oil: 20 }
        gain: { recruit: gull, quirk: young }
        text: You hold it over the lantern until it starts to argue.
      - label: A brown one
        price: { oil: 20 }
        gain: { recruit: cow, quirk: young }
        text: You had not thought that they came from eggs. Nor had it.
  sty:
    name: the savings sty
    tone: earth
    text: A farmer in a bowler hat asks whether you have thought about the future.
    options:
      - label: Open an account
        price: { food: 2 }
        gain: { recruit: pig, quirk: stout }
        text: It is small, but he says that it will show interest.
      - label: Make a withdrawal
        price: { monster: true }
        gain: { food: 7 }
        text: It goes to live on a farm. It really does, and sends a card at Christmas.
  fishwife:
    name: the fishwife
    tone: water
    text: '"All alive!" cries the fishwife, and holds one up by the small print.'
    options:
      - label: Buy one
        price: { food: 2 }
        gain: { recruit: shark, quirk: bold }
        text: She wraps it in newspaper. It reads the financial page.
      - label: Part exchange
        price: { monster: true }
        gain: { recruit: shark, quirk: eager, food: 3 }
        text: Your friend is put on the till, and takes to it at once.
  pieman:
    name: the pieman
    tone: fire
    text: The pieman's oven has gone out. He looks at your lantern, and then he looks at it again.
    portrait: |2
            _(_)_
           ( o o )
          __\_-_/__
         (_)(_)(_)(_)
          ~  ~  ~  ~
    options:
      - label: Light his oven
        price: { oil: 20 }
        gain: { food: 4 }
        text: They are mostly crust, which on reflection is a relief.
      - label: Roast him a feast
        price: { oil: 40 }
        gain: { food: 6, healing: 8 }
        text: Everyone eats until the gravy shows.
  chandler:
    name: the chandler
    tone: treasure
    text: '"I can get oil out of anything," says the chandler. "Does that one need all of itself?"'
    options:
      - label: Render some food
        price: { food: 2 }
        gain: { oil: 45 }
        text: The lantern will smell of bacon for a while.
      - label: Use the mangle
        price: { health: 3 }
        gain: { oil: 35 }
        text: Everyone comes out a little longer than they went in.
  lender:
    name: the lender
    tone: bad
    text: The lender has a kind face. It is in a jar on the counter.
    portrait: |2
           _____   _
          |     | (_)
          |_____| |oo|
          (     ) |\/|
          /|   |\ '--'
    options:
      - label: A small loan
        gain: { food: 5, relic: iou }
        text: You sign. The pen is warm.
      - label: A large loan
        gain: { food: 8, relic: mortgage }
        text: You sign, and initial, and everyone puts a paw here, and here.
  stretcher:
    name: the rack
    tone: metal
    text: BE TALLER, says the sign, WHILE YOU WAIT. It stretches whoever is in front.
    options:
      - label: One turn
        price: { oil: 15 }
        gain: { growth: 4 }
        text: There is a noise like a cork.
      - label: Three turns
        price: { food: 3 }
        gain: { growth: 8 }
        text: There is a noise like a good many corks.
  pawnshop:
    name: the pawnshop
    tone: treasure
    text: Uncle screws a glass into his eye, and is disappointed in everything that you own.
    portrait: |2
          ----+----
          |   |   |
          O   |   O
              O
    options:
      - label: Pawn a relic
        price: { relic: true }
        gain: { food: 5, oil: 20 }
        text: He gives you a ticket. You both know that you won't be back.
      - label: Buy a lost pledge
        price: { food: 3 }
        gain: { relicChoice: true }
        text: Their owners were all going to be back by Friday.
  leech:
    name: the leech
    tone: good
    text: The doctor is an actual leech. It says that this saves time.
    options:
      - label: Take the cure
        price: { oil: 12 }
        gain: { healing: 15 }
        text: It is very like the illness, but shorter.
      - label: Give blood
        price: { health: 5 }
        gain: { relicChoice: true }
        text: Afterwards there is a biscuit, and something from the drawer.
  shadows:
    name: the shadow buyer
    tone: magic
    text: A flat sort of gentleman admires your shadow. He can see that it has had very little wear.
    options:
      - label: Sell your shadow
        gain: { relic: receipt, relicChoice: true }
        text: He rolls it up from the feet. The lantern does not seem to know where to look.
      - label: Hire his
        price: { food: 3 }
        gain: { relic: shadow }
        text: It is too long in the arms, and it wants to get at people.
  agency:
    name: the agency
    tone: leaf
    text: The agency has a very good position for whoever is in front. It is live-in.
    options:
      - label: Take the fee
        price: { monster: true }
        gain: { relicChoice: true, food: 2 }
        text: It goes off in a little cap, trying not to look pleased.
      - label: Leave a legacy
        price: { monster: true }
        gain: { growth: 8 }
        text: It leaves everything to the next in line, including its appetite for life.
  auction:
    name: the auction
    tone: treasure
    text: You scratch your nose, and find that the bidding is with you.
    options:
      - label: Bid in oil
        price: { oil: 25 }
        gain: { relicChoice: true }
        text: Sold, to the person in the dark.
      - label: Bid in food
        price: { food: 3 }
        gain: { relicChoice: true }
        text: Sold, to the person whose stomach spoke.
  armourer:
    name: the armourer
    tone: metal
    text: '"Going to see the Bailiff?" says the armourer. "I shall want paying first."'
    options:
      - label: Brass knuckles
        price: { health: 5 }
        gain: { relic: knuckles }
        text: They have to be hammered on.
      - label: A stiff collar
        price: { food: 4 }
        gain: { relic: starch }
        text: Nobody can look down, which helps.
  futures:
    name: the dealer in futures
    tone: magic
    text: She will buy all your tomorrows, sight unseen. She points out that you may not be using them.
    options:
      - label: Sell your dinners
        gain: { relic: fast, growth: 8 }
        text: Every meal that you were going to have goes by, on a trolley.
      - label: Sell your evenings
        price: { oil: 25 }
        gain: { healing: 30, food: 2 }
        text: They were mostly going to be spent looking for things.

# Oil is money here, so nothing rewards standing about to burn it.
quirks:
  gloomy: null

relics:
  feather: null
  slippers: { lore: They fell off the back of somebody. }
  pot-lid: { lore: "The pot is on another stall, at twice the price." }
  iou:
    name: Promissory Note
    summary: each stair gives 15 less oil
    lore: It gets a little heavier every time that you look.
    isReserved: true
    effects: [{ on: refill, plus: -15 }]
  mortgage:
    name: Mortgage
    summary: everyone has 2 less health
    lore: It is secured on everybody's legs.
    isReserved: true
    effects: [{ on: health, plus: -2 }]
  receipt:
    name: Shadow Receipt
    summary: you see 2 less far
    lore: One shadow, slightly trodden.
    isReserved: true
    effects: [{ on: sight, plus: -2 }]
  fast:
    name: Empty Plate
    summary: meals heal 5 less
    lore: It has a pattern of dinners round the rim.
    isReserved: true
    effects: [{ on: meal, plus: -5 }]
  shadow:
    name: Long Shadow
    summary: 2 more power, but you are noticed sooner
    lore: It gets there before you do.
    isReserved: true
    effects: [{ on: attack, plus: 2 }, { on: noticed, plus: 2 }]
  knuckles:
    name: Brass Knuckle
    summary: everyone has 2 more power
    lore: One size hurts all.
    isReserved: true
    effects: [{ on: attack, plus: 2 }]
  starch:
    name: Stiff Collar
    summary: every blow taken is 2 less
    lore: It was starched for a funeral, and is still hoping.
    isReserved: true
    effects: [{ on: damage-taken, plus: -2 }]

boss:
  id: bailiff
  name: the Bailiff
  tone: bad
  health: 50
  power: 12
  effects: [{ on: reap, plus: 1 }, { on: damage-taken, plus: -2 }]
  moves: [poke, seize, itemise, levy]
  summary: keeps the turnstile, has to be beaten twice, and gains 1 power for every monster that falls, though not for one that you sell
  greeting: '"Air, four hours," reads the Bailiff. "Use of floor. Looking at things." He turns the page, and takes off his coat.'
  risings:
    - moves: [levy, seize, compound, dip, seize]
      text: He is settled in full. Then he gets up again, free of any venom. "That," he says, "was the principal. Now, the interest."
      portrait: |2
          %  _____  %
           _|_____|_
          ( * ___ * )
         %/|\_VVV_/|\%
         (_|%%%%%%%|_)
  leaving: The Bailiff goes through his book twice, and finds that he owes you a penny. The turnstile clicks.
  portrait: |2
        _____
      _|_____|_
     ( o ___ o )
     /|\_____/|\__
    (_|___:___|[==]

foeMoves:
  poke: { name: Poke, told: pokes }
  seize: { like: smite, name: Seize, told: seizes }
  itemise: { like: gloat, name: Itemise, told: reads out the bill }
  levy: { like: hail, name: Levy, told: charges }
  compound: { like: knit, name: Compound, told: adds himself up again }
  dip: { like: snatch, name: Distrain, told: picks on }
  hard-sell: { like: crush, name: Hard Sell, told: leans on }
  patter: { like: gape, name: Patter, told: says that he is robbing himself }
  shutters: { like: curl, name: Shutters, told: is closed for lunch }
  siphon: { like: snuff, name: Siphon, summary: and takes 6 oil, told: bumps into }
  jostle: { like: flail, name: Jostle, told: jostles }
  sample: { like: gnaw, name: Sample, told: samples }

startled: { told: is still counting his change }

breeds:
  watchman:
    like: dozer
    name: Watchman
    symbol: Z
    moves: [hard-sell, patter, poke]
    summary: sleeps by the goods, wakes at 2 steps, and follows at half your pace
    portrait: |2
            _n_   z Z
          <(- -)> z
           /|_|\
          (_____) |
           L   L  |
  sandwichman:
    like: marcher
    name: Sandwichman
    symbol: B
    moves: [poke, shutters, hard-sell]
    summary: walks to and fro between his boards, and sees only straight ahead
    portrait: |2
          <(o o)>
          .-----.
          | BUY |
          |_NOW_|
            L L
  pickwick:
    like: wicker
    name: Pickwick
    symbol: P
    moves: [siphon, poke, jostle]
    summary: runs at any light he sees within 6 steps, faster than you walk
    portrait: |2
             __
           <(oo)>
          __/||\___m
            /  \
           /   /
  inspector:
    like: gobbler
    name: Inspector
    symbol: T
    moves: [sample, hard-sell, patter]
    summary: ignores you, eats the food lying about in case it is off, and has 2 more in his hat
    portrait: |2
            |%%|
           _|__|_
          <(o  o)>
           ( VV )
           /|__|\
  dozer: null
  marcher: null
  wicker: null
  gobbler: null
  lurker: null
  rattler: null

handicaps:
  - name: Closed shop
    summary: a catch costs 2 more food, so it is cheaper to buy
    effects: [{ on: bait, plus: 2 }]
  - name: Lamp tax
    summary: each stair gives 25 less oil, so there is less to spend
    effects: [{ on: refill, plus: -25 }]
  - name: Short measure
    summary: meals heal 4 less, so health is a dearer coin
    effects: [{ on: meal, plus: -4 }]
  - name: Distraint
    summary: each move of the Bailiff takes 3 oil, so keep some back
    onBoss: [{ on: spill, plus: 3 }]

kinds:
  bugbear: null
  platypie: null
  emoo: null
  crowbar: null
  toadstool: null
  pig:
    symbol: p
    tone: fire
    call: a rattling oink
    forms:
      - name: Piggybank
        health: 11
        power: 3
        move:
          name: Save
          summary: no blow, but blocks 6, and returns 3 if hit
          effects: [{ on: attack, times: 0 }, { on: damage-taken, plus: -6 }, { on: thorns, plus: 3 }]
        portrait: |2
               o
            ^.-=-.
          (:o     )@
            'u---u'
      - name: Hedge Hog
        health: 27
        power: 6
        move:
          name: Hedge
          summary: no blow, but blocks 14, and returns 8 if hit
          effects: [{ on: attack, times: 0 }, { on: damage-taken, plus: -14 }, { on: thorns, plus: 8 }]
        portrait: |2
              \\|o|//
            ^\\\-=-///
          (:O  $  $  )@
            'U-----U'
      - name: Boardroom
        health: 48
        power: 9
        move:
          name: Take Over
          summary: a full blow, blocks 10, and returns 8 if hit
          effects: [{ on: damage-taken, plus: -10 }, { on: thorns, plus: 8 }]
        portrait: |2
            _|=|_ o o o
            ^   ^--===-.
          \(O   O)  $$  )
           \(oo)/  $$$  )
             UU-----UU-'
    evolving:
      - They pool their savings. It takes a hammer, and nobody likes to watch.
      - They meet behind closed doors, and vote to be one enormous boar.
  shark:
    symbol: s
    tone: water
    call: a polite cough, underwater
    forms:
      - name: Loan Sprat
        health: 9
        power: 3
        move:
          name: Interest
          summary: "no blow, but venom: 3 now, then 1 less each turn"
          effects: [{ on: attack, times: 0 }, { on: venom, plus: 3 }]
        portrait: |2
             o
            o  _/\_
              <o  %><
               '--'
      - name: Loan Shark
        health: 23
        power: 6
        move:
          name: Arrears
          summary: "no blow, but venom: 6 now, then 1 less each turn"
          effects: [{ on: attack, times: 0 }, { on: venom, plus: 6 }]
        portrait: |2
                /|
           ____/ |___ /|
          / O  ||| % V |
          \VVV_______/\|
               \|
      - name: Megaloandon
        health: 42
        power: 9
        move:
          name: Foreclose
          summary: a full blow, and 6 venom
          effects: [{ on: venom, plus: 6 }]
        portrait: |2
              _/|_
           .-'    '-.
          / O  %%  O \
          |\VVVVVVVV/|
           \^^^^^^^^/
    evolving:
      - They are consolidated into one easy monster.
      - The water goes dark from side to side. It would like a word about your account.
  cow:
    symbol: c
    tone: leaf
    call: a moo, and a till
    forms:
      - name: Cash Calf
        health: 9
        power: 3
        move:
          name: Dividend
          summary: half a blow, and heals everyone 2
          effects: [{ on: attack, times: 0.5 }, { on: mend-all, plus: 2 }]
        portrait: |2
           (__)
           (oo)____
            \/ $   )\
             ||--||
      - name: Cash Cow
        health: 24
        power: 6
        move:
          name: Windfall
          summary: half a blow, and heals everyone 4
          effects: [{ on: attack, times: 0.5 }, { on: mend-all, plus: 4 }]
        portrait: |2
          \(__)/ [0.00]
           (OO)__|__|_
           (..) $  $  )\
             ||--ww-||
      - name: Bull Market
        health: 42
        power: 9
        move:
          name: Boom
          summary: deals double damage, and heals everyone 2
          effects: [{ on: attack, times: 2 }, { on: mend-all, plus: 2 }]
        portrait: |2
          \\_(__)_//   /^
             (**)___/\/
            ((oo)) $$$ )\
              O|#|---|#|
               W W   W W
    evolving:
      - They are rung up together. A drawer shoots out of the total, with milk in it.
      - It goes up, and up, and everyone agrees that it can never come down.
  gull:
    symbol: g
    tone: metal
    call: a scornful squawk
    forms:
      - name: Haggull
        health: 8
        power: 4
        move:
          name: Haggle
          summary: a peck, and the foe loses its move
          effects: [{ on: attack, times: 0.3 }, { on: stun, plus: 1 }]
        portrait: |2
              .-.
            >( o )__
              (  ___>
               L L
      - name: Legull Tender
        health: 20
        power: 7
        move:
          name: Beat Down
          summary: half a blow, and the foe loses its move
          effects: [{ on: attack, times: 0.5 }, { on: stun, plus: 1 }]
        portrait: |2
              _=_
           >=( O )  /|
          |\__)$(__/ |
           \___ ____/
               L L
      - name: Albatrust
        health: 37
        power: 10
        move:
          name: Freeze
          summary: a full blow, and the foe loses its move
          effects: [{ on: stun, plus: 1 }]
        portrait: |2
          \\\   _=_   ///
           \\\ (O O) ///
            \\\_\V/_///
               ( $ )
                L L
    evolving:
      - They beat one another down until there is only one, which is a bargain.
      - It settles round your neck, and says that it is holding you for your own good.
