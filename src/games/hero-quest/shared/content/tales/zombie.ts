import { ZOMBIE_LANDMARKS } from '../landmarks.js';
import { ZOMBIE_PORTRAITS } from '../portraits.js';
import type { Tale } from '../tale-shape.js';

/** An elegy: the dead still do their jobs, and the living still listen to the radio. */
export const zombie: Tale = {
  summary: 'An emptied city, where the dead are people you knew',
  land: 'Port Mercy',
  accent: 'fire',
  ground: {
    open: { name: 'streets', glyph: '·', tone: 'metal' },
    high: { name: 'rubble', glyph: '▲', tone: 'earth' },
    wet: { name: 'floods', glyph: '≈', tone: 'water' },
    wild: { name: 'flats', glyph: '■', tone: 'earth' },
    fire: { name: 'the fire', glyph: 'x', tone: 'fire' },
  },
  items: {
    dagger: 'Penknife',
    'short-sword': 'Crowbar',
    'long-sword': 'Machete',
    'battle-axe': 'Fire Axe',
    satchel: 'Rucksack',
    sandals: 'Running Shoes',
    breastplate: 'Stab Vest',
    bomb: 'Petrol Bomb',
    potion: 'Gauze Roll',
    'super-potion': 'Trauma Kit',
    'phoenix-down': 'Serum Shot',
  },
  hide: 'tin',
  gold: 'fuel',
  intro: [
    'Day 212. From the hill under the radio mast you see a fire, far off, in a city where you thought nobody was left to light one.',
    'A woman from the allotment village stumbles up. "Please help. Something came through our wall. Find Arthur."',
  ],
  people: {
    mapmaker: {
      name: 'Arthur',
      role: 'postman',
      news: [
        'Nine thousand doors on my round, and five that still open. I will write them down for you. Ask any of them about the Foreman.',
        'He built that wall, you know, before. Now the Sergeant has shut the high street. I still have a birthday card for her.',
        'The bells have started at St Anne. Odd thing: whichever street the radio says is safe, that is where they all go next.',
        'That nice man on the radio, who tells us where to shelter. I delivered his death notice myself. In March.',
      ],
      asides: [
        'I still do the round. It keeps the legs honest.',
        'Keep out of the flats, unless you are after tins. Everyone is home.',
      ],
    },
    storekeeper: {
      name: 'Mrs Patel',
      role: 'shopkeeper',
      news: [
        'We never closed for snow and we are not closing for this. Tins or fuel, all one. For the Foreman, a Rucksack and nine Trauma Kits.',
        "I got into the builders' yard. Take a Crowbar, dear. That penknife will not open a riot helmet.",
        "High street is clear, so: one Machete, one Stab Vest. My son's size. No, take it. It should be worn.",
        'A Fire Axe, and Running Shoes. If you are not sleeping either, take both, and the vest, and three Serum Shots.',
      ],
      asides: [
        'Only two schoolchildren at a time. I leave the sign up.',
        'Have you eaten? You have not eaten.',
      ],
    },
    hunter: {
      name: 'Dee',
      role: 'scavenger',
      news: [
        "The Foreman doesn't dodge and he doesn't stop. I went in with six Trauma Kits and a brother. Take nine.",
        "She's in full riot gear. Crowbar or don't bother. She still charges by the manual, so brace for it.",
        "Thing in the belfry's gone hard as rope. Machete, Stab Vest. Wait for it to hit the floor.",
        'I cut the cable to that mast in June. It grew back while I watched. You would need an axe, and never to pause.',
      ],
      asides: ["Don't tell me your name. It's easier.", "If one's got its back to you, just go. No shame."],
    },
    healer: {
      name: 'Noor',
      role: 'vet',
      news: [
        'I did spaniels, before. But I can count wounds: the Foreman is nine Trauma Kits. Do not open one until you must.',
        'The Sergeant carried me out of the surgery on day one. Use a Crowbar, take Trauma Kits, and please be quick.',
        'It drops on people from forty feet. A Stab Vest halves what I have to sew. A Machete means I can stop.',
        'People who climb to the mast just stop, like a watch. One got up twice. Take three Serum Shots and the vest.',
      ],
      asides: [
        'Good. Who is a brave... sorry. Habit.',
        'Come back whenever it hurts. It is nice to mend something.',
      ],
    },
    veteran: {
      name: 'Mr Lyle',
      role: 'headmaster',
      news: [
        'Dennis Pratt, Foreman. Slow, thorough, never absent. One Rucksack and nine Trauma Kits. Show your working.',
        'Carol Finch, Sergeant. Captain of hockey; always overcommitted. Guard her lunge and answer with a Crowbar.',
        'Peter Moss, Bellringer. Forever climbing things. Wear a Stab Vest while he is up, and use a Machete when he is down.',
        'There was a boy who only wanted to be listened to. Axe, shoes, vest, three Serum Shots. I ought to have listened.',
      ],
      asides: [
        'Walk, do not run. No: on reflection, run.',
        'I take the register each morning. It does not take long.',
      ],
    },
    child: {
      name: 'Button',
      role: 'lookout',
      news: [
        'I saw the big man from my roof. You need nine of the green boxes. I am not supposed to be on the roof.',
        'The police lady needs a Crowbar. She tilts her head when the radio is on. They all do.',
        'The bell one needs the big knife and the vest. The radio man said goodnight to me. He said my real name.',
        'I took the batteries out and he is still talking. He says he will say your name three times.',
      ],
      asides: ['I am seven and three quarters. I kept counting.', 'Mum said wait here. So I am.'],
    },
  },
  shortages: {
    1: "It is in the builders' yard, and so is the Foreman.",
    2: 'The Sergeant has the high street cordoned off.',
    3: 'The fire station is right under the belfry.',
  },
  questions: {
    hunter:
      "There's a dog shut in that car. The barge men pay fifteen fuel for a dog, don't ask. Or he's yours, and he'll draw them off you.",
    healer:
      'The incubator runs on fuel. Promise me ten from each big one you put down, and I will teach you to stitch yourself.',
    veteran:
      'The school alarm still works. It can draw them away from the streets, or draw the well-stocked ones in among us. Choose.',
  },
  answers: {
    'free-companion': {
      label: 'Break the window',
      reply: 'His tag says Biscuit. He leans his whole weight on your leg.',
    },
    'sell-companion': { label: 'Tell the barge men', reply: 'He wags all the way to the river.' },
    'pledge-share': {
      label: 'Promise the fuel',
      reply: 'In the back room, something very small goes on breathing.',
    },
    'keep-share': {
      label: 'Keep the fuel',
      reply: 'Noor says she understands, and goes to find more blankets.',
    },
    'light-beacons': {
      label: 'Draw them away',
      reply: 'The bell rings, and from all over the city they go to school.',
    },
    'lay-bait': { label: 'Draw them in', reply: 'They come with their shopping. Nobody sleeps that night.' },
  },
  legacies: {
    'free-companion': 'Biscuit sleeps across your feet, and growls at the radio.',
    'sell-companion': 'Some nights a dog barks on the river, and you do not look.',
    'pledge-share': 'The baby lives. She is loud, and nobody shushes her.',
    'keep-share': 'Noor has cleaned the incubator and put it away.',
    'light-beacons': 'The school is still full. Nobody goes down that road.',
    'lay-bait': 'The shelves are full, and the register has three names fewer.',
  },
  foes: {
    prowler: { name: 'shambler', entrance: 'looks up from a bus stop.' },
    darter: { name: 'stray', entrance: 'bolts from under a van, trailing its lead.' },
    brute: { name: 'bouncer', entrance: 'fills a doorway. You are not on the list.' },
    shell: { name: 'riot cop', entrance: 'scrapes along the wall, visor down.' },
    stinger: { name: 'screamer', entrance: 'sees you, empty-handed, and draws breath.' },
    giant: {
      name: 'the Foreman',
      entrance:
        'He has swollen to fill the yard, but the hard hat still says DENNIS. He picks up his hammer and checks his watch.',
      return: 'The Foreman taps his watch. You are late back.',
      weakness:
        'You cannot miss him, and he hardly feels it. To last, you need a Rucksack and nine Trauma Kits.',
      bloodied: 'A flask of tea falls from his pocket. He looks at it.',
      lastWord: 'He takes off his hat. "Knocking off," he says.',
    },
    duellist: {
      name: 'the Sergeant',
      entrance:
        'One officer still holds the line, in a row of empty shields. "Stay," she rasps, "in your homes."',
      return: '"Move," says the Sergeant. "Along."',
      weakness: 'Her gear stops anything less than a Crowbar. Guard against her lunge, and she will stagger.',
      bloodied: 'She thumbs her radio. "Backup," she says. "Anyone."',
      lastWord: '"Did they," she asks, "get out?" You say yes.',
    },
    flier: {
      name: 'the Bellringer',
      entrance:
        'The bells stop. Something with very long arms comes down the rope head first, humming a wedding.',
      return: 'High in the dark, the humming starts again.',
      weakness:
        'Only a Machete cuts him, and only a Stab Vest bears his drop. He is out of reach on the rope, and open when he lands.',
      bloodied: 'The humming falters, and starts again from the top.',
      lastWord: '"Only rang," he sighs, "to drown him out."',
    },
    sleeper: {
      name: 'the Announcer',
      entrance:
        'He has grown up through the mast like ivy. "And we have a caller," says the Announcer, in the voice you fall asleep to.',
      return: '"Welcome back," says the Announcer. "You never really left."',
      weakness:
        'He mends unless cut every turn, and kills three times. Bring axe, shoes, vest and three Serum Shots.',
      bloodied: '"Do stay with us," says the Announcer. "Please. Do stay."',
      lastWord: '"Was anyone," he says, "listening?" Then static.',
    },
  },
  portraits: ZOMBIE_PORTRAITS,
  landmarks: ZOMBIE_LANDMARKS,
  tells: {
    sweep: 'works up to a frenzy',
    slam: 'raises the hammer in both hands',
    lunge: 'drops a shoulder to lunge',
    reel: 'stumbles, open to a double blow',
    soar: 'swarms up the rope, out of reach',
    dive: 'lets go of the rope',
    sprawl: 'lies in a heap, open to a double blow',
    doom: 'turns to the list of the dead, and finds you',
    feed: 'fills the silence',
  },
  revival: 'Your heart stops. The serum kicks it, and you get up, still you.',
  death: 'It stops hurting. After a while, you get up and join the others.',
  homecoming: {
    label: 'Wait for the others',
    scene:
      "They come out one by one and stand in the quiet. Mrs Patel opens the peaches she was saving. There is a camp bed, with a real pillow. In the corner the radio murmurs tomorrow's safe street. It is this one.",
    rest: 'Get some sleep',
    continue: 'Take the watch',
    vigil: 'You sit up by the door. Long after midnight, you notice that the radio is not plugged in.',
  },
  endings: {
    hearth: {
      title: 'Day One',
      text: 'In spring there are beans on the high street, and nineteen names on the register. Arthur brings you a letter, from next door, just so that you have one. You move house often, and stop counting the days.',
    },
    road: {
      title: 'Day 213',
      text: 'You leave by the ring road before anyone can thank you. From the flyover you look back, and there is one thread of cooking smoke. There are other cities. Some of them may have a fire.',
    },
    crown: {
      title: 'The Top Floor',
      text: 'You have the fuel, so you have the tower, and the only lit window in Port Mercy. The others stop calling. It is warm, and there are tins for years. In the evenings you listen to the radio.',
    },
    dawn: {
      title: 'Dead Air',
      text: 'All over the city the dead stop, put down their shopping, and lie down. The sun comes up on the hill. It is so quiet that Button asks what that noise is, and you tell her: birds.',
    },
  },
};
