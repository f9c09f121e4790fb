import { existsSync } from 'node:fs';
import { isAvailable } from '../../src/engine/choices.js';
import { RejectedChoice } from '../../src/engine/errors.js';
import { isDirection } from '../../src/engine/grid.js';
import { plainText } from '../../src/engine/line.js';
import { SMALLEST_VIEWPORT } from '../../src/engine/presenter.js';
import { Rng } from '../../src/engine/rng.js';
import { validated } from '../../src/engine/schema.js';
import { canonical } from '../../src/engine/words.js';
import { GLYPHS } from '../../src/ui/text/glyphs.js';
import { frameFaults } from './invariants.js';
import { botOf, seeds, turnsOf, viaJson } from './playing.js';

const SEEDS = seeds(24);
const BOTS = ['best', 'erratic', 'random'];
const TURN_LIMIT = 700;

/** Comparing as text is as strict as toEqual on plain data, and quick enough to do on every turn. */
function expectSame(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual).toEqual(expected);
}

/** What every game must do, whatever its rules. */
export function describeConformance(ruleset, mostSeeds = SEEDS.length) {
  const choicesMade = new Map();

  /** A bot thinks each game through once, and the other tests repeat its choices. */
  function botFor(index) {
    const bot = botOf(ruleset, BOTS[index % BOTS.length]);
    const made = choicesMade.get(index) ?? [];
    choicesMade.set(index, made);
    return (frame, random) => {
      made[frame.turn] ??= bot(frame, random);
      return made[frame.turn];
    };
  }

  /** Calls `check` at each prompt of many games, and at each ending. */
  function atEveryTurn(check, seedCount = SEEDS.length) {
    for (const [index, seed] of SEEDS.slice(0, Math.min(seedCount, mostSeeds)).entries()) {
      const game = ruleset.start({ seed });
      check({ game, seed, after: game.frame() });
      for (const step of turnsOf(game, botFor(index), TURN_LIMIT)) {
        check({ game, seed, ...step });
      }
    }
  }

  describe(ruleset.title, () => {
    test('the same seed and choices give the same Frames, whatever is looked at in between', () => {
      let twin;
      atEveryTurn(({ seed, choice, after }) => {
        if (choice) twin.play(choice);
        else twin = ruleset.start({ seed });
        twin.frame(true);
        twin.snapshot();
        expectSame(twin.frame(), after);
      });
      expect(ruleset.start({ seed: 'one' }).snapshot().rng).not.toEqual(
        ruleset.start({ seed: 'two' }).snapshot().rng,
      );
    });

    test('a rejected choice changes nothing', () => {
      atEveryTurn(({ game, after }) => {
        const saved = viaJson(game.snapshot());
        const refused = [
          'nonsense',
          ...after.choices.filter((choice) => !isAvailable(choice)).map(({ id }) => id),
        ];
        for (const id of refused) expect(() => game.play(id)).toThrow(RejectedChoice);
        expectSame(game.snapshot(), saved);
      }, 6);
    });

    test('a game restored at every turn equals an unbroken one', () => {
      let restored;
      atEveryTurn(({ game, choice, after }) => {
        if (choice) restored.play(choice);
        restored = ruleset.restore(viaJson((choice ? restored : game).snapshot()));
        expectSame(restored.frame(), after);
        expectSame(restored.snapshot(), game.snapshot());
      }, 12);
    });

    test('Frames and snapshots are plain data that later play leaves alone', () => {
      let earlier;
      atEveryTurn(({ game, after }) => {
        if (earlier) expectSame(earlier.live, earlier.copy);
        const live = { frame: after, snapshot: game.snapshot() };
        earlier = { live, copy: viaJson(live) };
        if (after.turn % 10 === 0) expect(live.frame).toStrictEqual(earlier.copy.frame);
        expectSame(validated(ruleset.frameSchema, earlier.copy.frame, 'The Frame'), after);
      }, 6);
    });

    test('revealing changes only the view', () => {
      atEveryTurn(({ game, after }) => {
        const revealed = game.frame(true);
        expectSame({ ...revealed, view: after.view }, after);
        expect(revealed.view.score).toBe(after.view.score);
      }, 9);
    });

    test('a normal Frame is the same whatever the hidden squares and the dice to come', async () => {
      const { rules } = ruleset.variant;
      const secrets = `test/games/${ruleset.id}${rules === 'classic' ? '' : `/${rules}`}/secrets.ts`;
      const { withOtherSecrets } = existsSync(secrets) ? await import(`../../${secrets}`) : {};
      const rng = Rng.fromSeed('another', 'future').save();
      atEveryTurn(({ game, seed, after }) => {
        // A game without a secrets file must have nothing to reveal.
        if (!withOtherSecrets) expectSame(game.frame(true), after);
        const snapshot = { ...viaJson(game.snapshot()), rng };
        expectSame(ruleset.restore(withOtherSecrets?.(snapshot) ?? snapshot).frame(), after);
        expect(JSON.stringify(after)).not.toContain(seed);
      }, 9);
    });

    test('every Frame is sound, and leaves the player a choice until the game is over', () => {
      atEveryTurn(({ after }) => expect(frameFaults(after)).toEqual([]));
    });

    test('no word or key means two things', () => {
      atEveryTurn(({ after }) => {
        const words = after.choices.flatMap(({ id, label, hotkey, aliases = [] }) => [
          ...new Set([id, label, hotkey ?? id, ...aliases].map(canonical)),
        ]);
        expect(words.filter((word, index) => words.indexOf(word) !== index)).toEqual([]);
        // Typed, a number is the row's, so a digit that is a hotkey must be that too.
        const digits = after.choices.filter(({ hotkey }) => /\d/.test(hotkey));
        expect(digits.map(({ hotkey }) => after.choices[hotkey - 1])).toEqual(digits);
        const extras = [...ruleset.presenter.pages(after), ...ruleset.presenter.shortcuts(after)];
        const keys = [...after.choices.filter(({ id }) => !isDirection(id)), ...extras].flatMap(
          ({ hotkey }) => hotkey ?? [],
        );
        const taken = [...'wasdhmq?', ...keys];
        expect(taken.filter((key, index) => taken.indexOf(key) !== index)).toEqual([]);
      }, 6);
    });

    test('the hint is an available choice, and is what the best bot takes', () => {
      const best = botOf(ruleset, 'best');
      atEveryTurn(({ after }) => {
        if (after.status !== 'playing') return;
        const hint = ruleset.advisor.hint(after);
        expect(after.choices.filter(isAvailable).map(({ id }) => id)).toContain(hint.choice);
        expect(hint.choice).toBe(best(after, () => 0.5));
        expect(hint.reason).toMatch(/^[ -~]{10,}$/);
      }, 6);
    });

    test('scenes fit the screen, and text beyond ASCII has an ASCII stand-in', () => {
      const { presenter } = ruleset;
      const widest = (lines) => Math.max(0, ...lines.map((line) => plainText(line).length));
      const beyondAscii = (lines) =>
        lines
          .map(plainText)
          .join('')
          .match(/[^ -~]/g) ?? [];
      atEveryTurn(({ before, after }) => {
        const beats = before ? presenter.animate(before, after, SMALLEST_VIEWPORT) : [];
        expect(beats.reduce((total, beat) => total + beat.milliseconds, 0)).toBeLessThanOrEqual(3000);
        for (const scene of [presenter.scene(after, SMALLEST_VIEWPORT), ...beats.map((beat) => beat.scene)]) {
          const { board, status, picture, facts, goal, boardWidth } = scene;
          const faults = Object.entries({
            goal: goal.length > 72,
            boardWidth: boardWidth > 42 || widest(board) > boardWidth,
            height: board.length + status.length > 19,
            status: widest(status) > boardWidth + 2,
            picture: widest(picture) > 76 - boardWidth,
            glyphs: beyondAscii([goal, ...board, ...status, ...picture, ...facts]).some(
              (glyph) => !GLYPHS[glyph],
            ),
          }).filter(([, wrong]) => wrong);
          if (faults.length > 0) expect({ faults, scene }).toBeUndefined();
        }
        const transcript = presenter.transcript(after);
        expect(widest(transcript)).toBeLessThanOrEqual(80);
        const prose = [
          ...presenter.describe(after),
          ...presenter.rules(after),
          ...after.events.map(({ text }) => text),
        ];
        expect(beyondAscii([...transcript, ...prose, JSON.stringify(after.choices)])).toEqual([]);
      }, 6);
    });
  });
}
