# You are the parish werewolf, and the County Hunt has set the moor alight to drive you out.
# The twist: at half health or less you are the wolf, and hit three times as hard. So a wound can be a
# gift and a cure can be a trap, and every turn asks which side of the line you want to end on.
# It is made by the Old Bite's effects, by `when: wounded` and `when: healthy`, by the foes' `soothe`,
# and by the tale's `forms`.
game: hero-quest
rules: deep
name: Bad Moon
summary: at half health you turn wolf, and hit harder

hero: { health: 160, attack: 0, gear: [old-bite] }

night:
  wounds: 76 # so that the first blow shows the twist
  healing: { care: 30, level: 0, boss: 20 }
  growth: { boss: 0.07 }

handicaps:
  - name: Thin Skin
    summary: you take 30% more damage as yourself
    effects: [{ on: damage-taken, times: 1.3, when: healthy }]
  - name: Slow to Wake
    summary: the first turn of a battle deals half
    effects: [{ on: attack, times: 0.5, when: first-turn }]
  - name: Silver Shot
    summary: the wolf takes 20% more damage
    effects: [{ on: damage-taken, times: 1.2, when: wounded }]
  - name: No Manners
    summary: the wolf's blocks are a fifth weaker
    effects: [{ on: block, times: 0.8, when: wounded }]

callings:
  warden: null
  stalker: null
  kindler: null
  curate:
    name: Curate
    skills: [other-cheek, sermon, evensong]
    effects: [{ on: focus, plus: 2, when: parry }]
  butcher:
    name: Butcher
    skills: [knife-work, wolf-down, hamstring]
    effects: [{ on: focus, plus: 1, when: lull }, { on: focus-per-kill, plus: 1 }]
  herbalist:
    name: Herbalist
    skills: [foxglove, bay, lie-doggo]
    effects: [{ on: focus-when-stung, plus: 2 }]

# Each calling has a skill that does one thing above the line, and another below it.
skills:
  other-cheek:
    name: Other Cheek
    cost: 2
    effects: [{ on: reflect, plus: 1.2 }, { on: damage-taken, times: 0.35, when: wounded }]
  sermon:
    name: Sermon
    cost: 4
    effects: [{ on: blows, plus: 1 }, { on: stun, plus: 1, when: healthy }, { on: burst, plus: 0.7, when: wounded }]
  evensong: { name: Evensong, cost: 2, level: 3, effects: [{ on: blows, plus: 1 }, { on: fury, plus: 1 }] }
  knife-work:
    name: Knife Work
    cost: 3
    effects: [{ on: blows, plus: 2, when: wounded }, { on: edge, plus: 1, when: healthy }]
  wolf-down: { name: Wolf Down, cost: 3, effects: [{ on: blows, plus: 1 }, { on: leech, plus: 0.3 }] }
  hamstring: { name: Hamstring, cost: 2, level: 3, effects: [{ on: blows, plus: 1 }, { on: sap, plus: 0.1 }] }
  foxglove:
    name: Foxglove
    cost: 2
    effects: [{ on: poison, plus: 1, when: healthy }, { on: poison, plus: 0.5, when: wounded }]
  bay: { name: Howl, cost: 3, effects: [{ on: burst, plus: 1.3 }] }
  lie-doggo:
    name: Lie Doggo
    cost: 4
    level: 3
    effects: [{ on: damage-taken, times: 0 }, { on: edge, plus: 0.7 }]

