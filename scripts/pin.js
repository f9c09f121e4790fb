// Pins the games of a built checkout: node scripts/pin.js CHECKOUT [classic|deep|packs|adventures] > test/fixtures/pinned/NAME.json
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import {
  digestOf,
  factsOf,
  learnShape,
  MARK_LENGTH,
  packChoices,
  withShippedPack,
} from '../test/support/pinning.js';

const { simulate, startGame } = createRequire(import.meta.url)(resolve(process.argv[2], 'dist'));

/** How often each player takes a random choice in place of the hint. Slips reach what neither pure one does. */
const PLAYERS = { best: 0, random: 1, erratic: 0.15 };
const deep = (...variants) => variants.map((options) => ({ rules: 'deep', ...options }));
/** Each pack takes a run of three games, so that every player plays it. */
const inThrees = (variants) => variants.flatMap((variant) => [variant, variant, variant]);
const packs = (levels, ...ids) =>
  inThrees(levels.flatMap((level) => ids.map((pack) => ({ pack, ...level }))));
const LEVELS = [1, 2, 3, 4, 5].map((difficulty) => ({ difficulty }));
/** How many games of each mode are pinned, and the options that they take by turns. */
const PLANS = {
  classic: {
    gamesEach: 120,
    variants: {
      'monster-run': [{}, {}, {}, { board: 'Sp3c3p3c2211F' }],
      'hero-quest': [{}, { setting: 'space' }, {}, { setting: 'zombie' }],
      dungeon: [{}],
    },
  },
  deep: {
    gamesEach: 30,
    variants: {
      'monster-run': deep({}),
      'hero-quest': deep(...LEVELS, { setting: 'space' }, { setting: 'zombie' }),
      dungeon: deep(...LEVELS),
    },
  },
  packs: {
    gamesEach: 15,
    variants: {
      'monster-run': [{ pack: 'midnight-museum' }],
      'hero-quest': [{ pack: 'drowned-bell' }],
      dungeon: [{ pack: 'the-hive' }],
    },
  },
  adventures: {
    gamesEach: 36,
    mostTurns: 900,
    variants: {
      'monster-run': packs([{}], 'long-moor', 'old-mill-pond', 'one-more-go'),
      'hero-quest': packs([{}, { difficulty: 3 }, { difficulty: 5 }], 'bad-moon', 'hard-cash'),
      dungeon: packs(
        [{}, { difficulty: 5 }],
        'closing-time',
        'four-aunts',
        'lights-out',
        'sleeping-dogs',
        'the-quintet',
        'the-undermarket',
      ),
    },
  },
};
const { gamesEach, mostTurns = 500, variants } = PLANS[process.argv[3] ?? 'classic'];

/** The seeded generator that `simulate` hands to a bot. */
function seededRandom(seed) {
  let stream;
  const borrow = (_, random) => {
    stream = random;
    return 'roll';
  };
  simulate('monster-run', { seed, games: 1, board: 'SF', bot: borrow });
  return stream;
}

function playedGame(mode, index) {
  const [player, slips] = Object.entries(PLAYERS)[index % 3];
  const options = { seed: `pin-${index}`, ...variants[mode][index % variants[mode].length] };
  const random = seededRandom(options.seed);
  const game = startGame(mode, withShippedPack(options));
  const [frames, choices] = [[game.frame()], []];
  while (frames.at(-1).status === 'playing' && choices.length < mostTurns) {
    const open = frames.at(-1).choices.filter(({ unavailable }) => !unavailable);
    choices.push(random() < slips ? open[Math.floor(random() * open.length)].id : game.hint().choice);
    frames.push(game.play(choices.at(-1)));
  }
  return { player, options, choices, frames };
}

function pinned(mode) {
  const played = Array.from({ length: gamesEach }, (_, index) => playedGame(mode, index));
  const everyFrame = played.flatMap(({ frames }) => frames);
  const all = (pick) => [...new Set(everyFrame.flatMap(pick))].sort();
  const release = {
    shape: learnShape({}, everyFrame),
    events: all(({ events }) => events.map(({ type }) => type)),
    choices: all(({ choices }) => choices.map(({ id }) => id)),
  };
  const games = played.map(({ player, options, choices, frames }) => {
    const facts = frames.map((frame) => factsOf(frame, release));
    const marks = facts.map((text) => digestOf(text, MARK_LENGTH)).join('');
    return { player, options, choices: packChoices(choices, release), marks, digest: digestOf(facts.join()) };
  });
  return { mode, release, games };
}

console.log(JSON.stringify(Object.keys(variants).map(pinned)).replaceAll('{"player"', '\n{"player"'));
