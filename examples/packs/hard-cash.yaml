# The city is on fire, and you are carrying the savings of the Widows' Burial Club in a sock.
# The twist: the sock is your weapon, and each coin in it adds to your damage. So all that you buy, give
# or let be stolen makes you weaker, and a bargain has to be worth the blow that it costs.
# It is made by the weapons' `heft`, the skills' `takings` and the foes' `theft`.
game: hero-quest
rules: deep
name: Hard Cash
summary: your purse is your weapon, so shop with care

hero: { attack: 0, gold: 50, perLevel: { attack: 0 } }

night:
  store: { gear: 7 }

handicaps:
  - name: Short Change
    summary: bosses pay 30 less
    effects: [{ on: hoard, plus: -30 }]
  - name: No Charity
    summary: 20 less from healers, so you must buy your health
    effects: [{ on: care, plus: -20 }]
  - name: Hole in the Toe
    summary: each Guard drops 2 coin
    effects: [{ on: takings, plus: -2, when: guard }]
  - name: Stamp Duty
    summary: each skill costs 2 coin more
    effects: [{ on: takings, plus: -2, when: skill }]

callings:
  warden: null
  stalker: null
  kindler: null
  clerk:
    name: Clerk
    skills: [bounce, bribe, compound]
    effects: [{ on: focus, plus: 2, when: parry }]
  pickpocket:
    name: Pickpocket
    skills: [dip, scarper, shakedown]
    effects: [{ on: focus, plus: 1, when: lull }, { on: focus-per-kill, plus: 1 }]
  heir:
    name: Ruined Heir
    skills: [largesse, bad-penny, sponge]
    effects: [{ on: focus-when-stung, plus: 2 }]

# Each calling has a skill that is paid for out of the weapon, or that adds to it.
skills:
  bounce:
    name: Bounce
    cost: 2
    effects: [{ on: block, plus: 0.75 }, { on: reflect, plus: 1 }]
  bribe:
    name: Bribe
    cost: 2
    effects: [{ on: blows, plus: 1 }, { on: stun, plus: 1 }, { on: takings, plus: -6 }]
  compound: { name: Compound, cost: 2, level: 3, effects: [{ on: blows, plus: 1 }, { on: fury, plus: 5 }] }
  dip: { name: Dip, cost: 2, effects: [{ on: blows, plus: 1 }, { on: takings, plus: 4 }] }
  scarper:
    name: Scarper
    cost: 3
    effects: [{ on: damage-taken, times: 0 }, { on: edge, plus: 1 }]
  shakedown:
    name: Shakedown
    cost: 3
    level: 3
    effects: [{ on: blows, plus: 3 }, { on: attack, times: 0.6 }]
  largesse: { name: Largesse, cost: 2, effects: [{ on: burst, plus: 1.9 }, { on: takings, plus: -6 }] }
  bad-penny: { name: Bad Penny, cost: 2, effects: [{ on: poison, plus: 0.7 }, { on: takings, plus: -1 }] }
  sponge: { name: Sponge, cost: 3, level: 3, effects: [{ on: blows, plus: 1 }, { on: leech, plus: 0.5 }] }

# The built-in perks that are not taken out here stay, under the names that the tale gives them.
perks:
  heavy-hand: null
  last-stand: null
  tainted-edge: null
  momentum: null
  deep-well: null
  blood-price: null
  giant-killer: null
  relish: null
  back-to-wall: null
  old-money: { name: Old Money, effects: [{ on: heft, plus: 0.3 }] }
  handling-fee: { name: Handling Fee, effects: [{ on: takings, plus: 2, when: parry }] }
  light-fingers: { name: Light Fingers, effects: [{ on: takings, plus: 1, when: lull }] }
  cover-charge: { name: Cover Charge, isForTheRoad: true, effects: [{ on: takings, plus: 4, when: first-turn }] }
  money-talks:
    name: Money Talks
    effects: [{ on: attack, times: 1.5, when: skill }, { on: takings, plus: -1, when: skill }]
  trade-price: { name: Trade Price, effects: [{ on: prices, times: 0.7 }] }
  filthy-lucre: { name: Filthy Lucre, effects: [{ on: poison, plus: 0.1, when: fight }] }