# The built-in perks that are not taken out here stay, under the names that the tale gives them.
perks:
  heavy-hand: null
  last-stand: null
  tainted-edge: null
  momentum: null
  thick-skin: null
  poise: null
  spiked-guard: null
  deep-well: null
  blood-price: null
  field-dressing: null
  scavenger: null
  giant-killer: null
  relish: null
  winter-coat: { name: Winter Coat, effects: [{ on: damage-taken, times: 0.85, when: wounded }] }
  good-appetite: { name: Good Appetite, effects: [{ on: leech, plus: 0.04, when: wounded }] }
  long-tooth: { name: Long in the Tooth, effects: [{ on: attack, plus: 1, when: wounded }] }
  slow-burn: { name: Slow to Anger, effects: [{ on: fury, plus: 1, when: healthy }] }
  deep-breath: { name: Count to Ten, effects: [{ on: edge, plus: 0.4, when: healthy }] }
  clear-head: { name: Clear Head, effects: [{ on: damage-taken, times: 0.7, when: healthy }] }
  hackles: { name: Hackles, effects: [{ on: reflect, plus: 0.2, when: wounded }] }
  lick-wounds: { name: Lick Your Wounds, effects: [{ on: feeding, plus: 3, when: guard }] }
  dirty-teeth: { name: Dirty Teeth, effects: [{ on: poison, plus: 0.1, when: fight }] }

quirks:
  kindly: { name: kindly, effects: [{ on: soothe, plus: 2 }, { on: attack, times: 1.15 }] }

items:
  old-bite:
    name: Old Bite
    kind: gear
    effects:
      - { on: attack, times: 3, when: wounded }
      - { on: damage-taken, times: 1.5, when: healthy }
      - { on: focus, plus: 1, when: healthy }
  dagger: { dice: [6, 6] }
  short-sword: { dice: [8, 8] }
  long-sword: { dice: [11, 11] }
  battle-axe: { dice: [15, 15], aliases: null }
  potion: { price: 11, effects: [{ on: healing, plus: 25 }] }
  sandals: { aliases: null }
  breastplate: null
  cloak: null
  charm: null
  collar:
    name: Studded Collar
    kind: gear
    gist: tougher wolf
    price: 45
    effects: [{ on: damage-taken, times: 0.8, when: wounded }]
  spectacles:
    name: Spectacles
    kind: gear
    gist: hold more wit
    price: 20
    effects: [{ on: most-focus, plus: 3 }]
  napkin:
    name: Napkin
    kind: gear
    gist: wolf feeds
    price: 34
    effects: [{ on: leech, plus: 0.04, when: wounded }]

