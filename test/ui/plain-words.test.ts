import fc from 'fast-check';
import { Presenter } from '../../src/engine/presenter.js';
import { interpret } from '../../src/ui/lines/command.js';
import { fuzzing } from '../support/fuzz.js';
import { RULESETS, rulesetOf, seeds, stepsOf } from '../support/playing.js';

const PROMPTS = RULESETS.flatMap((ruleset) =>
  seeds(ruleset.options.rules ? 1 : 4).flatMap((seed) =>
    stepsOf(ruleset, seed, 'erratic').map(({ before }) => before),
  ),
);

const has = (id) => (frame) => frame.choices.some((choice) => choice.id === id);
const can = (id) => (frame) => frame.choices.some((choice) => choice.id === id && !choice.unavailable);
const tells = (word) => (frame) => frame.events.at(-1)?.text.toLowerCase().includes(word);
const promptOf = (mode, phase, ...tests) =>
  PROMPTS.find((frame) => frame.mode === mode && frame.phase === phase && tests.every((test) => test(frame)));

const AT = {
  'a roll': promptOf('monster-run', 'idle'),
  'a pumpkin': promptOf('monster-run', 'treat', tells('pumpkin')),
  'a werewolf': promptOf('monster-run', 'monster', tells('werewolf'), can('boost')),
  'a step': promptOf('dungeon', 'explore', ...['up', 'down', 'left', 'right'].map(can)),
  'a friend': promptOf('dungeon', 'friendly'),
  'a shop': promptOf('hero-quest', 'shop', has('bomb')),
  'a battle': promptOf('hero-quest', 'battle', has('bomb'), has('potion'), can('run')),
  'a boss': promptOf('hero-quest', 'challenge'),
};

const read = (line, frame) => interpret(line, frame, rulesetOf(frame.mode).presenter);

test.each([
  [
    'a step',
    'up',
    ['north', 'go up', 'Go North.', 'walk to the north', '"up"', '**w**', '3. up', 'please go up'],
  ],
  ['a step', 'left', ['west', 'move left', '[a]', '`left`', '- left', '_left_', '__left__', "'left',"]],
  ['a step', 'down', ['south', '12) Down', '1. **go south**', '“down”', '<down>', '> down', '(1) down']],
  ['a step', 'right', ['east', 'head east']],
  ['a step', 'look', ['inventory', 'status', 'look around', '"look"']],
  ['a step', 'save', ['save', 'save the game']],
  ['a roll', 'roll', ['yes', 'roll the dice', '(1)', '1)', '[1]']],
  ['a pumpkin', 'take', ['take pumpkin', 'pick up the pumpkin', 'yes', 'get it', 'Y']],
  ['a pumpkin', 'ignore', ['no', 'leave it', 'skip the pumpkin']],
  ['a werewolf', 'fight', ['attack', 'kill the werewolf', '1. Roll (83%)']],
  ['a werewolf', 'run', ['flee', 'run from the werewolf']],
  ['a werewolf', 'boost', ['use treat']],
  ['a friend', 'catch', ['yes', 'capture it']],
  ['a shop', 'bomb', ['buy bomb', 'purchase a bomb']],
  ['a shop', 'potion', ['buy potion']],
  ['a shop', 'battle-axe', ['buy axe', 'buy the battle ax']],
  ['a shop', 'exit', ['leave', 'done']],
  ['a battle', 'run', ['run away', 'flee']],
  ['a battle', 'bomb', ['throw bomb', 'use a bomb']],
  ['a battle', 'potion', ['drink potion', 'quaff potion']],
  ['a boss', 'engage', ['attack', 'fight', 'yes']],
  ['a boss', 'retreat', ['run away', 'no']],
])('at %s, %s can be said as %j', (place, name, lines) => {
  const meant = read(name, AT[place]);
  expect(meant.code).not.toBe('unknown-choice');
  for (const line of lines) expect([line, read(line, AT[place])]).toEqual([line, meant]);
});

