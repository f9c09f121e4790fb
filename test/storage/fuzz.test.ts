import { cpSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { anotherTry, historyOf } from '../../src/app/history.js';
import { RecordBook } from '../../src/app/records/record-book.js';
import { sectionsOf } from '../../src/app/records/sections.js';
import { reviewOf } from '../../src/bots/analysis/review.js';
import { chooseAtRandom } from '../../src/engine/choices.js';
import { InputError } from '../../src/engine/errors.js';
import { Rng } from '../../src/engine/rng.js';
import { SMALLEST_VIEWPORT } from '../../src/engine/scene.js';
import dungeonFormat from '../../src/games/dungeon/deep/pack.js';
import { changesBetween } from '../../src/storage/replays/changes.js';
import { readReplay } from '../../src/storage/replays/reader.js';
import { verifyReplay } from '../../src/storage/replays/verifier.js';
import { readSave, saveText } from '../../src/storage/saves/save-file.js';
import { FORKED } from '../games/dungeon/deep/forked-pack.js';
import { fuzzing } from '../support/fuzz.js';
import { botOf, GAMES, turnsOf, viaJson } from '../support/playing.js';
import { corrupted, mutate } from './mutations.js';
import { filesIn, forge, forgeReplay, newHome, newSession, refusal, textOf } from './support.js';

const RUNS = fuzzing(100).numRuns;

function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    // The reader refuses whatever goes wrong, but a check should have caught it, and not a crash.
    if (error instanceof InputError && !/^(Type|Range)Error/.test(error.cause?.name)) return undefined;
    throw error.cause ?? error;
  }
}

/** Asks a game for everything that any view shows of a Frame. */
function present({ presenter }, frame, before = frame) {
  const shown = [
    ...['rules', 'prompt', 'transcript', 'describe', 'scene', 'pages', 'shortcuts'].map((part) =>
      presenter[part](frame, SMALLEST_VIEWPORT),
    ),
    frame.events.map((event) => presenter.narrate(event)),
    presenter.animate(before, frame, SMALLEST_VIEWPORT),
  ];
  expect(JSON.stringify(shown)).not.toMatch(/\\u001b|\u009b/);
}

/** Runs `attempt` on many seeded streams, and checks that some files got through and some did not. */
function fuzz(name, attempt) {
  const accepted = new Set();
  for (let run = 0; run < RUNS; run++) {
    try {
      accepted.add(attempt(Rng.fromSeed(String(run), name)));
    } catch (error) {
      throw new Error(`Run ${run} of "${name}" failed.`, { cause: error });
    }
  }
  expect(accepted).toEqual(new Set([true, false]));
}

/** Its files have the fields that only a pack brings: pools, two stairs, guardians and dilemmas. */
const FORKED_DUNGEON = dungeonFormat.game.withPack(dungeonFormat.read({ ...FORKED, name: 'Forked' }).text);

