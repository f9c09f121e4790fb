import { fantasy as tale } from '../../../shared/content/tales/fantasy.js';
import { retold } from './retold.js';

export const fantasy = retold(tale, {
  focus: 'grit',
  items: {
    shield: 'Oak Shield',
    gauntlet: 'Thorn Glove',
    vial: 'Adder Vial',
    lens: 'Sun Glass',
    charm: 'Lucky Bone',
    cloak: 'Wet Cloak',
    sandals: 'Sandals',
  },
  names: {
    knit: 'take root',
    topple: 'landslide',
    smother: 'bury',
    pop: 'spores',
    inferno: 'dragonfire',
    inhale: 'deep breath',
    sulk: 'sulk',
    lull: 'snore',
    name: 'true name',
  },
  gifts: {
    warden: ['Warden', 'Turns blows back, or stops them dead.'],
    stalker: ['Poacher', 'Poisons, hides, and picks a moment.'],
    kindler: ['Hedge Witch', 'Burns them all, and drinks it back.'],
    'heavy-hand': ['Heavy Hand', 'It is only threshing, with the corn fighting back.'],
    'first-blood': ['Early Bird', 'You stop waiting to be introduced.'],
    'last-stand': ['Cornered Rat', 'You remember the rat in the dairy, and what it did to the dog.'],
    opportunist: ['Bad Manners', 'You were taught not to interrupt. You get over it.'],
    'giant-killer': ['Third Son', 'You know how these stories go, and who wins them.'],
    'cruel-streak': ['Crow Eye', 'You can tell which sheep is sickening.'],
    'tainted-edge': ['Nettle Edge', 'You wipe your blade on something that even the goats leave.'],
    momentum: ['Harvest Song', 'Every verse is a little louder than the last.'],
    'thick-skin': ['Oak Hide', 'By now you are mostly scab.'],
    'back-to-wall': ['Seven Brothers', 'You have eaten at a crowded table before.'],
    poise: ['Maypole Feet', 'You are never quite where you were.'],
    'spiked-guard': ['Hedgehog', 'It knows one thing, but it is a good one.'],
    'coiled-spring': ['Willow Arm', 'The further you bend, the worse for them.'],
    'quick-hands': ['Tavern Hands', 'You can fight without spilling a drop.'],
    'deep-well': ['Deep Well', 'You drop a stone into yourself, and are still listening.'],
    'last-spark': ['Banked Coal', 'There is always one left, under the ash.'],
    relish: ['Tall Tale', 'You are already thinking how you will tell this.'],
    'blood-price': ["Miller's Tithe", 'A little of everything that passes through you stays.'],
    'field-dressing': ['Cobweb and Moss', 'Your grandmother was right, and it is disgusting.'],
    scavenger: ['Gleaner', 'You use everything but the howl.'],
  },
  news: {
    storekeeper: [
      "What I dragged out is what there is, duck, and you can't afford all of it. Buy what suits you, not what shines.",
      'You got my anvil back! There is a Long Sword cooling, and I found more bottles. Prices are the same. So is the fire.',
      "Bridge is open, and I've dug out Gran's axe. No sense saving now, duck. Nobody was ever buried rich and glad of it.",
      "Take what's left, duck. Gran said there would be a night when the hill moved, and not to give credit on it.",
    ],
    hunter: [
      'Gorm. When the tree goes up, his belly shows. Hit hard enough right then, he drops it on his own foot.',
      "Six arrows in the knight, six bent arrows. Poison doesn't bend. Nor fire, nor a bomb. Go round the plate.",
      "She thinks she's safe up there. Isn't. A bomb, a flame, a little poison, and she comes down like washing.",
      'It tells you before it kills you. Keep your best blow for then. Only chance to shut its mouth.',
    ],
    healer: [
      'Those who lived let Gorm swing, child, and kept their guard up. After a wide blow he has to stop and wheeze.',
      'Sir Aldous never could abide being struck while saluting. See to your wounds then. It is all he will allow.',
      'When she breathes in, child, get ready. No guard turns that fire. Hurt her badly as it comes, or be elsewhere.',
      'The old prayer says: cover thy head, and rise again. Guard the worst, child, and carry a feather for the rest.',
    ],
    veteran: [
      'Giants are a matter of patience! Guard the big ones! Hit him while he puffs! And never let him sit and sulk!',
      'Aldous taught me the lunge, and he always overreached! Guard it, then lay in while he totters! Mind his dog!',
      'Dragons! Drink while she climbs! Guard when she dives! Then give her everything while she is on her back!',
      'I do not shout about this one. Its snore takes the heart out of you, unless you guard. And it gets worse. Be quick.',
    ],
    child: [
      "I saw the giant! He was crying. If you hit him REALLY hard when he lifts the tree, he forgets what it's for.",
      "The knight isn't facing us, you know. He's facing the hill. His tin doesn't stop bombs. I only threw a little one.",
      'The dragon moved her eggs out first. Why would a dragon be scared? If you duck when she dives, she falls over.',
      "I TOLD everyone the hill snores. It's in the skipping song: when it says your name, hit it all the same.",
    ],
  },
  monsters: {
    bloater: {
      name: 'puffball',
      entrance: 'rolls onto the path, and starts to swell.',
      portrait: `
    .-''''-.
   ( o  o . )
    '-.__.-'`,
    },
    cinder: {
      name: 'fire newt',
      entrance: 'strolls out of the flames, refreshed.',
      portrait: String.raw`
    ) ( ) (
  (oo)=====~~~
    /\  /\ `,
    },
    crier: {
      name: 'rook',
      entrance: 'looks you over. It has friends.',
      turning: 'It screams for help.',
      portrait: String.raw`
    __
  <(o )\___
    \_||__/>`,
    },
  },
  tells: {
    dive: 'folds her wings',
    rake: 'wheels round, claws out',
    heave: 'turns over in its sleep',
    topple: 'leans, and half the hillside starts to slide',
  },
  bosses: {
    giant: {
      weakness: 'Break his slam with a hard blow, or guard and let him tire.',
      turning: 'He starts to cry, and to use both fists.',
    },
    duellist: {
      weakness: 'Guard his lunge, or use what plate cannot stop.',
      turning: 'He unbuckles his plate, and whistles.',
    },
    flier: {
      weakness: 'Guard her dive, or bring her down from the air.',
      turning: 'Her throat begins to glow.',
    },
    sleeper: {
      weakness: 'Shout down its doom with a great blow, or guard and bear it.',
      turning: 'It tries to think what you are called.',
    },
  },
  sites: {
    wreck: {
      name: 'the mill',
      question:
        "The mill roof is coming down. The miller's boy is under one beam, and the miller's strongbox under another. The miller is pointing at the box.",
      answers: {
        'save-the-trapped': [
          'Lift the beam off the boy',
          'Your hands blister. He weighs less than a sack.',
          "The miller's boy limps, and tells everyone who carried him.",
        ],
        'save-the-strongbox': [
          'Drag out the box',
          'The miller pays you before he thinks to look back.',
          'The mill is rebuilt in stone. There is nobody to leave it to.',
        ],
      },
    },
    shrine: {
      name: 'the shrine',
      question:
        'A wooden saint, worn down to a nose. Everyone who ran past tonight has left her a coin, and some could not spare it.',
      answers: {
        'leave-offering': [
          'Add your own',
          'Nothing happens. You feel it not happening all the way down.',
          'The saint did not burn. She is given a new face, rather like yours.',
        ],
        'take-offerings': [
          'Empty the dish',
          'She has no eyes left, which helps.',
          'People say the saint took their coins and did nothing.',
        ],
      },
    },
    forge: {
      name: 'the smithy',
      question:
        'The smith has one heat left in his coals. "I can mend the village pump, if you will hold it. Or I can put a real edge on that."',
      answers: {
        'mend-the-pump': [
          'Hold the pump',
          'It coughs, spits a frog, and runs.',
          'The pump still has your thumbprint in it.',
        ],
        'hone-your-weapon': [
          'Take the edge',
          'It sings. Behind you, people are passing empty buckets.',
          'Your blade hangs in the inn, which had to be built again.',
        ],
      },
    },
    well: {
      name: 'the holy well',
      question:
        'One bucket is left in the well that closes wounds. An old woman wants it for the thatch, where the fire will cross. She lets you go first.',
      answers: {
        'spare-the-water': [
          'Wet the thatch',
          'The fire comes up to the eaves, and thinks again.',
          'That thatch has put out leaves, and every June it flowers.',
        ],
        'drink-the-water': [
          'Drink it',
          'It tastes of pennies. She goes in to fetch her cat.',
          'The well is dry. An old woman lives in the next valley now.',
        ],
      },
    },
    pedlar: {
      name: 'the pedlar',
      question:
        'A pedlar is stuck in a stile, pack and all, with his back to you. "Twenty for the lot," he calls. "I\'m Bessa\'s cousin, you know. Hello?"',
      answers: {
        'pay-the-pedlar': [
          'Pay, and pull him out',
          'He comes out like a cork, still counting.',
          'The pedlar sells bits of your cloak. He has sold nine cloaks.',
        ],
        'rob-the-pedlar': [
          'Help yourself',
          '"I know those footsteps," he lies. Bessa will not need to.',
          'Bessa still counts your change twice, slowly.',
        ],
      },
    },
    deserter: {
      name: 'the hayrick',
      question:
        'The hayrick sneezes. It is the watchman, who saw the giant coming and did not ring the bell. There is a price on him. He has a sling, and wants another go.',
      answers: {
        'take-him-along': [
          'Give him another go',
          'He is very brave from behind your shield, and always hungry.',
          'The watchman rings the bell for everything now, even weddings.',
        ],
        'turn-him-in': [
          'Call the reeve',
          'He goes quietly. He seems almost rested.',
          'The stocks were the first thing that Tallow rebuilt.',
        ],
      },
    },
    tomb: {
      name: 'the barrow',
      question:
        'The heat has cracked a little barrow. Inside, a king wears an iron ring, and seventeen wounds. It is clear that he won, and that he never once ducked.',
      answers: {
        'close-the-tomb': [
          'Wall him up again',
          'You count the wounds as you work, and learn from each.',
          'Something leaves a very old coin on your step each midwinter.',
        ],
        'rob-the-tomb': [
          'Put on the ring',
          'Ducking suddenly seems beneath you.',
          'The ring will not come off. You get into a lot of arguments.',
        ],
      },
    },
    stray: {
      name: 'the lost granny',
      question:
        'Somebody\'s granny is walking firmly toward the fire, in a hat with one red feather. "I am going home," she says. Her daughter lives an hour the other way.',
      answers: {
        'walk-them-home': [
          'Give her your arm',
          'She calls you Edwin throughout, and makes you take the feather.',
          'To one family you will always be Edwin.',
        ],
        'point-the-way': [
          'Turn her round',
          'She gives you her cordial, and sets off. Mostly the right way.',
          'They found the hat.',
        ],
      },
    },
    lookout: {
      name: 'the bell tower',
      question:
        'From the tower you can see the great ones moving, and how. You can also see carts heading straight for them. The bell would warn the carts, and everything else.',
      answers: {
        'sound-the-alarm': [
          'Ring the bell',
          "The carts turn for Bessa's. In the grass, ears go up.",
          'Four carters stand you a drink a year, on the same night.',
        ],
        'watch-in-silence': [
          'Keep still, and watch',
          'You learn a good deal from what happens to the carts.',
          'You can still draw how a cart comes apart. You try not to.',
        ],
      },
    },
    larder: {
      name: 'the bakehouse',
      question:
        'The fire has baked one last batch, perfectly. It is a feast for one. Or it is a crust each, for all the people who are tearing up their shirts for you.',
      answers: {
        'share-the-food': [
          'Carry it round',
          'Fed hands tie better knots.',
          'Tallow bakes a black loaf once a year, and nobody eats it alone.',
        ],
        'eat-your-fill': [
          'Eat it hot',
          'It is the best bread that you will ever have.',
          'No bread has tasted of much since.',
        ],
      },
    },
  },
});
