import { appendFileSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { REPLAY_LIMITS } from '../../src/engine/replay-limits.js';
import { changesBetween, withChanges } from '../../src/storage/replays/changes.js';
import { readReplay } from '../../src/storage/replays/reader.js';
import { verifyReplay } from '../../src/storage/replays/verifier.js';
import { fuzzing } from '../support/fuzz.js';
import { botOf, rulesetOf, turnsOf, viaJson } from '../support/playing.js';
import { forgeReplay, newHome, RESPELLINGS, refusal, textOf } from './support.js';
import { tally, tallyWith } from './tally.js';

function recorded(definition = tally, choices = ['wait', 'roll', 'roll', 'stop']) {
  const { folder, playAndClose } = newHome(definition);
  return playAndClose({ record: join(folder, 'game.jsonl') }, choices).replayPath;
}

const read = (path) => readReplay(path, [tally]);
const editLines = (edit) => (path) => writeFileSync(path, edit(textOf(path).split('\n')).join('\n'));
const forged = (edit) => (path) => forgeReplay(path, edit);

describe('reading a replay', () => {
  test('refuses a file cut at any length, even between lines', () => {
    const path = recorded();
    for (let length = statSync(path).size - '}\n'.length; length > 0; length--) {
      truncateSync(path, length);
      expect(refusal(() => read(path))).toMatch(/cut short/);
    }
  });

  test('takes a file whose writer was killed at any byte of a turn', () => {
    const { folder, begin } = newHome();
    const path = join(folder, 'game.jsonl');
    const { session } = begin({ record: path });
    session.save();
    const before = readFileSync(path);
    session.play('roll');
    session.save();
    const added = readFileSync(path).subarray(before.length);
    for (let length = 0; length <= added.length; length++) {
      writeFileSync(path, Buffer.concat([before, added.subarray(0, length)]));
      expect(read(path).steps).toHaveLength(length < added.length - 1 ? 0 : 1);
    }
  });

  test.each([
    ['empty', (path) => truncateSync(path, 0), /: it is empty/],
    ['no replay', (path) => writeFileSync(path, 'roll\nroll\n'), /: it is not a Monster Quest replay/],
    ['oversized', (path) => truncateSync(path, REPLAY_LIMITS.bytes + 1), /larger than the limit/],
    ['newer', editLines((lines) => lines.with(0, lines[0].replace(':2', ':3'))), /newer release/],
    ['given another seed', editLines((lines) => lines.with(0, lines[0].replace('seven', 'eight'))), /edited/],
    [
      'edited',
      editLines((lines) => lines.with(3, lines[3].replace('roll', 'wait'))),
      /line 4: it has been edited/,
    ],
    ['missing a line', editLines((lines) => lines.toSpliced(2, 1)), /line 3: it has been edited/],
    ['followed by other text', (path) => appendFileSync(path, 'hello\n'), /line 7: it is damaged/],
    ['one endless line', (path) => appendFileSync(path, 'x'.repeat(300_000)), /line 7: .* characters a line/],
    ['of an unknown game', forged(([header]) => Object.assign(header, { mode: 'chess' })), /"chess"/],
    ['out of order', forged((lines) => Object.assign(lines[3].changes, { turn: 9 })), /line 4: its turns/],
    [
      'of a choice not offered',
      forged((lines) => Object.assign(lines[2], { choice: 'fly' })),
      /line 3: its choice/,
    ],
    [
      'of an unsound Frame',
      forged((lines) => Object.assign(lines[2].changes, { status: 1 })),
      /line 3: its Frame/,
    ],
    [
      'over and yet playing',
      forged((lines) => Object.assign(lines[2].changes, { phase: 'over' })),
      /its phase/,
    ],
    [
      'of misfit changes',
      forged((lines) => Object.assign(lines[2].changes, { choices: { 1e9: 1 } })),
      /don't match the previous turn/,
    ],
  ])('refuses a file that is %s', (_, damage, cause) => {
    const path = recorded();
    damage(path);
    expect(refusal(() => read(path))).toMatch(cause);
    expect(refusal(() => read(path))).toContain(path);
  });

  test('refuses a small file that would unfold to fill the memory', () => {
    const path = recorded(tally, []);
    forgeReplay(path, (lines) => {
      lines[1].frame.view.art = 'x'.repeat(200_000);
      for (let turn = 1; turn < 2000; turn++) lines.push({ choice: 'wait', changes: { turn } });
    });
    expect(refusal(() => read(path))).toMatch(/characters of Frames/);
  });

  test.each(Object.entries(RESPELLINGS))('is not put off by %s', (_, respell) => {
    const path = recorded();
    const before = read(path);
    writeFileSync(path, respell(textOf(path)));
    expect(read(path)).toEqual(before);
  });

  test('disarms control codes', () => {
    const { steps } = read(recorded(tallyWith({ wording: '\u001b]0;x\u0007' })));
    expect(steps[1].after.events[0].text).toMatch(/^\?]0;x\? a \d\.$/);
  });
});

