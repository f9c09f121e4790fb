const gatekeeper = (name, symbol, more) => ({
  name,
  symbol,
  health: 4,
  power: 1,
  moves: ['lash'],
  summary: 'bars the way',
  greeting: `${name} looks up.`,
  ...more,
});

const option = (label, price, gain) => ({ label, price, gain, text: `You chose ${label}.` });

/** A small pack that has every key for pools, stairs, guardians and dilemmas. */
export const FORKED = {
  game: 'dungeon',
  rules: 'deep',
  words: { foe: 'Imp', foeSound: 'a giggle', casket: 'urn', casketSound: 'a rattle' },
  floors: [
    { name: 'The Hall', arrival: 'A hall.', stairs: 2, map: ['>.&..', '..@..', '..N.>'] },
    {
      name: 'The Larder',
      summary: 'much food',
      arrival: 'A larder.',
      guardian: 'cook',
      stairs: 2,
      families: [3, 2],
      supplies: ['food', 'food'],
      octopods: ['dozer', 'marcher'],
      dilemmas: { count: 1, from: ['pedlar', 'well'] },
    },
    { name: 'The Drain', depth: 2, summary: 'wet', arrival: 'A drain.', map: ['@....', '.....', '....>'] },
    {
      name: 'The Crypt',
      arrival: 'A crypt.',
      families: [2],
      dilemmas: { count: 2, from: ['pedlar', 'well'] },
    },
    { name: 'The Pit', depth: 3, arrival: 'A pit.', guardian: 'cook', map: ['@....', '.....', '....S'] },
  ],
  guardians: {
    cook: gatekeeper('the Cook', 'C', {
      beaten: 'She goes to see to a pan.',
      reward: { food: 3, relic: 'apron', relicChoice: true },
    }),
  },
  bosses: {
    widow: gatekeeper('the Widow', 'S', { warning: 'Someone is knitting.', leaving: 'The wool runs out.' }),
    newt: gatekeeper('King Newt', 'K', {
      summary: 'shrugs off venom',
      effects: [{ on: 'venom-taken', times: 0 }],
      risings: [{ moves: ['crush'], text: 'He grows a new tail.' }],
    }),
  },
  dilemmas: {
    pedlar: {
      name: 'the pedlar',
      text: 'He opens his coat.',
      options: [
        option('Oil', { food: 3 }, { oil: 40 }),
        option('An egg', { oil: 20 }, { recruit: 'emoo', quirk: 'stout' }),
        option('A twin', { health: 4 }, { kin: true }),
        option('A swap', { relic: true }, { relicChoice: true }),
      ],
    },
    well: {
      name: 'the well',
      symbol: 'N',
      text: 'It is deep.',
      options: [option('Lower a friend', { monster: true }, { growth: 5, healing: 2 })],
    },
  },
  relics: {
    apron: { name: 'Apron', lore: 'It is stiff.', isReserved: true, effects: [{ on: 'meal', plus: 1 }] },
  },
};
