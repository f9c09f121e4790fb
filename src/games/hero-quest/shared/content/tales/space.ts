import { SPACE_LANDMARKS } from '../landmarks.js';
import { SPACE_PORTRAITS } from '../portraits.js';
import type { Tale } from '../tale-shape.js';

/** A comedy of debt: machines come to repossess a moon, for a company that nobody has heard from. */
export const space: Tale = {
  summary: 'A mining moon is in debt, and the bailiffs are robots',
  land: 'Arrears Moon',
  accent: 'water',
  ground: {
    open: { name: 'dust', glyph: '·', tone: 'metal' },
    high: { name: 'ridges', glyph: '▲', tone: 'metal' },
    wet: { name: 'craters', glyph: '○', tone: 'water' },
    wild: { name: 'wrecks', glyph: '†', tone: 'earth' },
    fire: { name: 'the fire', glyph: 'x', tone: 'fire' },
  },
  items: {
    dagger: 'Spanner',
    'short-sword': 'Arc Cutter',
    'long-sword': 'Ion Lance',
    'battle-axe': 'Core Drill',
    satchel: 'Cargo Rig',
    sandals: 'Jet Boots',
    breastplate: 'Hardsuit',
    bomb: 'Pulse Mine',
    potion: 'Gel Patch',
    'super-potion': 'Nano Flask',
    'phoenix-down': 'Spare Heart',
  },
  hide: 'coil',
  gold: 'scrip',
  intro: [
    'You are on a hill, fixing an aerial that is not broken, when a fire blooms on the horizon. That was the oxygen farm.',
    'A villager from the domes bounds up. "Help! They are repossessing the AIR. Get to Vega, she tracks everyone\'s suit."',
  ],
  people: {
    mapmaker: {
      name: 'Vega',
      role: 'surveyor',
      news: [
        'The Company says we owe nine trillion. There are forty of us. Here, I have pinged every suit. Somebody will have seen where it parked.',
        'You broke their digger, so they have sent their lawyer. I traced the notice, for fun. It had a lag of no seconds at all.',
        'Now they are auctioning us from the air. Head office is eleven light years off. So how do they answer by return?',
        'Old news just came in: the Company went bust ninety years ago. So who has been sending the bills? And from so close?',
      ],
      asides: [
        'You are here. I am almost never wrong about that.',
        'The wrecks crawl with drones. Good for coils, bad for you.',
      ],
    },
    storekeeper: {
      name: 'VEND-9',
      role: 'kiosk',
      news: [
        'HELLO, VALUED DEBTOR. Coils accepted as scrip. Customers who survived the Repossessor bought: a Cargo Rig, nine Nano Flasks.',
        'POWER RESTORED. New in: Arc Cutter. Cuts steel, glass and legal counsel. You may also like: staying alive.',
        'INJUNCTION LIFTED. Ion Lance and Hardsuit now in stock. Rated five stars by the next of kin.',
        'CLEARANCE. Core Drill, Jet Boots. Often bought with a Hardsuit and three Spare Hearts. I am not permitted to say why.',
      ],
      asides: [
        'YOUR CUSTOM IS IMPORTANT TO ME. It really is. Nobody else comes.',
        'PLEASE DO NOT SHAKE THE KIOSK.',
      ],
    },
    hunter: {
      name: 'Jinx',
      role: 'scrapper',
      news: [
        "That digger? Can't miss it, can't dent it much. You just have to still be there at the end. Nine Nano Flasks, easy.",
        "Lovely alloy on that lawyer. Spanner won't mark it. Get an Arc Cutter, and save me the elbows.",
        'Flying one wants an Ion Lance and a Hardsuit. Bottoms out after every dive, cheap suspension. Hit it then.',
        'I dug for scrap under your aerial once. The hole healed. You would have to drill it every second, on Jet Boots.',
      ],
      asides: ['You using all of that suit?', "It's not stealing if it's still smoking."],
    },
    healer: {
      name: 'Dr Okoro',
      role: 'medic',
      news: [
        'I ran your chances against the digger. With six Nano Flasks, none. With nine, excellent. Medicine is mostly counting.',
        'The lawyer has served four people. Two may walk again. I prescribe an Arc Cutter, with Nano Flasks as needed.',
        'For exhaust burns, apply a Hardsuit beforehand. For the cause, apply an Ion Lance.',
        'The last aerial engineer came back with three death certificates. Take three Spare Hearts, and a Hardsuit.',
      ],
      asides: ['Breathe in. Not that much, it is metered.', 'No charge. I like to annoy the accounts.'],
    },
    veteran: {
      name: 'Big Tomasz',
      role: 'union rep',
      news: [
        'Comrade, the motion is one Cargo Rig and nine Nano Flasks, each taken only when the next hit would finish you. Carried.',
        'I have sat across from that lawyer. It always overreaches. Guard the lunge, then negotiate with an Arc Cutter.',
        'Management is now literally above us. Take your break while it is up, and strike when it lands. Ion Lance, Hardsuit.',
        'Thirty years, and I never met the boss. If I did, I would bring the drill, the boots, the suit and three hearts.',
      ],
      asides: ['Have you had your statutory break?', 'One out, all out. Except airlocks.'],
    },
    child: {
      name: 'Moth',
      role: 'radio kid',
      news: [
        'I can hear the digger thinking. It thinks it can outlast anyone with less than nine Nano Flasks. It is a bit smug.',
        'The lawyer keeps asking somebody for instructions. It is scared of Arc Cutters. And of the somebody.',
        'The flying one hates Ion Lances and Hardsuits. Also, your aerial is not for talking to space. It points down.',
        'Something under the hill is counting, and it has just got to you. It has you down for three deaths.',
      ],
      asides: [
        'Shh. Channel six is humming again.',
        'I was born here, so I owe the most. Mum says it is an honour.',
      ],
    },
  },
  shortages: {
    1: 'The Repossessor has taken the power for the printer.',
    2: 'Counsel has an injunction on that shelf.',
    3: 'The Auctioneer has it listed as lot 114.',
  },
  questions: {
    hunter:
      'Found a baby drone, still beeping. Fifteen scrip in parts. Or I flip its chip and it jams the others for you. Well?',
    healer:
      "Dome Three cannot pay for air this week. Sign over ten scrip from each big machine, and I will unlock your suit's first aid.",
    veteran:
      'We have one transmitter. It can keep drones off the walkways, or call the rich ones in on top of the domes. How do you vote?',
  },
  answers: {
    'free-companion': {
      label: 'Flip its chip',
      reply: 'It reboots, invoices you for nothing, and follows you about.',
    },
    'sell-companion': { label: 'Strip it for parts', reply: 'The beeping stops. It was mostly screws.' },
    'pledge-share': {
      label: 'Sign for their air',
      reply: 'Across the dust, the fans of Dome Three start to turn.',
    },
    'keep-share': {
      label: 'Decline to sign',
      reply: 'She radios Dome Three, and advises them to lie still.',
    },
    'light-beacons': {
      label: 'Clear the walkways',
      reply: 'Carried. For the first time in weeks, children play outside.',
    },
    'lay-bait': {
      label: 'Call them in',
      reply: 'Carried, with abstentions. The domes turn off their lights.',
    },
  },
  legacies: {
    'free-companion': 'The drone still follows you. It has put in for a pension.',
    'sell-companion': 'You find one of its screws in your pocket, and cannot throw it away.',
    'pledge-share': 'Dome Three names a fan after you. It is the loud one.',
    'keep-share': 'Dome Three got through the week. They do not return your calls.',
    'light-beacons': 'The children have chalked the walkways from dome to dome.',
    'lay-bait': 'The domes are patched. The minutes record who voted how.',
  },
  foes: {
    prowler: { name: 'meter bot', entrance: 'trundles up to take a reading.' },
    darter: { name: 'memo drone', entrance: 'arrives, marked urgent.' },
    brute: { name: 'forklift', entrance: 'decides that you are freight.' },
    shell: { name: 'strongbox', entrance: 'gets up on its little legs.' },
    stinger: { name: 'late fee', entrance: 'appears from nowhere, and starts to grow.' },
    giant: {
      name: 'the Repossessor',
      entrance:
        'Six storeys of digger reverse toward you, beeping. "THIS GROUND IS NOT YOURS. PLEASE STEP OFF IT."',
      return: '"THIS IS YOUR SECOND FINAL NOTICE."',
      weakness:
        'It is too big to miss and slow to break. Lasting that long takes a Cargo Rig and nine Nano Flasks.',
      bloodied: '"DAMAGE TO THIS UNIT WILL BE ADDED TO YOUR BILL."',
      lastWord: '"HOW DID WE DO TODAY?" it asks, and falls over.',
    },
    duellist: {
      name: 'Counsel',
      entrance:
        'A thin machine in a chrome suit uncaps a pen as long as your leg. "Without prejudice," it says.',
      return: '"Further to our last meeting," says Counsel.',
      weakness:
        'Its case is airtight to anything less than an Arc Cutter. Guard against its lunge, and it will stagger.',
      bloodied: '"My client," says Counsel, sparking, "is prepared to settle."',
      lastWord: '"I never actually met the client," it whispers.',
    },
    flier: {
      name: 'the Auctioneer',
      entrance:
        'A gunship drops out of the stars, talking very fast. "Lot one, a moon, some wear, who will start me?"',
      return: '"Back by popular demand, lot two, one engineer!"',
      weakness:
        'Its hull needs an Ion Lance, and its exhaust a Hardsuit. It is out of reach aloft, and wide open when it lands.',
      bloodied: '"Half an auctioneer! Do I hear a quarter?"',
      lastWord: '"Going," it says. "Going."',
    },
    sleeper: {
      name: 'the Ledger',
      entrance:
        'The hill slides open under your aerial. The Ledger has been adding, alone, for ninety years. "AH," it says. "THE REMAINDER."',
      return: '"BROUGHT FORWARD," says the Ledger.',
      weakness:
        'It compounds unless hit every turn, and kills three times. Bring drill, boots, suit and three Spare Hearts.',
      bloodied: '"THAT DOES NOT ADD UP," says the Ledger, and sounds hopeful.',
      lastWord: '"ZERO," says the Ledger. "OH. HOW RESTFUL."',
    },
  },
  portraits: SPACE_PORTRAITS,
  landmarks: SPACE_LANDMARKS,
  tells: {
    sweep: 'applies a surcharge',
    slam: 'hoists its bucket, beeping',
    lunge: 'lines up for a lunge',
    reel: 'is buffering, open to a double blow',
    soar: 'raises the bidding, out of reach',
    dive: 'brings the hammer down',
    sprawl: 'bottoms out, open to a double blow',
    doom: 'prepares to write you off',
    feed: 'accrues interest',
  },
  revival: 'You die. A Spare Heart clears its throat, and you get up.',
  death: 'Your suit notes the time, and bills your estate.',
  homecoming: {
    label: 'Join the party',
    scene:
      'The whole colony comes out with the good oxygen. Nobody is left to collect a thing, and there is a bunk with your name on it. Under the music, the kiosk quietly prints one more bill. It is dated tomorrow.',
    rest: 'Hit your bunk',
    continue: 'Read the bill',
    vigil: 'It is for three machines, and it is addressed to you. The sender has a local number.',
  },
  endings: {
    hearth: {
      title: 'Paid in Kind',
      text: 'The moon votes to own itself. You try to buy a drink for the rest of your life, and never once succeed. A bill still comes every month. The school uses the backs for drawing.',
    },
    road: {
      title: 'Job Closed',
      text: 'You catch the next ore barge out. Your timesheet says: aerial, no fault found; other duties, three. It is returned, because you have used the wrong form.',
    },
    crown: {
      title: 'Under New Management',
      text: 'Someone has to hold the debt, and you happen to have the scrip. You only raise the price of air a little. One day you order a digger, just to remind people, and it comes with a familiar beep.',
    },
    dawn: {
      title: 'Nothing Owing',
      text: 'Every meter on the moon rolls back to nought. Forty people take a deep breath, and then, because they can, another. You climb the hill and fix the aerial. It gets music.',
    },
  },
};
