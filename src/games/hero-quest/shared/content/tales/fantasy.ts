import { FANTASY_LANDMARKS } from '../landmarks.js';
import { FANTASY_PORTRAITS } from '../portraits.js';
import type { Tale } from '../tale-shape.js';

/** A folk tale: three monsters come down to a valley, and nobody asks what drove them out. */
export const fantasy: Tale = {
  summary: 'A burning village, a giant, a dead knight and a dragon',
  land: 'Tallow Vale',
  accent: 'leaf',
  ground: {
    open: { name: 'meadow', glyph: '·', tone: 'leaf' },
    high: { name: 'hills', glyph: '∩', tone: 'earth' },
    wet: { name: 'marsh', glyph: '≈', tone: 'water' },
    wild: { name: 'woods', glyph: '♣', tone: 'leaf' },
    fire: { name: 'the fire', glyph: 'x', tone: 'fire' },
  },
  items: {
    dagger: 'Dagger',
    'short-sword': 'Short Sword',
    'long-sword': 'Long Sword',
    'battle-axe': 'Battle Axe',
    satchel: 'Satchel',
    sandals: 'Leather Sandals',
    breastplate: 'Breastplate',
    bomb: 'Bomb',
    potion: 'Potion',
    'super-potion': 'Super Potion',
    'phoenix-down': 'Phoenix Down',
  },
  hide: 'hide',
  gold: 'gold',
  intro: [
    'You wake on a hill where the grass is oddly warm. Far off in the dusk, a fire is eating the village of Tallow.',
    'A villager claws up the slope. "Help us! A giant kicked the bakehouse over. Find Odo, he knows where everyone ran."',
  ],
  people: {
    mapmaker: {
      name: 'Odo',
      role: 'mapmaker',
      news: [
        'Forty years I drew that street, and now it is wrong. Here is where they all ran. Ask one of them about the giant. Mind the ink.',
        'I have rubbed out the giant. Most satisfying. Now they tell me a dead knight is holding the bridge, without consulting me.',
        'A dragon. I always wrote that in the margins as a joke. Also, your hill is nine feet taller than when I measured it.',
        'I measured your hill twice tonight. Eighty feet, then ninety, then eighty. In, and out. I should like to be wrong.',
      ],
      asides: [
        'You are standing on my north.',
        'The woods hold twice the beasts. I draw them small, but they are not.',
      ],
    },
    storekeeper: {
      name: 'Bessa',
      role: 'storekeeper',
      news: [
        'Hides are as good as gold here, duck. For the giant you want a Satchel and nine Super Potions. Nine. The last lad took six.',
        "You got my anvil back! First thing off it is a Short Sword, and you'll need it. That knight blunts daggers.",
        "Bridge is open, carts are in. Long Sword for dragon scale, Breastplate for dragon breath. Don't haggle, duck.",
        "Gran's axe and her dancing sandals. She said to sell them together, with plate and three feathers, the night the hill moved.",
      ],
      asides: ['No credit, duck. Heroes are a bad risk.', 'Wipe your feet. It was a floor once.'],
    },
    hunter: {
      name: 'Wren',
      role: 'hunter',
      news: [
        "Gorm. Slow, can't be missed, won't go down. You'll drink after every second blow. Nine Super Potions. Pockets too.",
        'Put six arrows in the knight. Got six bent arrows. Short Sword, nothing less. When he lunges, guard.',
        "Dragon. Wants a Long Sword, and a Breastplate. Don't swing when she's up. Hit her when she's down.",
        'No tracks go toward your hill. All go away. Whatever it is heals between slow blows. Axe, and quick feet.',
      ],
      asides: ['Hush. Listening.', "If it's got its back to you, you can always walk off."],
    },
    healer: {
      name: 'Sister Ames',
      role: 'healer',
      news: [
        'I have set what Gorm left of three heroes. Each had room for one more bottle. Carry nine Super Potions, child, and drink late.',
        'Sir Aldous was a gentle man while he was alive. Take a Short Sword and some Super Potions, and let him lie down.',
        'Burns, all day, burns. Wear a Breastplate, child, and take a Long Sword. I am running out of butter.',
        'The old prayer says: thrice it shall slay thee. I took that for poetry. Carry three Phoenix Downs, and wear your plate.',
      ],
      asides: ['Hold still. That was not a request.', 'A bandage from me is free. So is the lecture.'],
    },
    veteran: {
      name: 'Captain Hob',
      role: 'old soldier',
      news: [
        'Giants are a matter of supply! One Satchel, nine Super Potions, and never drink until the next blow would drop you!',
        'Aldous taught me the lunge, and he always overreached! Guard it, then lay in with a Short Sword while he totters!',
        'Dragons! Long Sword! Breastplate! Drink while she climbs, guard if you must, and give her everything when she lands!',
        'I do not shout about this one. Axe, sandals, plate, three feathers. We had everything but the sandals.',
      ],
      asides: ['Stand up straight! It alarms them!', 'I left a leg at Crow Ford, and I want it back!'],
    },
    child: {
      name: 'Pip',
      role: 'goose girl',
      news: [
        "I saw the giant! He was crying. He said he can't go home. You need NINE big potions, I counted on the geese.",
        "The knight isn't facing us, you know. He's facing the hill. Bessa says only a Short Sword goes through him.",
        'The dragon moved her eggs out first. Why would a dragon be scared? You need the LONG sword, and a tin shirt.',
        "I TOLD everyone the hill snores. It kills you three times, it's in the skipping song. Bring three feathers.",
      ],
      asides: [
        "The geese won't graze on your hill. Not even Doris.",
        'Are you a real hero? You look like a person.',
      ],
    },
  },
  shortages: {
    1: 'The giant is using the anvil as a pillow.',
    2: 'No cart can cross while the dead knight holds the bridge.',
    3: "It is in Gran's cellar, and that street is still alight.",
  },
  questions: {
    hunter:
      "Wolf cub in my snare. Pelt's worth fifteen. Or cut her loose and she'll follow you, biting things. Your call.",
    healer:
      'Thirty people are sleeping in my ditch. Promise them ten gold from each hoard, and I will teach you to bind a wound.',
    veteran:
      'One barrel of tallow left! Burn it in beacons, and the roads are safer for all! Or smear it about, and fat beasts come!',
  },
  answers: {
    'free-companion': {
      label: 'Cut the cub loose',
      reply: 'The cub bites you once, for form, and falls in at your heel.',
    },
    'sell-companion': {
      label: 'Take the pelt money',
      reply: 'Wren counts out fifteen gold, and does not look at you.',
    },
    'pledge-share': {
      label: 'Promise them a share',
      reply: 'She shows you the knot twice. Someone in the ditch starts to sing.',
    },
    'keep-share': { label: 'Keep what you win', reply: 'She nods, and tears her other sleeve into strips.' },
    'light-beacons': {
      label: 'Light the beacons',
      reply: 'One by one, small lights stitch the valley together.',
    },
    'lay-bait': {
      label: 'Lay the bait',
      reply: 'By nightfall the beasts are sleek, and the farms bar their doors.',
    },
  },
  legacies: {
    'free-companion': 'The cub grows huge, and never once comes when she is called.',
    'sell-companion': 'A merchant wears the cub to market, and Wren crosses the road.',
    'pledge-share': 'The thirty from the ditch build a street, and name it after you.',
    'keep-share': 'Twenty-six people leave the ditch in spring. Sister Ames counted.',
    'light-beacons': 'They light the beacons every year now, and sell pies.',
    'lay-bait': 'The beasts remember the tallow. The farms keep their bars on.',
  },
  foes: {
    prowler: { name: 'wolf', entrance: 'slides out of the grass.' },
    darter: { name: 'blood bat', entrance: 'drops out of the smoke.' },
    brute: { name: 'boar', entrance: 'paws the ground.' },
    shell: { name: 'stoneback', entrance: 'turns out not to be a boulder.' },
    stinger: { name: 'fen wasp', entrance: 'rises, all sting and no hide.' },
    giant: {
      name: 'Gorm',
      entrance:
        'What you took for a haystack sits up. "GO AWAY," says Gorm the giant. "GORM LIVES HERE NOW."',
      return: '"LITTLE ONE AGAIN," sighs Gorm, and feels about for his tree.',
      weakness: 'You cannot miss him, only fail to outlast him: that takes a Satchel and nine Super Potions.',
      bloodied: '"STOP IT," says Gorm. "GORM HAS NOWHERE ELSE."',
      lastWord: 'Gorm sits down. "Only wanted," he says, "somewhere quiet."',
    },
    duellist: {
      name: 'Sir Aldous',
      entrance:
        'Rust flakes from a salute. "None shall pass," says Sir Aldous, sixty years dead. "It is not safe back there."',
      return: 'Sir Aldous salutes again. His hand falls off, and he replaces it.',
      weakness:
        'His plate turns anything less than a Short Sword. Guard against his lunge, and he will stagger.',
      bloodied: '"Good," says Sir Aldous. "Good! You might even last."',
      lastWord: '"Well struck," says the helmet. "The watch is yours, then."',
    },
    flier: {
      name: 'Cinderwing',
      entrance:
        'The ash heap opens one gold eye. "I burn this valley as a kindness," says Cinderwing. "You would have left."',
      return: '"Still here?" says Cinderwing. "I was quite clear."',
      weakness:
        'Only a Long Sword cuts her, and only a Breastplate bears her breath. She is out of reach aloft, and open when she lands.',
      bloodied: '"You do not know what I am keeping warm," she hisses.',
      lastWord: '"Fool," she breathes. "Who will sing it to sleep now?"',
    },
    sleeper: {
      name: 'Old Barrow',
      entrance:
        'The turf where you slept slides off an eyelid. Old Barrow stands up, and the stars go out behind it.',
      return: 'The hill is waiting, with its eye open.',
      weakness:
        'It mends unless cut every turn, and kills three times. Bring axe, sandals, plate and three Phoenix Downs.',
      bloodied: 'A whole wood slides off its shoulder. It is nearly awake.',
      lastWord: '"Five more minutes," says Old Barrow, and is only a hill.',
    },
  },
  portraits: FANTASY_PORTRAITS,
  landmarks: FANTASY_LANDMARKS,
  tells: {
    sweep: 'winds round for a wide blow',
    slam: 'lifts a whole oak overhead',
    lunge: 'draws back to lunge',
    reel: 'staggers, wide open to a double blow',
    soar: 'beats up into the smoke, out of reach',
    dive: 'folds her wings and breathes in',
    sprawl: 'lands belly up, open to a double blow',
    doom: 'begins to say your true name',
    feed: 'knits shut with roots',
  },
  revival: 'You die. A feather flares, and you stand up again.',
  death: 'You fall, and the grass of Tallow Vale closes over you.',
  homecoming: {
    label: 'Join the feast',
    scene:
      'They carry the tables out to you, and roast supper on the last of the dragon fire. Someone has aired a bed. All is well, though the ale keeps shivering in the cups, slowly, like something breathing.',
    rest: 'Go to bed',
    continue: 'Take a walk',
    vigil:
      'You leave the singing behind. The night is very still, and every goose in the valley is facing the same way.',
  },
  endings: {
    hearth: {
      title: 'A Door of Your Own',
      text: 'They build your house before their own, and get the chimney wrong. You mean to leave in spring. Forty springs later you are still meaning to, with a grandchild asleep on the old satchel. Nobody ever builds on the hill.',
    },
    road: {
      title: 'The Road Again',
      text: 'You leave before the village wakes. Tallow tells the story every winter, and gets your name wrong. On his new map Odo draws a small figure at the very edge, walking, and writes beside it: passed through.',
    },
    crown: {
      title: 'Lord of the Ashes',
      text: 'You have the only gold in the valley, so soon you have the valley. They bow very correctly. You build your hall on the warm hill, where the view is best, and wonder why nobody comes to dinner.',
    },
    dawn: {
      title: 'Cold Grass',
      text: 'At sunrise there is frost on the hill for the first time in memory. Pip drives the geese up to graze. You lie down where you began, and this time nobody wakes you.',
    },
  },
};