test.each([
  [
    'a step',
    /one command a line/,
    ['up up', 'w w', 'w a', 'wwd', 'up, left', 'go up then go left', 'up 9', '3 up'],
  ],
  [
    'a step',
    /w is up, so spell compass points out: north, south, east or west\.$/,
    ['n', 'E', 'go n', 'go w'],
  ],
  ['a step', /no diagonal/, ['northeast', 'go sw']],
  ['a step', /cannot be undone/, ['undo', 'undo that']],
  ['a step', /not UTF-8/, ['\ufffdup\ufffd']],
  ['a step', /type quit/, ['exit']],
  ['a step', /yes or no/, ['yes']],
  ['a step', /here\.$/, ['hit', 'go on', '-1', 'not up', '""', 'the', 'constructor']],
  ['a roll', /one command a line/, ['roll roll', '1. 1']],
  ['a pumpkin', /here\.$/, ['take sword', 'take no pumpkin', "don't take it", 'take or ignore']],
  ['a werewolf', /one command a line/, ['fight run', 'attack attack']],
  ['a werewolf', /yes or no/, ['yes']],
  ['a shop', /could mean short-sword or long-sword/, ['buy sword']],
  ['a shop', /here\./, ['use potion', 'drink potion', 'sell sword', 'buy exit', 'buy hides', 'buy 2']],
  ['a battle', /here\./, ['buy bomb', 'drink bomb']],
])('at %s, the answer is %s for %j', (place, cause, lines) => {
  for (const line of lines) {
    const message = expect.stringMatching(cause);
    expect([line, read(line, AT[place])]).toEqual([
      line,
      { kind: 'rejected', code: 'unknown-choice', message },
    ]);
  }
});

test('a new game gets synonyms from its ids alone, but never a guess between two', () => {
  const frameOf = (...ids) => ({ events: [], choices: ids.map((id) => ({ id, label: id })) });
  expect(interpret('hit', frameOf('strike', 'flee'), new Presenter())).toEqual({
    kind: 'choice',
    id: 'strike',
  });
  expect(interpret('hit', frameOf('strike', 'fight'), new Presenter()).message).toBe(
    '"hit" could mean strike or fight. Say which.',
  );
});

/** What the first release made of a line, or undefined if it knew no such choice. */
function asReleased(line, choices) {
  const spelt = (text) =>
    text
      .normalize('NFKC')
      .replace(/[:\u2010-\u2015]/g, '-')
      .replaceAll('\u2019', "'")
      .replace(/(?<=.)[.!]$/, '')
      .trim()
      .toLowerCase()
      .replace(/[\s_-]+/g, '-');
  const word = spelt(line);
  const loosely = () =>
    /^\d+$/.test(word) && Number(word) > 0
      ? choices[Number(word) - 1]
      : (choices.find(({ id, hotkey }) => spelt(id) === word || hotkey === word) ??
        choices.find(({ label, aliases = [] }) => [label, ...aliases].map(spelt).includes(word)));
  const choice = choices.find(({ id, hotkey }) => line === id || line === hotkey) ?? loosely();
  if (choice?.unavailable) return { kind: 'rejected', code: 'unavailable', message: choice.unavailable };
  if (choice) return { kind: 'choice', id: choice.id };
  const kind = { help: 'help', '?': 'help', look: 'look', hint: 'hint', quit: 'quit', q: 'quit' }[word];
  return kind && { kind };
}

test('no line that the first release understood has changed its meaning', () => {
  const respellings = [
    (text) => text,
    (text) => text.toUpperCase(),
    (text) => `${text}.`,
    (text) => `${text}!`,
    (text) => text.replace(/[ :-]/g, '_'),
    (text) => text.replace(/[ :-]/g, ' \u2013 '),
    (text) => text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  ];
  const menus = new Map(PROMPTS.map((frame) => [frame.choices.map(({ id }) => id).join(), frame]));
  const cases = [
    fc.constantFrom(...menus.values()),
    fc.nat(),
    fc.array(fc.constantFrom(...respellings), { maxLength: 2 }),
  ];
  fc.assert(
    fc.property(...cases, (frame, pick, changes) => {
      const names = frame.choices
        .flatMap(({ id, label, hotkey, aliases = [] }, index) => [
          id,
          label,
          hotkey ?? id,
          `${index + 1}`,
          ...aliases,
        ])
        .concat('help', '?', 'look', 'hint', 'quit', 'q');
      const line = changes.reduce((text, change) => change(text), names[pick % names.length]);
      const released = asReleased(line, frame.choices);
      fc.pre(released !== undefined);
      expect(read(line, frame)).toEqual(released);
    }),
    fuzzing(3000),
  );
});