quirks:
  grasping: { name: grasping, effects: [{ on: theft, plus: 1 }] }

# A better bag hits harder for each coin, so it repays a full purse and ruins a thin one.
items:
  dagger: { dice: [2, 2], effects: [{ on: heft, plus: 2 }] }
  short-sword: { price: 25, dice: [5, 5], effects: [{ on: heft, plus: 2.5 }] }
  long-sword: { price: 60, dice: [8, 8], effects: [{ on: heft, plus: 3.3 }] }
  battle-axe: { price: 110, dice: [12, 12], aliases: null, effects: [{ on: heft, plus: 4.5 }] }
  potion: { price: 15 }
  super-potion: { price: 30 }
  phoenix-down: { price: 45 }
  bomb: { price: 18 }
  sandals: { aliases: null }
  cloak: null
  scales:
    name: Crooked Scale
    kind: gear
    gist: monsters pay
    price: 25
    effects: [{ on: hides, plus: 3 }]
  tin:
    name: Collecting Tin
    kind: gear
    gist: Guard earns
    price: 22
    effects: [{ on: takings, plus: 2, when: parry }]

moves:
  snatch: { label: snatch, effects: [{ on: attack, times: 0.5 }, { on: theft, plus: 5 }] }
  peck: { label: peck, effects: [{ on: theft, plus: 2 }] }
  cosh: { label: cosh, ifGuarded: reel, effects: [{ on: attack, times: 2 }] }
  size-up: { label: size you up, effects: [{ on: blows, becomes: 0 }, { on: fury, plus: 3 }] }
  bar-way: { label: bar the way, effects: [{ on: blows, becomes: 0 }, { on: thorns, plus: 6 }] }
  patter: { label: patter, effects: [{ on: drain, plus: 1 }] }
  draw-up: { label: draw up a bill, next: invoice, effects: [{ on: blows, becomes: 0 }] }
  invoice:
    label: invoice
    effects: [{ on: pierce, plus: 1 }, { on: attack, times: 1.5 }, { on: theft, plus: 10 }, { on: poise, plus: 0.35 }]
  inflate: { label: inflate, next: overheat, effects: [{ on: attack, times: 0.5 }] }
  overheat: { label: overheat, next: crash, effects: [{ on: blows, becomes: 0 }] }
  crash: { label: crash, next: reel, effects: [{ on: attack, times: 4 }, { on: pierce, plus: 1 }] }
  # Big Alice's gentlest blow is the one that robs you, and you can't block everything.
  cuddle:
    label: cuddle
    tell: opens her arms to you
    effects: [{ on: attack, times: 0.5 }, { on: theft, plus: 12 }]
  haymaker:
    label: haymaker
    tell: turns all her rings round
    ifStopped: reel
    effects: [{ on: attack, times: 3 }, { on: poise, plus: 0.09 }]
  barge: { label: barge, tell: takes a run-up, next: wheeze, effects: [{ on: attack, times: 2 }] }
  wheeze: { label: wheeze, effects: [{ on: blows, becomes: 0 }, { on: damage-taken, times: 1.5 }] }
  # Mr Mould's armour and his embalming each ask for one heavy blow.
  embalm:
    label: embalm
    tell: uncorks something green
    ifStopped: reel
    effects: [{ on: blows, becomes: 0 }, { on: feeding, plus: 70 }, { on: poise, plus: 0.055 }]
  measure: { label: measure you, effects: [{ on: pierce, plus: 1 }, { on: damage-taken, times: 1.5 }] }
  extras:
    label: extras
    effects: [{ on: blows, becomes: 3 }, { on: attack, times: 0.6 }, { on: theft, plus: 6 }]
  # Mr Goodbody grows for as long as he is left standing, and takes the most at one go.
  hot-air: { label: hot air, effects: [{ on: blows, becomes: 0 }, { on: fury, plus: 3 }] }
  ascend:
    label: ascend
    tell: goes up
    next: plunge
    ifStopped: reel
    effects: [{ on: blows, becomes: 0 }, { on: chance-to-be-hit, times: 0 }, { on: poise, plus: 0.03 }]
  plunge: { label: plunge, tell: starts to come down, ifGuarded: reel, effects: [{ on: attack, times: 3 }] }
  pay-out: { label: pay out rope, next: grapnel, effects: [{ on: blows, becomes: 0 }] }
  grapnel:
    label: grapnel
    tell: swings the anchor at your sock
    ifStopped: reel
    effects: [{ on: attack, times: 2.5 }, { on: pierce, plus: 1 }, { on: theft, plus: 25 }, { on: poise, plus: 0.06 }]
  ship-oars: { label: ship oars, next: fare, effects: [{ on: blows, becomes: 0 }, { on: damage-taken, times: 1.5 }] }
  fare:
    label: fare
    tell: holds out his hand
    ifStopped: reel
    effects: [{ on: attack, times: 4 }, { on: theft, plus: 40 }, { on: poise, plus: 0.06 }]

