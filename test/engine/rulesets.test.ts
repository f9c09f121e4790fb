import { readFileSync } from 'node:fs';
import { reviewOf } from '../../src/bots/analysis/review.js';
import { overlay } from '../../src/content/overlay.js';
import { SMALLEST_VIEWPORT } from '../../src/engine/scene.js';
import { readReplay } from '../../src/storage/replays/reader.js';
import { verifyReplay } from '../../src/storage/replays/verifier.js';
import { readSave } from '../../src/storage/saves/save-file.js';
import { tally } from '../storage/tally.js';
import { describeConformance } from '../support/conformance.js';
import { botOf, gameNamed, turnsOf } from '../support/playing.js';

const FIXTURES = 'test/fixtures/format-1';

/** Lower health, fewer monsters and smaller numbers: what would make a schema that held the balance refuse old files. */
const REBALANCED = {
  'monster-run': {
    runBack: 2,
    treats: {
      candy: { effects: [{ on: 'attack', plus: 3 }] },
      pumpkin: { effects: [{ on: 'attack', plus: 4 }] },
    },
    monsters: { ghost: { power: 3 }, vampire: { power: 6 } },
  },
  dungeon: {
    player: { health: 7 },
    catchesToEvolve: 4,
    friendly: { bugbear: { count: 6 }, platypie: { count: 6 }, emoo: { count: 6, modifier: 1 } },
    hostile: { octopod: { count: 4 } },
    boss: { skill: 8, health: 12 },
  },
  'hero-quest': {
    hero: { health: 80, slots: 1 },
    items: { satchel: { effects: [{ on: 'slots', plus: 8 }] }, potion: { price: 3 } },
    foes: { giant: { health: 60 }, prowler: { attack: [4, 6] } },
  },
};

describe.each(Object.entries(REBALANCED))('%s under another balance', (id, changes) => {
  const classic = gameNamed(id);
  const rebalanced = () => classic.withContent(overlay(classic.content, changes));

  test('plays side by side with the classic game, and neither notices', () => {
    const playing = (game) => {
      const ruleset = game.configure();
      return turnsOf(ruleset.start({ seed: 'twins' }), botOf(ruleset, 'best'), 150);
    };
    const fresh = () => [classic.withContent(classic.content), rebalanced()].map(playing);
    const alone = fresh().map((turns) => JSON.stringify([...turns]));
    const [games, together] = [fresh(), [[], []]];
    for (let turn = 0; turn < 150; turn++) {
      for (const [side, turns] of games.entries()) together[side].push(...[turns.next().value ?? []].flat());
    }
    expect(together.map((turns) => JSON.stringify(turns))).toEqual(alone);
    expect(alone[0]).not.toBe(alone[1]);
  });

  test('opens the released save, and plays it to an end', () => {
    const path = `${FIXTURES}/home/saves/${id}.json`;
    const { session } = readSave(path, [rebalanced()]);
    expect(session.frame.turn).toBe(JSON.parse(readFileSync(path, 'utf8')).snapshot.turn);
    const turns = [...turnsOf(session.game, botOf(session.ruleset, 'best'))];
    expect(turns.at(-1).after.status).not.toBe('playing');
    expect(session.ruleset.restore(session.game.snapshot()).frame()).toEqual(turns.at(-1).after);
  });

  test('shows and reviews the released replay whole, and says that it no longer verifies', () => {
    const [replay, asReleased] = [rebalanced(), classic].map((game) =>
      readReplay(`${FIXTURES}/${id}.replay.jsonl`, [game]),
    );
    const { presenter } = replay.ruleset;
    expect(replay.steps).toEqual(asReleased.steps);
    const shown = replay.steps.map(({ after }) => [
      presenter.scene(after, SMALLEST_VIEWPORT),
      presenter.describe(after),
    ]);
    expect(JSON.stringify([shown, reviewOf(replay, 2000)])).not.toMatch(/undefined|NaN/);
    expect(verifyReplay(replay)).toBeDefined();
  });
});

test('a Ruleset cannot be changed, and the same options give the same one', () => {
  const game = gameNamed('hero-quest');
  const ruleset = game.configure({ setting: 'space' });
  expect(game.configure({ setting: ' SPACE', rules: 'classic' })).toBe(ruleset);
  expect(() => Object.assign(ruleset, { advisor: null })).toThrow(TypeError);
  expect(() => Object.assign(ruleset.options, { setting: 'zombie' })).toThrow(TypeError);
});

describe('a game with only rules, a view and a transcript', () => describeConformance(tally.configure(), 3));