moves:
  worry: { label: worry, effects: [{ on: blows, becomes: 2 }, { on: attack, times: 0.7 }] }
  give-tongue: { label: give tongue, effects: [{ on: blows, becomes: 0 }, { on: fury, plus: 3 }] }
  rattle: { label: rattle, effects: [{ on: drain, plus: 2 }] }
  aim: { label: take aim, next: shoot, effects: [{ on: blows, becomes: 0 }] }
  shoot: { label: shoot, next: reload, effects: [{ on: attack, times: 3 }, { on: poise, plus: 0.35 }] }
  reload: { label: reload, effects: [{ on: blows, becomes: 0 }, { on: damage-taken, times: 1.5 }] }
  gape: { label: gape, next: snap, effects: [{ on: blows, becomes: 0 }, { on: thorns, plus: 7 }] }
  snap: { label: snap, ifGuarded: reel, effects: [{ on: attack, times: 2 }] }
  broth: { label: broth, effects: [{ on: blows, becomes: 0 }, { on: soothe, plus: 12 }, { on: fury, plus: 4 }] }
  umbrella: { label: umbrella, effects: [{ on: attack, times: 1.5 }] }
  # The Colonel hits hard and then lies open, so be the wolf by then.
  gallop:
    label: gallop
    tell: stands in his stirrups
    next: unseated
    effects: [{ on: attack, times: 2.5 }]
  unseated:
    label: unseated
    tell: parts company with the horse
    effects: [{ on: blows, becomes: 0 }, { on: damage-taken, times: 2 }]
  hip-flask:
    label: hip flask
    tell: unscrews something
    effects: [{ on: blows, becomes: 0 }, { on: feeding, plus: 30 }, { on: fury, plus: 2 }, { on: poise, plus: 0.06 }]
  # The Doctor cures you just before the moves that only a wolf can stop.
  tonic:
    label: tonic
    tell: advances with a spoon
    next: operate
    effects: [{ on: blows, becomes: 0 }, { on: soothe, plus: 25 }]
  operate:
    label: operate
    tell: selects the larger saw
    ifStopped: reel
    effects: [{ on: attack, times: 3 }, { on: pierce, plus: 0.5 }, { on: poise, plus: 0.065 }]
  leeches: { label: leeches, effects: [{ on: blows, becomes: 3 }, { on: attack, times: 0.5 }, { on: feeding, plus: 15 }] }
  ether: { label: ether, effects: [{ on: drain, plus: 2 }] }
  # Silver makes each blow cost you, so Lady Argent asks for few and large ones.
  glitter:
    label: glitter
    tell: turns her rings outward
    effects: [{ on: blows, becomes: 0 }, { on: thorns, plus: 14 }, { on: fury, plus: 2 }]
  load: { label: load silver, next: silver-bullet, effects: [{ on: blows, becomes: 0 }] }
  silver-bullet:
    label: silver bullet
    tell: closes one eye
    ifStopped: reel
    effects: [{ on: attack, times: 2.5 }, { on: pierce, plus: 1 }, { on: poise, plus: 0.06 }]
  hatpin: { label: hatpin, tell: reaches for her hat, ifGuarded: reel, effects: [{ on: attack, times: 2 }] }
  wax: { label: wax, tell: fills the sky, next: spring-tide, effects: [{ on: blows, becomes: 0 }, { on: soothe, plus: 30 }] }
  spring-tide:
    label: spring tide
    tell: pulls at everything
    next: wane
    ifStopped: reel
    effects: [{ on: attack, times: 3.5 }, { on: poise, plus: 0.05 }]
  wane: { label: wane, effects: [{ on: blows, becomes: 0 }, { on: damage-taken, times: 1.5 }] }
  eclipse: { label: eclipse, effects: [{ on: chance-to-be-hit, times: 0 }, { on: drain, plus: 2 }] }

foes:
  hound:
    name: foxhound
    health: 40
    attack: [8, 8]
    hides: [4, 6]
    stages: [{ deck: [worry, give-tongue, lunge] }]
    portrait: |2
        __        /
      o'' )______/
       `-(  __  )
         ||    ||
  terrier:
    name: terrier
    health: 20
    attack: [6, 6]
    hides: [2, 4]
    stages: [{ deck: [worry, flit, strike] }]
    portrait: |2
       /\__    |
      (o.. )___|
        |_|--|_|
  beater:
    name: beater
    health: 52
    attack: [9, 9]
    hides: [5, 7]
    stages: [{ deck: [rattle, strike] }, { deck: [lunge, rattle], escort: terrier }]
    portrait: |2
        _n_   /
       (o o) /
       /| |\/
  keeper:
    name: gamekeeper
    health: 60
    attack: [10, 10]
    hides: [7, 10]
    stages: [{ deck: [aim, strike] }]
    portrait: |2
              _m_
      ======-(o o)
             /|_|\
  mantrap:
    name: mantrap
    health: 38
    attack: [10, 10]
    hides: [7, 10]
    stages: [{ deck: [gape], effects: [{ on: damage-taken, plus: -4 }] }]
    portrait: |2
      \vvvv\  /vvvv/
       \____\/____/
         o-o-o-o
  well-wisher:
    name: well-wisher
    health: 46
    attack: [9, 9]
    hides: [5, 8]
    stages: [{ deck: [broth, umbrella, strike] }]
    portrait: |2
       .-"-.   ) )
       (^ ^)  \__/
       /)_(\__/
  colonel:
    name: Colonel Bray
    health: 380
    attack: [19, 19]
    lair: [6, 8]
    gold: 40
    drops: [potion]
    stages:
      - deck: [gallop, strike, hip-flask, worry]
      - { deck: [gallop, hip-flask, worry, strike], escort: hound }
    portrait: |2
             _|=|_
             (o=o)__/
        /\,__/| |\
       (o  \__|_|_____,
        `-'(  ____   ) \
            ||    ||
  doctor:
    name: Dr Lovage
    health: 640
    attack: [22, 22]
    lair: [7, 10]
    gold: 55
    drops: [bomb]
    effects: [{ on: feeding, plus: 6 }]
    stages:
      - deck: [tonic, leeches, ether, strike]
      - { deck: [tonic, leeches, ether], escort: well-wisher }
    portrait: |2
            _(+)_
           (-o-o-)
       __   \_-_/
      (__)--/| |\--|^^^^^^|
            /|_|\
            _| |_
  dowager:
    name: Lady Argent
    health: 1000
    attack: [25, 25]
    lair: [8, 12]
    gold: 70
    drops: [phoenix-down, super-potion]
    effects: [{ on: feeding, plus: 10 }]
    stages:
      - deck: [glitter, hatpin, load, strike, worry]
      - { deck: [load, hatpin, worry, glitter], effects: [{ on: fury, plus: 1 }], escort: terrier }
    portrait: |2
          ~~@@@@~~
           (- o)
      =====-\_/\
           /ooo \
          /  |   \
         /___|____\
  moon:
    name: the Moon
    health: 2800
    attack: [38, 38]
    effects: [{ on: chance-to-run, times: 0 }]
    stages:
      - deck: [wax, eclipse, strike]
      - { deck: [wax, eclipse, worry], effects: [{ on: fury, plus: 1 }] }
    portrait: |2
           .-""""""-.
         .'  o     . '.
        /   (-)  (-)   \
        \ .     >    o /
         '.   '--'   .'
           '-......-'