describe.each([...GAMES, FORKED_DUNGEON].map((game) => [game.configure().title, game]))(
  '%s',
  (_, definition) => {
    const ruleset = definition.configure();
    let game;

    /** One whole game, with its save at every turn and its turns sorted by phase, so that rare ones get their share. */
    beforeAll(() => {
      const { folder, begin } = newHome(definition);
      const { session, files } = begin({ record: join(folder, 'game.jsonl') }, newSession(definition));
      const label = { gameId: files.gameId, slot: 'one', automatic: false };
      const phases = {};
      for (const step of turnsOf(ruleset.start({ seed: 'seven' }), botOf(ruleset, 'best'), 1000)) {
        session.play(step.choice);
        phases[step.after.phase] ??= [];
        phases[step.after.phase].push({ ...step, save: saveText(label, session) });
      }
      session.save();
      const pick = (rng) => rng.pick(rng.pick(Object.values(phases)));
      game = { session, phases, pick, replay: files.replayPath, path: join(folder, 'case') };
    });

    test('a whole game reads back from its replay, and verifies', () => {
      const replay = readReplay(game.replay, GAMES);
      const { opening, steps } = historyOf(game.session);
      expect(viaJson([replay.opening, replay.steps])).toEqual(viaJson([opening, steps]));
      expect(verifyReplay(replay)).toBeUndefined();
    });

    test('a save opens in each phase, and is refused when cut at any length', () => {
      for (const [{ save, after }] of Object.values(game.phases)) {
        writeFileSync(game.path, save);
        expect(readSave(game.path, GAMES).session.frame).toEqual(after);
      }
      writeFileSync(game.path, Object.values(game.phases)[0][0].save);
      for (let length = readFileSync(game.path).length - '}\n'.length; length > 0; length--) {
        truncateSync(game.path, length);
        if (!refusal(() => readSave(game.path, GAMES)).includes('cut short'))
          throw new Error(`Cut at ${length}.`);
      }
    });

    test('a save with damaged bytes is refused', () => {
      for (let run = 0; run < RUNS; run++) {
        const rng = Rng.fromSeed(String(run), 'save bytes');
        const { save, after } = game.pick(rng);
        writeFileSync(game.path, corrupted(Buffer.from(save), rng));
        // Damage to the last newline changes no meaning.
        expect(unlessRefused(() => readSave(game.path, GAMES))?.session.frame ?? after).toEqual(after);
      }
    });

    test('a replay with damaged bytes is refused', () => {
      const { folder, playAndClose } = newHome(definition);
      const { replayPath } = playAndClose(
        { record: join(folder, 'short') },
        game.session.choices.slice(0, 5),
      );
      const { steps } = readReplay(replayPath, GAMES);
      for (let run = 0; run < RUNS; run++) {
        writeFileSync(
          game.path,
          corrupted(readFileSync(replayPath), Rng.fromSeed(String(run), 'replay bytes')),
        );
        expect(unlessRefused(() => readReplay(game.path, GAMES))?.steps ?? steps).toEqual(steps);
      }
    });

    test('a forged save is refused, or plays on and saves again', () => {
      fuzz('forged save', (rng) => {
        writeFileSync(game.path, game.pick(rng).save);
        forge(game.path, (save) => {
          do
            mutate(
              rng.happens(0.1)
                ? save
                : rng.pick([save.snapshot, save.snapshot?.state].map((part) => part ?? save)),
              rng,
            );
          while (rng.happens(0.3));
        });
        const save = unlessRefused(() => readSave(game.path, GAMES));
        if (!save) return false;
        const { session } = save;
        present(session.ruleset, session.frame);
        for (let turn = 0; turn < 8 && !session.isOver; turn++) {
          const before = session.frame;
          session.play(
            rng.happens(0.5) ? session.hint().choice : chooseAtRandom(before, () => rng.fraction()),
          );
          if (turn < 2 || session.isOver) present(session.ruleset, session.frame, before);
        }
        anotherTry(session);
        writeFileSync(game.path, saveText(save, session));
        expect(readSave(game.path, GAMES).session.frame.turn).toBe(session.frame.turn);
        return true;
      });
    });

    test('a forged replay is refused, or can be watched, reviewed and verified', () => {
      const [header, opening] = textOf(game.replay).split('\n');
      const { pack } = JSON.parse(opening);
      fuzz('forged replay', (rng) => {
        const { before, choice, after } = game.pick(rng);
        const frames = viaJson([before, after]).map((frame, turn) => ({ ...frame, turn }));
        do {
          const frame = rng.pick(frames);
          mutate(rng.pick([frame, frame.view ?? frame, frame.events ?? frame]), rng);
        } while (rng.happens(0.3));
        writeFileSync(game.path, header);
        forgeReplay(game.path, (lines) => {
          lines[0].turns = 1;
          lines.push(
            { frame: frames[0], ...(pack && { pack }) },
            { choice, changes: changesBetween(...frames) },
          );
          if (rng.happens(0.1)) mutate(rng.pick(lines), rng);
        });
        const replay = unlessRefused(() => readReplay(game.path, GAMES));
        if (!replay) return false;
        present(ruleset, replay.opening);
        for (const step of replay.steps) present(ruleset, step.after, step.before);
        // A playout is slow, so most reviews here only weigh the choice.
        expect(reviewOf(replay, rng.happens(0.05) ? 1 : 0).decisionCost).not.toBeNaN();
        verifyReplay(replay);
        return true;
      });
    });
  },
);

test('a forged score is left out, or is a sound entry', () => {
  const { home, archive, playAndClose } = newHome();
  const path = join(
    home,
    'scores',
    'tally',
    `${playAndClose({ slot: 'one' }, ['roll', 'stop']).gameId}.json`,
  );
  const text = textOf(path);
  fuzz('forged score', (rng) => {
    writeFileSync(path, text);
    forge(path, (score) => mutate(score, rng));
    if (rng.happens(0.2)) writeFileSync(path, corrupted(readFileSync(path), rng));
    const { entries, problems } = archive.scores('tally');
    expect(entries.length + problems.length).toBe(1);
    for (const { score, turns, date } of entries)
      expect([score, turns, Date.parse(date)].every(Number.isInteger)).toBe(true);
    return entries.length === 1;
  });
});

test('a forged record is left out, or adds up and can be shown', async () => {
  const { home, archive } = newHome();
  cpSync('test/fixtures/format-2/records-home', home, { recursive: true });
  const paths = filesIn(home).map((name) => join(home, name));
  const book = new RecordBook(archive, GAMES);
  fuzz('forged record', (rng) => {
    const path = rng.pick(paths);
    const text = textOf(path);
    forge(path, (record) => mutate(record, rng));
    if (rng.happens(0.2)) writeFileSync(path, corrupted(readFileSync(path), rng));
    const { records, problems } = book.read();
    writeFileSync(path, text);
    expect(problems.length).toBeLessThan(2);
    expect(records.bestiary.found.length).toBeGreaterThan(0);
    expect(JSON.stringify(sectionsOf(records, GAMES))).not.toMatch(/undefined|NaN|\\u001b/);
    return problems.length === 0;
  });
});