foes:
  cutpurse:
    name: cutpurse
    health: 24
    attack: [8, 8]
    hides: [6, 9]
    stages: [{ deck: [snatch, strike, flit] }]
    portrait: |2
        ,--.
       (=oo=)  8<
       /|  |\_/
  jackdaw:
    name: jackdaw
    health: 12
    attack: [6, 6]
    hides: [3, 5]
    stages: [{ deck: [peck, flit, strike] }]
    portrait: |2
          __
      (o)<o )___
          \_||_/>
  footpad:
    name: footpad
    health: 36
    attack: [8, 8]
    hides: [6, 8]
    stages: [{ deck: [cosh, size-up, strike] }]
    portrait: |2
        ___    ()
       (o_x)   /
      /(   )\_/
  tallyman:
    name: tallyman
    health: 36
    attack: [8, 8]
    hides: [9, 12]
    stages: [{ deck: [draw-up, bar-way, patter] }]
    portrait: |2
        _n_    ___
       (o-o)  |+++|
       /|V|\__|+++|
  pig:
    name: china pig
    health: 32
    attack: [10, 10]
    hides: [13, 18]
    stages: [{ deck: [bristle, strike, crush], effects: [{ on: damage-taken, plus: -5 }] }]
    portrait: |2
        ^.--==--.
      (:o        )@
         ||----||
  bubble:
    name: bubble
    health: 44
    attack: [8, 8]
    hides: [7, 11]
    stages: [{ deck: [inflate] }]
    portrait: |2
        .-""-.
       ( %  % )
        '-..-'
  alice:
    name: Big Alice
    health: 400
    attack: [17, 17]
    lair: [6, 8]
    gold: 45
    drops: [potion]
    stages:
      - deck: [cuddle, haymaker, barge, strike]
      - { deck: [cuddle, haymaker, barge, swarm], effects: [{ on: attack, plus: 2 }] }
    portrait: |2
           ~@@@@@~
           ( ^ o )
       ooo .\ - /. ooo
      (___(  ooo  )___)
          /       \
         /_________\
  undertaker:
    name: Mr Mould
    health: 1200
    attack: [25, 25]
    lair: [7, 10]
    gold: 60
    drops: [bomb]
    stages:
      - { deck: [cosh, embalm, measure, bar-way], effects: [{ on: damage-taken, plus: -14 }] }
      - { deck: [cosh, extras, measure, embalm], escort: tallyman }
    portrait: |2
           _|#|_
          /(- -)\
         /  \_/  \
       o-|  RIP  |-o
          \     /
           \___/
  treasurer:
    name: Mr Goodbody
    health: 3000
    attack: [30, 30]
    lair: [8, 12]
    gold: 70
    drops: [phoenix-down, super-potion]
    stages:
      - deck: [ascend, hot-air, extras, strike]
      - { deck: [pay-out, ascend, hot-air, extras], escort: cutpurse }
    portrait: |2
          .-""''""-.
         ( | |  | | )
          '. \  / .'
            \(^^)/
           o[####]o
               \_J
  ferryman:
    name: the Ferryman
    health: 6000
    attack: [38, 38]
    effects: [{ on: chance-to-run, times: 0 }]
    stages:
      - deck: [size-up, extras, ship-oars, patter]
      - { deck: [ship-oars, extras, measure], effects: [{ on: fury, plus: 1 }], escort: jackdaw }
    portrait: |2
             .-.   |
            (o o)  |
           /|=#=|\_|
       \  / |   |  |   /
        \/__|___|__|__/
      ~~~\_________|_/~~~

bosses: [alice, undertaker, treasurer, ferryman]

bands:
  - { foes: [cutpurse], hours: [0, 2] }
  - { foes: [jackdaw, jackdaw], hours: [0, 2] }
  - { foes: [footpad], hours: [0, 3] }
  - { foes: [tallyman], hours: [0, 4] }
  - { foes: [bubble], hours: [0, 3] }
  - { foes: [pig], hours: [1, 5] }
  - { foes: [footpad, jackdaw], hours: [1, 6] }
  - { foes: [footpad, cutpurse], hours: [3, 99] }
  - { foes: [bubble, jackdaw], hours: [2, 99] }
  - { foes: [tallyman, cutpurse], hours: [3, 99] }
  - { foes: [pig, jackdaw], hours: [4, 99] }
  - { foes: [tallyman, bubble], hours: [5, 99] }
  - { foes: [pig, footpad], hours: [6, 99] }

sites: [fountain, brigade, gaol, mint, widow, wake, exchange]

decisions:
  # The built-in side sites' answers go with them.
  save-the-trapped: null
  save-the-strongbox: null
  leave-offering: null
  take-offerings: null
  mend-the-pump: null
  hone-your-weapon: null
  spare-the-water: null
  drink-the-water: null
  pay-the-pedlar: null
  rob-the-pedlar: null
  take-him-along: null
  turn-him-in: null
  close-the-tomb: null
  rob-the-tomb: null
  walk-them-home: null
  point-the-way: null
  sound-the-alarm: null
  watch-in-silence: null
  share-the-food: null
  eat-your-fill: null
  make-wish:
    name: make a wish
    asker: fountain
    isGenerous: true
    effects: [{ on: gold, plus: -1 }, { on: most-focus, plus: 2 }]
  dredge: { name: dredge it, asker: fountain, effects: [{ on: gold, plus: 20 }, { on: minutes, plus: 20 }] }
  pay-brigade:
    name: pay the brigade
    asker: brigade
    isGenerous: true
    effects: [{ on: gold, plus: -15 }, { on: minutes, plus: -120 }]
  sell-buckets: { name: sell the buckets, asker: brigade, effects: [{ on: gold, plus: 25 }, { on: minutes, plus: 45 }] }
  clear-debts:
    name: pay their debts
    asker: gaol
    isGenerous: true
    effects: [{ on: gold, plus: -25 }, { on: damage-taken, times: 0.85 }]
  buy-debts: { name: buy their debts, asker: gaol, effects: [{ on: gold, plus: -10 }, { on: hoard, plus: 25 }] }
  save-coiner:
    name: save the coiner
    asker: mint
    isGenerous: true
    effects: [{ on: health, plus: -10 }, { on: heft, plus: 0.4 }]
  scoop-coin: { name: scoop the coin, asker: mint, effects: [{ on: health, plus: -20 }, { on: gold, plus: 35 }] }
  pay-claim:
    name: pay the claim
    asker: widow
    isGenerous: true
    gives: [phoenix-down]
    effects: [{ on: slots, plus: 1 }, { on: gold, plus: -25 }]
  take-dues: { name: take her dues, asker: widow, effects: [{ on: gold, plus: 12 }] }
  bear-coffin:
    name: carry the coffin
    asker: wake
    isGenerous: true
    effects: [{ on: minutes, plus: 20 }, { on: health, plus: 30 }]
  take-pennies:
    name: take the pennies
    asker: wake
    effects: [{ on: gold, plus: 2 }, { on: attack, times: 1.2 }, { on: damage-taken, times: 1.15 }]
  warn-them:
    name: warn them
    asker: exchange
    isGenerous: true
    effects: [{ on: experience, plus: 4 }]
  sell-short: { name: sell short, asker: exchange, effects: [{ on: gold, plus: 35 }, { on: prices, times: 1.25 }] }

tales:
  city:
    summary: A burning city, forty widows' savings and a sock
    land: Thruppence
    accent: treasure
    ground:
      open: { name: streets, tone: metal }
      high: { name: roofs, tone: earth }
      wet: { name: canal }
      wild: { name: alleys, glyph: "#", tone: earth }
    hide: token
    gold: coin
    focus: nerve
    intro:
      - You keep the savings of the Widows' Burial Club in a sock, and it is your only weapon. Every 5 coin in it deal 1 damage. Whatever you spend, or let them steal, you can't hit with.
      - The city is alight, and every thief in it knows what you are carrying. Find Mr Wick.
    items:
      dagger: Sock
      short-sword: Stocking
      long-sword: Carpet Bag
      battle-axe: Mail Sack
      potion: Bun
      super-potion: Eel Pie
      bomb: Rocket
      phoenix-down: Life Policy
      satchel: Deep Pocket
      sandals: Cab Pass
      breastplate: Ledger Vest
      shield: Umbrella
      gauntlet: Rubber Stamp
      vial: Verdigris
      lens: Top Hat
      charm: Hip Flask
    names:
      first-blood: Cash in Advance
      opportunist: Sharp Practice
      cruel-streak: Bad to Worse
      thick-skin: Brass Neck
      poise: Limited Liability
      spiked-guard: Counterclaim
      coiled-spring: Deferred Payment
      quick-hands: Working Lunch
      last-spark: Overdraft
      field-dressing: Small Comforts
      scavenger: Sofa Cushions
      fountain: the fountain
      brigade: the fire engine
      gaol: the gaol
      mint: the Mint
      widow: Mrs Abney's
      wake: the wake
      exchange: the Exchange
    flavour:
      clerk: Returns blows unpaid, or buys them off.
      pickpocket: Leaves a fight richer than it began.
      heir: Throws money at the problem.
      first-blood: You find that people respect it.
      opportunist: There is no rule against it. You have checked.
      cruel-streak: You can always tell who is about to go under.
      thick-skin: You have been shouted at by experts.
      poise: Legally, that happened to somebody else.
      spiked-guard: You would like to discuss what their fist did to your coat.
      coiled-spring: They will get it all at the end of the month.
      quick-hands: Crumbs go everywhere. So does the sock.
      last-spark: You have none left, and draw on it anyway.
      field-dressing: A sit-down costs nothing.
      scavenger: Everybody has a little more down the back.
      old-money: They made it thicker in those days.
      handling-fee: If they want to hit you, there is a charge.
      light-fingers: It was only going to get lost.
      cover-charge: You hold out your hand, and they are too surprised not to.
      money-talks: It says one word, and a little falls out.
      trade-price: You tap your nose. It seems to mean something.
      filthy-lucre: You do not know where it has been, and now nor do they.
    people:
      mapmaker:
        name: Mr Wick
        role: lamplighter
        news:
          - Thirty years I've lit this street, and I'd like it known that this wasn't me. Here's where they all are. Ask one about Big Alice.
          - Mr Mould's out with his tape. He ordered two hundred coffins on Monday. Fire was tonight.
          - It started in your club room, you know. In the cupboard where the old account books were.
          - Canal's running the wrong way, and there's a lamp on it. It's not one of mine.
        asides: [Bit of a night off for me., "Keep out of the alleys. Unless you're short, of course."]
      storekeeper:
        name: Auntie
        role: pawnbroker
        news:
          - Tokens or coin, dearie, it all weighs the same. What each thing takes off your swing is on the ticket.
          - Lovely Carpet Bag. No good to a pauper, mind. It's what you've got left to put in it.
          - There's the Mail Sack, if you're rolling in it. If you're not, have a pie and keep your sock.
          - You can't take it with you, dearie. Though I see that you're going to try.
        asides: [Looking's free. I'm working on that., I had the other sock in here once.]
      hunter:
        name: Nan Tripp
        role: ratcatcher
        news:
          - Alice. It's the cuddle that robs you. Block that, and take the big one on the chin if you must.
          - Mould's wearing the display model. Solid elm. Small change bounces off, so go in heavy, or go round it.
          - He's got a balloon. Can't reach him when it's up. When it drops, block, and he's all over the pavement.
          - Rats won't go near the water. Rats. Won't.
        asides: [Penny a tail. Tallymen twopence., "See a china pig walking, follow it. They're full."]
      healer:
        name: Brother Odd
        role: almoner
        news:
          - I can patch you once, for nothing. So can five others. Try us before you buy a bun, for a bun comes off every blow.
          - When he takes out the green bottle, he means to look as good as new. Hit him hard just then.
          - Mr Goodbody swells as he talks, my friend. I have heard him give the harvest address. Do not be long.
          - We put pennies on their eyes for a reason. It seems that Mr Goodbody used buttons.
        asides: [I took a vow of poverty. I couldn't hurt a fly., The soup is mostly a gesture.]
      veteran:
        name: Mrs Dunnock
        role: club president
        news:
          - That is forty funerals you are swinging, young person. With ham. See that it comes back heavier.
          - A thing that earns is cheap early and dear late. A pie is the other way about. I have buried three grocers.
          - We gave that man a clock. There is nothing after him to save for, so buy what will keep you standing, and hit him with the rest.
          - Mr Dunnock has been standing on that bank for eleven years, without his coat. See to it.
        asides: [Stand still. I am counting it by ear., I have chosen my handles.]
      child:
        name: Farthing
        role: crossing sweeper
        news:
          - Big Alice hugged me once and I lost a tooth. It wasn't even loose. If you wallop her when she winds up, she falls right over.
          - Mr Mould's got a cosh for customers who aren't ready. Block it and he goes all sideways.
          - When he lets the rope out, get your best one ready. Blocking the anchor saves your money, but it doesn't save your head.
          - There's a queue by the canal and you can see the wall through it. They say they've been waiting ages.
        asides: [Can I hold it? I'd give it back., I swept that bit. Then it burnt.]
    shortages:
      1: Big Alice has it up her sleeve.
      2: Mr Mould has parked the hearse across the yard.
    questions:
      hunter: Ferret's too old for rats. She'll go up a trouser for you, if there's a crowd. Or the furrier says fifteen, and you can have it.
      healer: The soup has run out. Promise me ten from each great purse that you take, and there will be a cup for you after every scrap.
      veteran: We can put it about that the sock is full of buttons, and you will be let alone. Or that it is full of gold, and you will meet a better class of thief.
      fountain: The fountain has boiled dry, and a century of wishes is lying in the bottom. Some are quite recent. One is wrapped in a note about a kitten.
      brigade: The brigade is watching the orphanage, which has no policy. They would start for fifteen. They would also give twenty-five for those buckets that the orphans are using.
      gaol: The turnkey will not unlock anyone who still owes. It comes to twenty-five for the lot, and they are large, grateful men. For ten he will sell you the debts instead.
      mint: The Mint is running down its own steps. The old coiner, who knows how to make a penny weigh more, is still inside. So is a tray that has nearly cooled.
      widow: Mrs Abney is a member, and Mr Abney has just become eligible. She has not thought to claim. She has come to the door with this quarter's dues.
      wake: The bearers have run off, and left the deceased with the ham. He was a prizefighter. The two pennies on his eyes are the heaviest that you ever saw.
      exchange: The brokers have not noticed the fire, and are buying the east side of town. You could tell them. Or you could sell it to them.
    answers:
      free-companion: { label: Take the ferret, reply: She moves into your sleeve and complains about it. }
      sell-companion: { label: Take the fifteen, reply: The sock is heavier. It is not the only thing. }
      pledge-share: { label: Promise him ten, reply: He goes to look for an onion. }
      keep-share: { label: It is not yours to give, reply: '"No," he agrees. "It never is."' }
      light-beacons: { label: Say buttons, reply: Forty widows mention it in confidence. It takes four minutes. }
      lay-bait: { label: Say gold, reply: "All over the parish, people put on their good masks." }
      make-wish: { label: Add a penny, reply: "It rings on the dry stone. You feel better, which is annoying." }
      dredge: { label: Fill the sock, reply: You leave the note. }
      pay-brigade: { label: Pay them, reply: They turn out to be very good at it. }
      sell-buckets: { label: Sell the buckets, reply: The orphans carry on with their caps. }
      clear-debts: { label: Pay it all off, reply: They walk on either side of you like wardrobes. }
      buy-debts: { label: Buy the debts, reply: They are let out to work. They have to say thank you. }
      save-coiner: { label: Fetch the coiner, reply: He does something to your pennies with a hammer. }
      scoop-coin: { label: Fetch the tray, reply: It had not nearly cooled. }
      pay-claim: { label: Pay her claim, reply: She gives you his policy. He had not got round to using it. }
      take-dues: { label: Take the dues, reply: She apologises for its being in coppers. }
      bear-coffin: { label: Take a corner, reply: "Afterwards there is the ham, and nobody else to eat it." }
      take-pennies: { label: Take the pennies, reply: He looks at you. You start leading with your chin. }
      warn-them: { label: Shout fire, reply: You learn a great deal about people in the next minute. }
      sell-short: { label: Sell them the east side, reply: "By the time that you reach the door, buns have gone up." }
    legacies:
      free-companion: The ferret is made a member, and gets a very small funeral, with ham.
      sell-companion: You see the ferret now and then, round a judge.
      pledge-share: The soup has things in it all winter.
      keep-share: Brother Odd goes on ladling hot water, so that people have somewhere to queue.
      light-beacons: People still leave buttons on your step, in sympathy.
      lay-bait: Every widow in the club has been burgled twice.
      make-wish: Somebody gets a kitten.
      dredge: Nothing that anyone wished for in Thruppence comes true, but it never had.
      pay-brigade: Thirty orphans want to be firemen, for the money.
      sell-buckets: The orphanage is now a very good site for something.
      clear-debts: Nine large men will not let you carry your own shopping.
      buy-debts: Nine large men pay you a penny a week, and will until they die.
      save-coiner: The new penny has a sock on the back.
      scoop-coin: You have the King's head on your thumb for life.
      pay-claim: Mr Abney goes off behind two black horses, like somebody.
      take-dues: Mr Abney is buried by the parish. She never misses a payment.
      bear-coffin: The prizefighter's mother sends you a ham each year.
      take-pennies: You sleep with the lamp on, and your guard up.
      warn-them: The brokers put up a plaque to their own presence of mind.
      sell-short: You are spoken of as somebody to watch, by people who have lost their houses.
    foes:
      cutpurse: { entrance: "bumps into you, and is sorry." }
      jackdaw: { entrance: has heard you clink. }
      footpad: { entrance: wonders if you have the time. }
      tallyman: { entrance: is sure that you ordered something. }
      pig: { entrance: "has left a burning nursery by itself, and trusts nobody." }
      bubble: { entrance: drifts out of the Exchange. It can only go up. }
      alice:
        entrance: '"You poor lamb, out in all this," says Big Alice, who is wearing nine watches. "Come to Alice."'
        return: '"Missed me," says Big Alice. "You''ll miss more."'
        weakness: Block her cuddle, or she takes your coin. A heavy blow stops her haymaker.
        bloodied: A canteen of cutlery falls out of her.
        lastWord: '"I was told you''d be carrying it," she says. "By a gentleman. Smelt of lilies."'
      undertaker:
        entrance: A coffin is standing in the road, with a hat on. "Five foot nine," it murmurs. "And we have caught you in."
        return: '"They all come back to us," says Mr Mould.'
        weakness: Light blows bounce off him. Block the cosh, and stop the embalming with a heavy one.
        bloodied: '"That," says Mr Mould, "was the veneer."'
        lastWord: '"Ask your last treasurer," he sighs. "I buried him myself. He was very light, and he tipped."'
      treasurer:
        entrance: The late Mr Goodbody is loading a balloon, and looks extremely well. "Ah, my successor," he says. "You have brought the rest."
        return: '"Apologies for absence?" says Mr Goodbody.'
        weakness: He grows with time. Block his plunge, and stop his grapnel.
        bloodied: '"I can explain every penny," he says, throwing out a sandbag full of them.'
        lastWord: '"I only burnt the books," he says, from under the silk. "It was only the pennies for their eyes. Who was to know?"'
      ferryman:
        entrance: The street fills with black water, and a boat comes up it. "Three hundred and six passengers," says the Ferryman, and shows you a jar of buttons.
        return: The Ferryman has all night.
        weakness: Stop him as he asks the fare, or block and keep your coin.
        bloodied: He takes off his coat, and most of him goes with it.
        lastWord: '"Group rate," says the Ferryman at last. "Mind the step."'
    turnings:
      alice: She is much quicker without it.
      undertaker: He steps out of the lid, and sends for the bill.
      treasurer: Somebody runs to catch it.
      ferryman: Something hops off the prow.
    tells: { reel: is at a loss }
    landmarks:
      mapmaker: { name: Lamp Street, tone: treasure, small: ["* * * *", "│  @  │"], large: null }
      healer: { name: the soup kitchen, tone: metal, small: ["\\_/ @ \\_/"], large: null }
      alice: { name: the swag, tone: earth, small: ["╔═╗ @ ╔═╗"] }
      undertaker: { name: the cemetery, tone: faint, small: ["† † @ † †"] }
      treasurer: { name: the gasworks, tone: metal, small: ["▄▄▄▄▄▄▄▄▄", "║ ║ @ ║ ║"] }
      ferryman: { name: the last stairs, tone: water, small: ["═══ @ ═══"] }
    revival: You die, and produce the policy. It is cheaper for them if you get up.
    death: You are not a member. They stretch a point, but there is no ham.
    homecoming:
      label: Present the accounts
      scene: The widows meet in what is left of the tea rooms. The sock is counted twice, and darned. There is a vote of thanks. Somewhere down the street, where there is no water, you can hear oars.
      rest: Close the books
      continue: Any other business
      vigil: You borrow the sock back, and sign for it. The sound is coming from where you started.
    endings:
      hearth:
        title: With Ham
        text: The books are a little out, and everyone knows where it went. When your own time comes, fifty years on, the whole city walks behind you, and the ham has to be brought by barge.
      road:
        title: Carried Forward
        text: You hand in the sock, and get a receipt. There are other towns, and other clubs. On the coach you notice that your right arm is now a good deal longer than your left.
      crown:
        title: A Safe Pair of Hands
        text: It seems a pity to waste it on funerals. You open a bank, with a sock over the door, and are given a clock. Lately you have been pricing balloons.
      dawn:
        title: Paid in Full
        text: It takes him until sunrise to get them all over. Forty widows wave from the bank, and one calls out to do up that top button. Then you sit down on the steps, and put your sock back on.
  fantasy: null
  space: null
  zombie: null