bosses: [colonel, doctor, dowager, moon]

bands:
  - { foes: [hound], hours: [0, 2] }
  - { foes: [terrier, terrier], hours: [0, 2] }
  - { foes: [keeper], hours: [0, 5] }
  - { foes: [beater], hours: [1, 5] }
  - { foes: [mantrap], hours: [1, 4] }
  - { foes: [well-wisher], hours: [0, 3] }
  - { foes: [hound, terrier], hours: [1, 6] }
  - { foes: [well-wisher, terrier], hours: [2, 99] }
  - { foes: [hound, hound], hours: [3, 99] }
  - { foes: [mantrap, terrier], hours: [3, 99] }
  - { foes: [keeper, well-wisher], hours: [4, 99] }
  - { foes: [keeper, hound], hours: [5, 99] }
  - { foes: [beater, mantrap], hours: [6, 99] }

sites: [fold, kennels, chapel, cottage, snare, inn, stones]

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
  pledge-share: { effects: [{ on: hoard, plus: -10 }, { on: most-focus, plus: 2 }] }
  herd-sheep:
    name: herd the sheep
    asker: fold
    isGenerous: true
    effects: [{ on: health, plus: -15 }, { on: experience, plus: 4 }]
  eat-sheep: { name: eat a sheep, asker: fold, effects: [{ on: health, plus: 35 }] }
  free-pups:
    name: free the pups
    asker: kennels
    isGenerous: true
    effects: [{ on: minutes, plus: 20 }, { on: reflect, plus: 0.3, when: guard }]
  take-pay: { name: take the wages, asker: kennels, effects: [{ on: gold, plus: 22 }] }
  carry-plate:
    name: carry the silver
    asker: chapel
    isGenerous: true
    effects: [{ on: health, plus: -20 }, { on: damage-taken, times: 0.9 }]
  sell-plate: { name: sell the silver, asker: chapel, effects: [{ on: health, plus: -10 }, { on: gold, plus: 35 }] }
  carry-gran:
    name: carry grandmother
    asker: cottage
    isGenerous: true
    gives: [phoenix-down]
    effects: [{ on: slots, plus: 1 }, { on: minutes, plus: 60 }]
  take-nightcap:
    name: take the nightcap
    asker: cottage
    effects: [{ on: damage-taken, times: 0.7, when: first-turn }]
  free-boy:
    name: open the trap
    asker: snare
    isGenerous: true
    effects: [{ on: health, plus: -10 }, { on: minutes, plus: -75 }]
  bite-boy: { name: bite him, asker: snare, effects: [{ on: attack, times: 1.25, when: outnumbered }] }
  stand-round:
    name: stand a round
    asker: inn
    isGenerous: true
    effects: [{ on: gold, plus: -12 }, { on: minutes, plus: -90 }]
  clear-bar:
    name: clear the bar
    asker: inn
    gives: [potion]
    effects: [{ on: slots, plus: 1 }, { on: encounters, plus: 0.03 }]
  say-name:
    name: say your name
    asker: stones
    isGenerous: true
    effects: [{ on: most-focus, plus: 2 }]
  howl-back:
    name: howl back
    asker: stones
    effects: [{ on: attack, times: 1.15, when: wounded }, { on: most-focus, plus: -2 }]

