import { zombie as tale } from '../../../shared/content/tales/zombie.js';
import { retold } from './retold.js';

export const zombie = retold(tale, {
  focus: 'nerve',
  items: {
    shield: 'Bin Lid',
    gauntlet: 'Barbed Wire',
    vial: 'Bleach',
    lens: 'Meths',
    charm: 'Old Photo',
    cloak: 'Wet Blanket',
    sandals: 'Trainers',
  },
  names: {
    knit: 'interval',
    heave: 'headlines',
    settle: 'dead air',
    topple: 'feedback',
    tremor: 'the pips',
    smother: 'static',
    pop: 'burst',
    bask: 'smoulder',
    spit: 'grab',
    rake: 'swing',
    riposte: 'Shove',
    bash: 'Floor',
    temper: 'See Red',
    venom: 'Dose',
    vanish: 'Play Dead',
    flurry: 'Frenzy',
    flare: 'Torch',
    leech: 'Cauterise',
    wither: 'Hamstring',
    howl: 'moan',
    sip: 'stare',
    flit: 'dart',
    paw: 'square up',
    bristle: 'spikes',
    swarm: 'flail',
    pant: 'breather',
    sulk: 'tea break',
    salute: 'caution',
    soar: 'climb',
    dive: 'drop',
    inhale: 'haul',
    inferno: 'full peal',
    lull: 'request',
    name: 'dedication',
    doom: 'sign-off',
    barbed: 'full of glass',
    plated: 'leathery',
    mending: 'still growing',
    stubborn: 'past feeling',
    reckless: 'coming apart',
    wily: 'half awake',
  },
  gifts: {
    warden: ['Doorman', 'Shoves them back, or puts them down.'],
    stalker: ['Chemist', 'Doses them, plays dead, and waits.'],
    kindler: ['Firebug', 'Burns them all, and seals the wounds.'],
    'heavy-hand': ['Follow Through', 'You have stopped pulling back at the last moment.'],
    'first-blood': ['No Hello', 'It is easier before you see who it was.'],
    'last-stand': ['Not Today', 'You have said it 212 times, and been right.'],
    opportunist: ['While They Stare', 'Sometimes they stop, as if remembering. That is when.'],
    'giant-killer': ['Nothing Personal', 'You knew them all. You know where they were stiff.'],
    'cruel-streak': ['Bedside Manner', 'You can tell when it is nearly time.'],
    'tainted-edge': ['Under the Sink', 'Keep out of reach of children, it says.'],
    momentum: ['Counting', 'You count the blows aloud. It keeps other things out.'],
    'thick-skin': ['Magazines', 'Taped round each arm. You have read them all anyway.'],
    'back-to-wall': ['Rush Hour', 'You did this every morning, with a coffee.'],
    poise: ['Steady Breath', 'In for four, out for four. Somebody taught you that.'],
    'spiked-guard': ['Carpet Tacks', 'You were going to do the stairs.'],
    'coiled-spring': ['Bottled Up', 'People always said that it would come out somehow.'],
    'quick-hands': ['One-Handed', 'You learnt it with a baby on your hip.'],
    'deep-well': ['A Good Day', 'You keep one by, and go over it when you need to.'],
    'last-spark': ['Running on Empty', 'The light has been on since April.'],
    relish: ['Small Mercies', 'That is one more who can stop now.'],
    'blood-price': ['Still Here', 'It is terrible how alive it makes you feel.'],
    'field-dressing': ['First Aider', 'A two-day course. You went for the sandwiches.'],
    scavenger: ['Coat Pockets', 'You take the tins, and put the photographs back.'],
  },
  news: {
    storekeeper: [
      'We never closed for snow and we are not closing for this. It is only what you see, dear, so take what suits you.',
      "I got into the builders' yard, and filled the shelves. There is a Machete. I have wiped it.",
      'High street is clear, so there is a Fire Axe. Do not save your fuel, dear. My son was saving his.',
      'If you are not sleeping either, take what is left. I should like to have sold out, once.',
    ],
    hunter: [
      'When the Foreman lifts the hammer, hit him with everything. He drops it. My brother nearly managed.',
      "She's in full riot gear, so don't bother knocking. Fire gets in. So does poison. So does a bottle.",
      "Thing in the belfry thinks the rope's safe. Burn it, bomb it or poison it up there, and it lets go.",
      'He reads a dedication first. Then you get one turn to cut him off. Have something big left.',
    ],
    healer: [
      'The Foreman has to get his breath after a wide swing. Keep your guard up and wait. Like with a horse.',
      'The Sergeant carried me out on day one. Do not touch her while she cautions you. See to yourself then.',
      'When he hauls on the big bell, covering up is no good. Hurt him badly before it rings, or be gone.',
      'People who climb to the mast just stop. One covered her ears, and lasted. One had a Serum Shot.',
    ],
    veteran: [
      'Dennis Pratt, Foreman. Slow, thorough. Guard the big swings, answer while he rests, and interrupt his tea.',
      'Carol Finch, Sergeant. Captain of hockey; always overcommitted. Guard her lunge. She will send for a friend.',
      'Peter Moss, Bellringer. Forever climbing things. Guard when he drops, and correct him while he is down.',
      'There was a boy who only wanted to be listened to. Guard, or he saps your nerve. Do not let him go on.',
    ],
    child: [
      'I saw the big man from my roof. A wall fell on him when his hammer was up, and he went all wobbly.',
      'The police lady tilts her head when the radio is on. They all do. Her helmet does not work on fire.',
      'If you curl up when the bell one jumps, he lands wrong. The radio man said goodnight. He said my real name.',
      'I took the batteries out and he is still talking. He stopped once, when I threw it really hard.',
    ],
  },
  asides: {
    healer: [
      'Good. Who is a brave... sorry. Habit.',
      'It is nice to mend something. I wish I had more thread.',
    ],
  },
  monsters: {
    bloater: {
      name: 'swimmer',
      entrance: 'has been in the canal since May, and is still swelling.',
      portrait: String.raw`
     (x x)
   (       )
    (_/ \_)`,
    },
    cinder: {
      name: 'fireman',
      entrance: 'walks out of the blaze. His coat still works.',
      portrait: String.raw`
    _/^\_
    (o x)--,
    /|=|\ `,
    },
    crier: {
      name: 'neighbour',
      entrance: 'twitches a curtain. She knows everybody.',
      turning: 'She calls the dog in.',
      portrait: String.raw`
  |) @@@ (|
  |)(o o)(|
  |__/|\__|`,
    },
  },
  tells: {
    rake: 'swings out wide on the rope',
    heave: 'shuffles his papers for the news',
    topple: 'leans in, far too close to the microphone',
  },
  bosses: {
    giant: {
      weakness: 'Break his slam with a hard blow, or guard and let him tire.',
      turning: 'Then he goes on to overtime.',
    },
    duellist: {
      weakness: 'Guard her lunge, or use what riot gear cannot stop.',
      turning: 'She drops her shield. Somebody comes.',
    },
    flier: {
      weakness: 'Guard his drop, or bring him down off the rope.',
      turning: 'He reaches for the biggest bell.',
    },
    sleeper: {
      weakness: 'Cut off his last word with a great blow, or guard and bear it.',
      turning: 'He turns himself up.',
    },
  },
  sites: {
    wreck: {
      name: 'the garage',
      question:
        'The garage roof is sagging. There are two full cans by the door. From the inspection pit, further in, someone says hello. They do not say hello.',
      answers: {
        'save-the-trapped': [
          'Go in',
          'Her name is Joan. She apologises for your arm.',
          'Joan has got a bus going. It runs on Thursdays.',
        ],
        'save-the-strongbox': [
          'Take the cans',
          'It says hello once more, politely.',
          'You cannot answer when people say hello.',
        ],
      },
    },
    shrine: {
      name: 'the railings',
      question:
        'The station railings are covered in photographs. Under each is a jar of fuel with a wick in it. Somebody has been keeping them all alight.',
      answers: {
        'leave-offering': [
          'Light one of your own',
          'You had not said the name aloud since spring.',
          'Your jar is still lit. You never find out who fills it.',
        ],
        'take-offerings': [
          'Pour them into your can',
          'It takes a while. You do it in the dark, by the end.',
          'The photographs have blown away. Nobody came back to them.',
        ],
      },
    },
    forge: {
      name: 'the shed',
      question:
        'A tidy shed, with every tool drawn round, and a few minutes left in the generator. He was halfway through mending a fire pump. There is also a grindstone.',
      answers: {
        'mend-the-pump': [
          'Finish his pump',
          'He had laid the parts out in order, for whoever came.',
          'The pump waters the beans. You hung his tools back up.',
        ],
        'hone-your-weapon': [
          'Use the grindstone',
          'The light browns, and goes. It is very sharp.',
          'The shed burned, with the pump still on the bench.',
        ],
      },
    },
    well: {
      name: 'the water tank',
      question:
        'A roof tank, full of clean rain, and warm from the fire. You could let it down into the street. You have not washed your wounds in a month.',
      answers: {
        'spare-the-water': [
          'Open the valve',
          'For a minute it smells like any wet evening.',
          'One side of Albert Road is still standing.',
        ],
        'drink-the-water': [
          'Get in',
          'You lie and watch the sparks go over.',
          'Albert Road is gone. It was a wonderful bath.',
        ],
      },
    },
    pedlar: {
      name: 'the honesty box',
      question:
        "A table at a gate, with a kit in a bag, and a card in Mrs Patel's writing: 20 PLEASE, WE ARE STILL PEOPLE. Nobody is about.",
      answers: {
        'pay-the-pedlar': [
          'Leave twenty',
          'You write thank you on the card, under two others.',
          'There are tables at a lot of gates now.',
        ],
        'rob-the-pedlar': [
          'Just take it',
          'A curtain moves, across the road.',
          'Mrs Patel has taken the table in.',
        ],
      },
    },
    deserter: {
      name: 'the phone box',
      question:
        'The boy who left the gate open is living in a phone box. The allotments will pay to have him back, and not kindly. He has a bag of half bricks.',
      answers: {
        'take-him-along': [
          'Tell him to keep up',
          'He throws well, if you stand in front. He eats like a boy.',
          'He checks the gate eleven times a night. People let him.',
        ],
        'turn-him-in': [
          'Walk him back',
          'He asks if you think they are still cross.',
          'The allotments do not talk about it. The gate stays shut.',
        ],
      },
    },
    tomb: {
      name: 'the ambulance',
      question:
        'A paramedic lies in the back, properly dead. She kept going for nine days on the pills in her hand. Her notes get braver, and then worse.',
      answers: {
        'close-the-tomb': [
          'Bury her, and read them',
          'Day four is all about where to hit.',
          'Noor teaches from her notes, up to day six.',
        ],
        'rob-the-tomb': [
          'Take the pills',
          'Nothing hurts. Nothing seems likely to.',
          'You have four left. You count them a good deal.',
        ],
      },
    },
    stray: {
      name: 'the bus stop',
      question:
        'An old man is waiting for the 14, to take his wife her medicine. He is alive. He asks if you know why it is so late.',
      answers: {
        'walk-them-home': [
          'Say you will walk with him',
          'At the house he remembers. He gives you the medicine.',
          'He lives at the shop now. Some days he asks about the 14.',
        ],
        'point-the-way': [
          'Say it will be along soon',
          'He thanks you, and gives you something for that cut.',
          'You take the long way round, to miss the bus stop.',
        ],
      },
    },
    lookout: {
      name: 'the car park',
      question:
        'From the top deck you can see the big ones, and learn their habits. Below, a family is pushing a trolley the wrong way. There is a car with a horn.',
      answers: {
        'sound-the-alarm': [
          'Lean on the horn',
          'They turn toward the shop. Every other head turns too.',
          'The family has the flat over the shop. They kept the trolley.',
        ],
        'watch-in-silence': [
          'Stay low, and watch',
          'He leads with the left. It takes three goes to be sure.',
          'There is a trolley on Dock Street that nobody moves.',
        ],
      },
    },
    larder: {
      name: 'the laid table',
      question:
        'A table is laid for a birthday, all from tins, all still sealed. It would be one real meal. Or it would be a little for everyone who has been stitching you up.',
      answers: {
        'share-the-food': [
          'Take it to the others',
          'Button gets the candle.',
          'Everyone has the same birthday now. It saves on candles.',
        ],
        'eat-your-fill': [
          'Sit down',
          'You wear the paper hat. It seems rude not to.',
          'You never learn whose birthday it was.',
        ],
      },
    },
  },
});
