import { space as tale } from '../../../shared/content/tales/space.js';
import { retold } from './retold.js';

export const space = retold(tale, {
  focus: 'juice',
  items: {
    shield: 'Hatch Cover',
    gauntlet: 'Live Wire',
    vial: 'Acid Tank',
    lens: 'Booster',
    charm: 'Jump Leads',
    cloak: 'Foil Cape',
  },
  names: {
    knit: 'accrue',
    heave: 'foreclose',
    settle: 'recount',
    topple: 'crash',
    tremor: 'instalments',
    smother: 'small print',
    swell: 'inflate',
    strain: 'overheat',
    bask: 'recharge',
    spit: 'spot weld',
    rake: 'premium',
    riposte: 'Rebound',
    bash: 'Unplug',
    temper: 'Overtime',
    venom: 'Corrode',
    vanish: 'Log Off',
    flurry: 'Spam',
    flare: 'Surge',
    leech: 'Siphon',
    wither: 'Downgrade',
    howl: 'mark-up',
    sip: 'levy',
    flit: 'hover',
    paw: 'reverse',
    bristle: 'alarm',
    swarm: 'itemise',
    pant: 'cool down',
    sulk: 'self-repair',
    salute: 'objection',
    feint: 'loophole',
    reel: 'buffer',
    inhale: 'last bids',
    inferno: 'fire sale',
    lull: 'audit',
    name: 'subtotal',
    doom: 'write-off',
    barbed: 'electrified',
    plated: 'limited',
    mending: 'insured',
    stubborn: 'non-negotiable',
    reckless: 'leveraged',
    wily: 'offshore',
  },
  gifts: {
    warden: ['Rigger', 'Returns blows to sender, or unplugs them.'],
    stalker: ['Saboteur', 'Corrodes, logs off, and picks a moment.'],
    kindler: ['Sparky', 'Shorts them all, and siphons it back.'],
    'heavy-hand': ['Percussive Repair', 'It is in the manual, near the back.'],
    'first-blood': ['Cold Call', 'They are never ready for it.'],
    'last-stand': ['Deadline', 'You have always done your best work at the last minute.'],
    opportunist: ['Unscheduled Works', 'You apologise for any inconvenience.'],
    'giant-killer': ['Escalation', 'You would like to speak to the manager.'],
    'cruel-streak': ['Known Fault', 'You reported it, so you know just where it is.'],
    'tainted-edge': ['Dirty Tools', 'You stop cleaning them. It is a form of protest.'],
    momentum: ['Compound Interest', 'For once it is working for you.'],
    'thick-skin': ['More Tape', 'The suit is now tape, with some suit in it.'],
    'back-to-wall': ['Committee Member', 'You are used to being attacked from all sides.'],
    poise: ['Risk Assessment', 'You fill it in first. Annoyingly, it helps.'],
    'spiked-guard': ['Handling Fee', 'There is now a charge for hitting you.'],
    'coiled-spring': ['Grievance', 'You take it quietly, and write it all down.'],
    'quick-hands': ['Working Lunch', 'You have not used both hands for a meal in years.'],
    'deep-well': ['Second Battery', 'It was in the smoke alarm.'],
    'last-spark': ['Overdraft', 'Nought turns out to be only a guideline.'],
    relish: ['Piece Rate', 'You are paid by the unit.'],
    'blood-price': ['Expenses', 'You keep the receipts, and claim a little back.'],
    'field-dressing': ['Statutory Break', 'You take it after every job. Tomasz would weep.'],
    scavenger: ['Asset Stripper', 'You even take the warning labels.'],
  },
  news: {
    storekeeper: [
      'HELLO, VALUED DEBTOR. Stock is limited and so are you. Please choose items that go with your skills.',
      'POWER RESTORED. Shelves refilled. New in: Ion Lance. You may also like: staying alive.',
      'INJUNCTION LIFTED. Core Drill now in stock. REMINDER: scrip cannot be spent posthumously.',
      'CLEARANCE. Everything must go. I am not permitted to say where.',
    ],
    hunter: [
      "That digger? When the bucket's up you can see the hydraulics. One really good whack and it drops the lot.",
      "Lovely alloy on that lawyer. Don't dent it, go round it. Acid, a surge, a mine. And save me the elbows.",
      "Flying one's held up by one fan and optimism. A mine, a surge, a bit of acid, and down it comes.",
      "Before it writes you off it has to show its working. Hit it with all you've got, and it loses its place.",
    ],
    healer: [
      'The digger overheats after each wide swing. Guard, wait, then operate. Medicine is mostly timing.',
      'Do not hit the lawyer while it is objecting. I have the X-rays. Use that time to take something.',
      'No guard helps with the fire sale. I prescribe hitting it very hard at the time, or being absent.',
      'A write-off is survivable, if guarded. For when it is not, carry a Spare Heart.',
    ],
    veteran: [
      'Comrade, we work to rule. Guard the big swings, strike while it cools, and picket its repairs. Carried.',
      'I have sat across from that lawyer. It always overreaches. Guard the lunge, then negotiate. It brings a junior.',
      'Management is now above us. Take your break while it is up, guard when it dives, and strike when it lands.',
      'Thirty years, and I never met the boss. Guard its audits or lose your juice. And do not let talks drag on.',
    ],
    child: [
      'I can hear the digger thinking. It thinks: I hope nobody hits me hard while my bucket is up.',
      'The lawyer keeps asking somebody for instructions. Its armour does not cover mines. It checked.',
      'The flying one crashes if you guard its dive. Also, your aerial is not for talking to space. It points down.',
      'Something under the hill is counting, and it has got to you. A big enough bang makes it start again.',
    ],
  },
  monsters: {
    bloater: {
      name: 'bubble',
      entrance: 'drifts up. It can only grow, say experts.',
      portrait: `
    .-----.
   (  $ $  )
    '-----'`,
    },
    cinder: {
      name: 'firewall',
      entrance: 'denies you access. Blasts only warm it.',
      portrait: `
   ) ( ) ( )
  [_[o]_[o]_]
  [__]___[__]`,
    },
    crier: {
      name: 'help desk',
      entrance: 'values your call, and may escalate it.',
      turning: 'It copies somebody in.',
      portrait: `
    .-[?]-.
   d( o o )b
   [_______]`,
    },
  },
  tells: {
    rake: "adds a buyer's premium",
    heave: 'calls in the whole loan',
    topple: 'lets the market teeter',
  },
  bosses: {
    giant: {
      weakness: 'Break its slam with a hard blow, or guard and let it overheat.',
      turning: 'It unfolds several smaller diggers.',
    },
    duellist: {
      weakness: 'Guard its lunge, or use what armour does not cover.',
      turning: 'It takes off its jacket, and calls a witness.',
    },
    flier: {
      weakness: 'Guard its dive, or bring it down from the air.',
      turning: 'It announces that everything must go.',
    },
    sleeper: {
      weakness: 'Dispute its write-off with a great blow, or guard and bear it.',
      turning: 'It starts again, in red.',
    },
  },
  sites: {
    wreck: {
      name: 'the pay office',
      question:
        'The pay office is venting. You can force one door before it goes. Behind the left is the petty cash. Behind the right is an intern, unpaid.',
      answers: {
        'save-the-trapped': [
          'Right door',
          'It costs you some skin. He asks if this counts as leave.',
          'The intern runs the moon now, and pays the interns.',
        ],
        'save-the-strongbox': [
          'Left door',
          'It is all there. He had just finished counting it.',
          'The intern was never on the books, so nothing happened.',
        ],
      },
    },
    shrine: {
      name: 'the strike fund',
      question:
        'A jar, bolted to a rock, under a photograph of the first shift. It says FOR WHEN WE ARE READY. It has been filling for sixty years.',
      answers: {
        'leave-offering': [
          'Pay your dues',
          'You stand up straighter, and bang your helmet.',
          'The jar is opened at last. It buys exactly one party.',
        ],
        'take-offerings': [
          'Decide you are ready',
          'The first shift watches you make change.',
          'There is a new jar, with a lock. Nobody says why.',
        ],
      },
    },
    forge: {
      name: 'the workshop',
      question:
        'The printer has toner for one job. Queued: a valve for the sprinklers, to be fitted hot. Also on the menu: Weapon Upgrade (Executive).',
      answers: {
        'mend-the-pump': [
          'Print the valve',
          'It rains in Dome Two. The children think it is a leak.',
          'They run the sprinklers on your birthday.',
        ],
        'hone-your-weapon': [
          'Jump the queue',
          'It jams twice, and comes out with a walnut grip.',
          'The valve is still in the queue. Dome Two is not.',
        ],
      },
    },
    well: {
      name: 'the coolant tank',
      question:
        'One tank of medical coolant. Poured in the trench, it would hold up the fire. Poured in your suit, it would feel like being forgiven.',
      answers: {
        'spare-the-water': [
          'Flood the trench',
          'The fire is placed on hold.',
          'The trench froze. It is now the only rink for eleven light years.',
        ],
        'drink-the-water': [
          'Fill your suit',
          'Oh, that is good. Something behind you goes whump.',
          'You still smell faintly of mint, and people know why.',
        ],
      },
    },
    pedlar: {
      name: 'the little kiosk',
      question:
        'A very small kiosk lies on its back, wheels turning. "HELLO. I AM VEND-10. IT IS MY FIRST DAY." Its hatch has come open.',
      answers: {
        'pay-the-pedlar': [
          'Stand it up, and pay',
          '"MY FIRST SALE," it says, and calls its mother.',
          'VEND-10 has your scrip framed, and blocking its slot.',
        ],
        'rob-the-pedlar': [
          'Reach into the hatch',
          '"IS THIS A SALE?" it asks. It is on the phone to VEND-9.',
          'Every kiosk you meet is out of whatever you wanted.',
        ],
      },
    },
    deserter: {
      name: 'the locker',
      question:
        'In a locker is the clerk who signed for the loan. "It said tick here to continue." There is a reward for him. He has a rivet gun, and would like to help.',
      answers: {
        'take-him-along': [
          'Take him on',
          'He fires from behind you, and invoices for the rivets.',
          'The clerk reads every word of everything. Queues are terrible.',
        ],
        'turn-him-in': [
          'Claim the reward',
          'You tick here to continue.',
          'The clerk is working it off. He has nine trillion to go.',
        ],
      },
    },
    tomb: {
      name: 'the old suit',
      question:
        'The last aerial engineer sits against a rock, still clocked in. Her suit has a chip that turns off the safety limits. You can see that it works.',
      answers: {
        'close-the-tomb': [
          'Clock her out',
          'You read her log to the end. She was good.',
          'Her family gets thirty years of overtime.',
        ],
        'rob-the-tomb': [
          'Take the chip',
          'All your warning lights go out. What a relief.',
          'You keep breaking cups, and not noticing.',
        ],
      },
    },
    stray: {
      name: 'the pensioner',
      question:
        'A retired miner is walking to head office to complain. It is eleven light years. He has sandwiches, and a spare heart that he does not hold with.',
      answers: {
        'walk-them-home': [
          'Walk him home',
          'You hear the whole complaint. He gives you the heart, for listening.',
          'The old miner has complained about you, warmly, in writing.',
        ],
        'point-the-way': [
          'Point at the right star',
          'He thanks you, tips you a patch, and bounds off.',
          'A line of bootprints goes over the horizon, evenly spaced.',
        ],
      },
    },
    lookout: {
      name: 'the relay',
      question:
        "The relay is carrying the machines' own service manuals, slowly. You could use it to warn the supply crawlers instead, but every drone would hear.",
      answers: {
        'sound-the-alarm': [
          'Warn the crawlers',
          'They reach the kiosk. Your call is also important to the drones.',
          'The crawler crews flash their lights whenever you pass.',
        ],
        'watch-in-silence': [
          'Finish the download',
          'Page 90 is very useful. Three dots leave the radar.',
          'The crawlers are listed as running late.',
        ],
      },
    },
    larder: {
      name: 'the boardroom',
      question:
        'A buffet has been kept fresh for ninety years, in case the directors visit. It has real fruit. The people patching you up have never seen any.',
      answers: {
        'share-the-food': [
          'Take it round',
          'Dr Okoro has to be shown how a banana opens.',
          'Somebody kept the pips. There is a tree in Dome One.',
        ],
        'eat-your-fill': [
          'Chair the meeting',
          'The motion is carried, and so is the cheese.',
          'You are the only one who knows what a grape is. It is lonely.',
        ],
      },
    },
  },
});