tales:
  moor:
    summary: A parish werewolf, a burning moor and the County Hunt
    land: Nether Howling
    accent: magic
    ground:
      open: { name: heather, tone: magic }
      high: { name: tors, tone: metal }
      wet: { name: bog }
      wild: { name: gorse }
    hide: button
    gold: silver
    focus: wit
    forms:
      healthy: { name: yourself, change: The fur goes in. You would like to apologise to everybody. }
      wounded: { name: the wolf, change: There goes another shirt. You are the wolf. }
    intro:
      - You are the parish werewolf. Above 80 health you are yourself, gaining wit each turn but easily hurt. At 80 or less you are the wolf, and hit three times as hard. Heal with care.
      - Nobody minded until the County Hunt heard. Now they have shot you, slightly, and lit the moor. Find Miss Tace.
    items:
      dagger: Walking Stick
      short-sword: Nail File
      long-sword: Steel Toecap
      battle-axe: Iron Denture
      potion: Sausage
      super-potion: Mutton Pie
      bomb: Beehive
      phoenix-down: Bible
      satchel: Nosebag
      sandals: Bicycle
      shield: Dustbin Lid
      gauntlet: Bramble Coat
      vial: Pestle
      lens: Ear Trumpet
    names:
      first-blood: Good Nose
      opportunist: Sheep's Clothing
      cruel-streak: Weakest of the Herd
      back-to-wall: At Bay
      coiled-spring: Pounce
      quick-hands: Table Manners
      last-spark: Mother Wit
      fold: the sheepfold
      kennels: the kennels
      chapel: the chapel
      cottage: the cottage
      snare: the gin trap
      inn: the Lamb
      stones: the Nine Sisters
    flavour:
      curate: Takes the blow, and forgives it back.
      butcher: Whets by day, and carves by night.
      herbalist: Poisons nicely, and howls.
      first-blood: You knew that they were coming last Tuesday.
      opportunist: It pinches under the arms, but it gets you close.
      cruel-streak: One of them is walking a little behind the rest.
      back-to-wall: The more of them there are, the more they get in the way.
      coiled-spring: Your hindquarters have started to wiggle.
      quick-hands: You can eat with one end and fight with the other.
      last-spark: When you have nothing to say, she says it for you.
      winter-coat: It will be all over the furniture by March.
      good-appetite: You have stopped asking what is in things.
      long-tooth: All the better.
      slow-burn: You say that it is quite all right, and you make a note.
      deep-breath: You have never got past six.
      clear-head: It is wonderful what you can think of without the ears.
      hackles: You had wondered what those were for.
      lick-wounds: You can reach all of them, which the vicar finds upsetting.
      dirty-teeth: There is no brush for the back forty.
    people:
      mapmaker:
        name: Miss Tace
        role: postmistress
        news:
          - I know where everyone is, dear, I read their postcards. There. Ask one of them about the Colonel, and don't shed on the stamps.
          - The Colonel has wired for a doctor. Not for himself. It says BRING LARGE SPOON STOP.
          - Lady Argent is paying for all this. She had a letter every month from the moor, until forty years ago. Same paw as yours.
          - There's one more for you. No stamp, and cold as a plate. It only says COME UP.
        asides: [You used to chase me so nicely., The gorse is full of them. I should keep to the heather.]
      storekeeper:
        name: Mr Chitter
        role: grocer
        news:
          - I take their buttons, same as silver. A sausage will hold you together. Eat too well, mind, and you'll be no use to anyone.
          - Toecaps are in. I don't ask which feet.
          - My late father's teeth. Iron. He'd have liked them to see some life.
          - Have what you like. The tide's come up the well, and we're sixty miles inland.
        asides: ["No dogs, it says. I've never counted you.", You still owe for the door.]
      hunter:
        name: Jem
        role: poacher
        news:
          - Colonel falls off after every gallop. Be hairy by then. Let him ride over you, if that's what it takes.
          - Doctor spoons you better, then saws. Guard the spoon if it'd put you over. Wolf can stop a saw. You can't.
          - Don't bite her when she glitters. Bite her when she's loaded. Hard.
          - Been out under her every night of my life. Never seen her look back before.
        asides: ["I never saw you, and you never saw these rabbits.", "Fire takes five off you. Handy, if you're five too well."]
      healer:
        name: Mrs Oake
        role: vet
        news:
          - I can patch you once. Come when you're low, mind. Any better than fifty and you'll leave on two legs.
          - Lovage cured a man of being a wolf once. It was a lovely funeral.
          - She mends a little all the time, that one, on spite. Tapping at her with a stick won't do.
          - It fills you up so it can knock you down. Keep your mouth shut when it waxes.
        asides: [Cold wet nose. Good., Who's a good ratepayer? You are.]
      veteran:
        name: Old Garm
        role: retired wolf
        news:
          - Think on two legs, bite on four. Get your wit together while you're pretty, and spend it when you're not.
          - Eat when you're low, not when you're peckish. Many's the time I've come to with a mouthful of constable.
          - Honoria Argent. I was to meet her at the church. It was an evening wedding, and nobody had checked the almanac.
          - She'll call you up the tor. I never went. I've wondered, though, about once a month.
        asides: [I've three teeth left and they still grow., Is that a stick? No. No. I'm past all that.]
      child:
        name: Little Red
        role: errand girl
        news:
          - The Colonel's got a flask that makes him better AND crosser. Bite him before he gets the lid off.
          - The doctor gave me a sweet to say where you were. I said Norway. Her leeches make her better, it's disgusting.
          - If you duck the hatpin she goes all wobbly. You can't duck the bullet. She's got a wedding dress on under that coat.
          - The moon's got bigger. I held my thumb up, and now it takes both thumbs and a bun.
        asides: [What big everything you've got., "Gran says you can come to tea, but not in the bed."]
    shortages:
      1: The Colonel has closed the road.
      2: The doctor has the cart, for her jars.
    questions:
      hunter: Hound pup. Followed me from the Hunt, thinks you're God. Keep her, or they'll give fifteen to have her back.
      healer: I've forty singed ewes and no lint. Give me ten from each purse that you take, and I'll teach you to sit, and think.
      veteran: I've a sack of aniseed. Drag it over the hill and they'll all go after it. Or rub it on, and let them bring their buttons to you.
      fold: Sixty sheep are standing in the path of the fire, looking at it. They would move for a wolf. They also smell wonderful.
      kennels: The Hunt has left its puppies locked in, and the straw is smoking. The kennelman's wages are on the sill. There is time for the door or the sill.
      chapel: The chapel silver must be got out, and you are the only one here. It will burn you to touch. It is a long way to the vicarage, and a short one to a man with a van.
      cottage: Grandmother is in bed, and will not be moved by anyone with such big eyes. Her spare nightcap is on the door. It would fool anybody, for a moment.
      snare: The Hunt's boy has stepped in the Hunt's trap. He could send them the wrong way, if you got it open. Or one nip would mend the leg, and you would not be the only one.
      inn: The men who were hired to spread the fire have stopped for a quick one. It could be made a slow one. Or you could put your head in, and see what they leave.
      stones: In the stone circle something asks who you are, in a voice that is mostly vowels. It will hold you to the answer.
    answers:
      free-companion: { label: Keep the pup, reply: She tries to walk under you. }
      sell-companion: { label: Send her back, reply: She looks round all the way down the lane. }
      pledge-share: { label: Pay for the lint, reply: '"Sit," says Mrs Oake. It is surprisingly restful.' }
      keep-share: { label: Keep your purse, reply: She starts on the curtains. }
      light-beacons: { label: Lay a false trail, reply: "Far off, thirty hounds discover a pond." }
      lay-bait: { label: Rub it on, reply: You smell like a sweetshop. Horns answer from every farm. }
      herd-sheep: { label: Herd them out, reply: "They leave, mostly over you." }
      eat-sheep: { label: Have just the one, reply: The other fifty-nine take the hint. }
      free-pups: { label: Break the door, reply: "They hang from whatever hits you, growling." }
      take-pay: { label: Take the wages, reply: You have very good ears. You wish that you hadn't. }
      carry-plate: { label: To the vicarage, reply: "It hurts for a mile. After that, nothing hurts quite as much." }
      sell-plate: { label: To the van, reply: He asks no questions. You are holding it in your mouth. }
      carry-gran: { label: "Carry her, bed and all", reply: "She hits you with a Bible for an hour, and lets you keep it." }
      take-nightcap: { label: Take the nightcap, reply: It has holes for the ears. You decide not to wonder. }
      free-boy: { label: Prise it open, reply: '"He went THAT way," you hear him shouting, bravely.' }
      bite-boy: { label: Just a nip, reply: "Whenever there is a crowd, something small now howls behind it." }
      stand-round: { label: Stand them a round, reply: The torches go in the umbrella stand. }
      clear-bar: { label: Put your head in, reply: "They leave by the window, to tell everyone. One had ordered." }
      say-name: { label: Give your name, reply: You add your address. It helps. }
      howl-back: { label: Howl, reply: It is the first thing that you have ever said properly. }
    legacies:
      free-companion: The pup grows up believing that she will turn into a person.
      sell-companion: One hound in the county pack always leads the rest away from your door.
      pledge-share: Forty bald ewes win a special prize at the show.
      keep-share: Mrs Oake still sees you, but she no longer warms the thermometer.
      light-beacons: The pond is hunted every Boxing Day.
      lay-bait: The farms have not forgotten who brought the Hunt through their beans.
      herd-sheep: You come second in the sheepdog trials.
      eat-sheep: The shepherd counts to fifty-nine whenever you pass.
      free-pups: Eleven puppies follow you to church.
      take-pay: The kennels are not rebuilt. You go round by the other lane.
      carry-plate: You have the chapel's crest on both palms, backwards.
      sell-plate: Communion is taken from an egg cup.
      carry-gran: Grandmother tells it differently, with a woodcutter.
      take-nightcap: Little Red does not bring you things any more.
      free-boy: The boy walks with a stick, and throws it for you.
      bite-boy: There are two of you now. He had wanted to go to sea.
      stand-round: Six hired men are still in the Lamb, and have joined the darts team.
      clear-bar: The Lamb goes quiet when you come in.
      say-name: Even at the full, you can now do the crossword.
      howl-back: Some mornings it takes you until ten to remember about cups.
    foes:
      hound: { entrance: has found you and cannot believe it. }
      terrier: { entrance: has no idea what size it is. }
      beater: { entrance: "comes through the smoke, banging a pan." }
      keeper: { entrance: asks whether you know that this is private. }
      mantrap: { entrance: has got tired of waiting and come to look. }
      well-wisher: { entrance: "has heard that you are poorly, and brought soup." }
      colonel:
        entrance: '"THERE''S the brute," cries Colonel Bray, to a gatepost. The horse turns him round.'
        return: '"Gone to ground, eh?" says the Colonel. "Thought so!"'
        weakness: He falls off after each gallop. Be the wolf when he does.
        bloodied: '"Capital sport!" he says, from underneath.'
        lastWord: '"Never cared for it," says the Colonel. "But she did ask." The horse takes him home.'
      doctor:
        entrance: '"You poor thing," says Dr Lovage, unrolling her saws. "We shall soon have that out of you."'
        return: '"You missed your appointment," says Dr Lovage.'
        weakness: Her tonic may turn you back just as you need the wolf to stop her saw. Guard refuses it.
        bloodied: '"This is hurting me more than you," she notes, with interest.'
        lastWord: '"But don''t you want to be well?" she says. It had not come up before.'
      dowager:
        entrance: Lady Argent has melted down the wedding presents. She has been forty years about it, and they fit the gun.
        return: '"Late again," says Lady Argent. "You people always are."'
        weakness: Guard her hatpin, stop her bullet, and never bite while she glitters.
        bloodied: '"I waited until the candles went out," she says.'
        lastWord: '"He might have come as he was," she says. "I had ordered a bone."'
      moon:
        entrance: The Moon comes down on the tor like a cat on a cushion. "There you are," she says. "Heel."
        return: The Moon has been round before.
        weakness: She heals you as she waxes, and then the tide comes. Stay the wolf.
        bloodied: She is down to a half.
        lastWord: '"Oh, go on, then," says the last thin rind of her. "Off the lead."'
    turnings:
      beater: He whistles.
      colonel: He finds the right end of his horn.
      doctor: She rings for a visitor.
      dowager: She opens her handbag, and it barks.
      moon: It is the half with the teeth.
    tells: { reel: is quite put out }
    landmarks:
      mapmaker: { name: the post office, tone: bad, small: ["▄▄▄▄▄▄▄", "█  @  █"], large: null }
      healer: { name: the sheep dip, tone: water, small: ["═══ @ ═══"], large: null }
      colonel: { name: the long hedge, tone: leaf, small: ["▒▒▒ @ ▒▒▒"] }
      doctor: { name: the white tent, tone: strong, small: [" /\\/\\/\\", "/   @  \\"] }
      dowager: { name: the lychgate, tone: metal, small: ["╔═════╗", "║  @  ║"] }
      moon: { name: the high tor, tone: metal, small: ["▄█▄ @ ▄█▄"] }
    revival: It lodges in the Bible, at Leviticus. You get up.
    death: You make a very good rug. People remark on the kind expression.
    homecoming:
      label: Find some trousers
      scene: The Hunt has gone home, and there is tea in the hall. Old Garm has combed himself, and is taking a cup across to Lady Argent. It should be getting light by now, but the moon has not moved since midnight.
      rest: Turn round and lie down
      continue: Go up the tor
      vigil: You slip out by the kitchen. Every puddle on the moor is looking at you.
    endings:
      hearth:
        title: Our Wolf
        text: The parish votes you a flap in every door. When strangers ask about the howling, people say that it is the pipes, and somebody leaves the pipes a sausage.
      road:
        title: Lone Wolf
        text: They are grateful, and they count their sheep. You take a room in a town with a great deal of fog, and send Miss Tace a postcard, to save her the trouble.
      crown:
        title: The Beast of the Moor
        text: Nobody hunts you again, or calls. You have the whole moor, and a page in the guidebook. One spring you notice that you have not needed the trousers since autumn.
      dawn:
        title: Off the Lead
        text: The sun comes up, and you are whichever you like. You try both. Then you go down to open the shutters, on two legs, wagging.
  fantasy: null
  space: null
  zombie: null