describe('verifying a replay', () => {
  const verify = (then, now) => verifyReplay(readReplay(recorded(tallyWith(then)), [tallyWith(now)]));
  const showing = (fields) => ({ extras: () => fields });

  test.each([
    ['the same rules', {}, {}],
    ['other wording', {}, { wording: 'cast' }],
    ['a longer speech', showing({ speech: ['Hello.'] }), showing({ speech: ['Well met.', 'Sit down.'] })],
    ['a new field and a new choice', {}, { ...showing({ luck: 1 }), choices: ['whistle'] }],
    ['a chance rounded in another way', showing({ odds: 0.3 }), showing({ odds: 0.1 + 0.2 })],
  ])('finds no difference in %s', (_, then, now) => {
    expect(verify(then, now)).toBeUndefined();
  });

  test('takes a whole campaign told in other words for the same game, but not one with other dice', () => {
    const heroQuest = rulesetOf('hero-quest');
    const game = heroQuest.start({ seed: 'seven' });
    const opening = game.frame();
    const replay = {
      ruleset: heroQuest,
      marks: [],
      opening,
      steps: [...turnsOf(game, botOf(heroQuest, 'best'))],
    };
    const verifyWith = (changes) => verifyReplay({ ...replay, settings: { ...game.settings, ...changes } });
    expect(verifyWith({ seed: 'eight' })).toMatchObject({ turn: 0 });
    for (const { view } of [opening, ...replay.steps.map(({ after }) => after)]) view.setting = 'space';
    expect(
      verifyReplay({
        ...replay,
        settings: game.settings,
        ruleset: rulesetOf('hero-quest', { setting: 'space' }),
      }),
    ).toBeUndefined();
  });

  test.each([
    [{}, { bonus: 100 }, 2, /^view\.score was (\d), and is now 10\1$/],
    [showing({ map: ['@ ?'] }), showing({ map: ['@ B'] }), 0, /^view\.map\.0 was "@ \?", and is now "@ B"$/],
    [showing({ items: ['bomb'] }), showing({ items: [] }), 0, /^view\.items was \["bomb"], and is now \[]$/],
    [showing({ foe: null }), showing({ foe: { health: 3 } }), 0, /^view\.foe was null/],
    [{ choices: ['whistle'] }, {}, 0, /^choices\.whistle was .*, and is now missing$/],
  ])('names the first turn that differs (%#)', (then, now, turn, difference) => {
    expect(verify(then, now)).toEqual({ turn, difference: expect.stringMatching(difference) });
  });
});

test('the changes between any two pieces of JSON turn the one into the other', () => {
  const key = fc.constantFrom('a', 'b', '0', '__proto__', 'length');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, '', 'a', false),
      fc.array(tie('json'), { maxLength: 2 }),
      fc.dictionary(key, tie('json'), { maxKeys: 3 }),
    ),
  }));
  const property = fc.property(json.map(viaJson), json.map(viaJson), (before, after) => {
    const untouched = JSON.stringify(before);
    const { changes } = viaJson({ changes: changesBetween(before, after) });
    expect(withChanges(before, changes)).toEqual(after);
    expect(JSON.stringify(before)).toBe(untouched);
  });
  fc.assert(property, fuzzing(1000));
});
