import { canChoose, isAvailable, isWalking, MOVES } from '../../engine/choices.js';
import { type Choice, type Frame, totalOf } from '../../engine/frame.js';
import { isDirection } from '../../engine/grid.js';
import { canBeRecorded, MOST_FRAME_CHARACTERS } from '../../engine/replay-limits.js';
import { grouped, quoted } from '../../engine/words.js';
import { spelling } from '../../text/spelling.js';
import type { Rule } from './rule.js';

// The rules about what one Frame offers and says.

/** What is wrong with a Frame of any game: nothing, if it is valid. */
export function frameFaults({ status, phase, choices, events, view, outcome }: Frame): string[] {
  const over = status !== 'playing';
  const twice = repeated(choices.map(({ id }) => id));
  const garbled = events.find(({ text }) => !text || /undefined|NaN|\[object/.test(text));
  const parts = outcome && totalOf(outcome.scoreParts);
  return [
    over !== (phase === 'over') && 'The phase must be "over" exactly when the game is',
    !over && choices.every(({ unavailable }) => unavailable) && 'The game goes on, but has no choice to take',
    over && choices.length > 0 && 'A finished game has choices',
    twice !== undefined && `Two choices have the id ${quoted(twice)}. Give each its own`,
    !choices.every(({ chance = 0 }) => chance >= 0 && chance <= 1) && 'A chance must lie between 0 and 1',
    garbled &&
      `The game said ${quoted(garbled.text ?? '')}. Look for a misspelt name or a missing value in it`,
    !Number.isInteger(view.score) && 'The score must be a whole number',
    over && parts !== view.score && `The scoreParts add up to ${parts}, but the score is ${view.score}`,
    !over && outcome && 'A game that goes on has an outcome',
  ].filter((fault) => typeof fault === 'string');
}

function repeated(words: readonly string[]): string | undefined {
  return words.find((word, index) => words.indexOf(word) !== index);
}

export const VALID_FRAME: Rule = {
  code: 'sound-frame',
  missesNoTurn: true,
  games: Infinity,
  advice: '',
  watch:
    () =>
    ({ after }) =>
      frameFaults(after)[0],
};

export const RECORDABLE: Rule = {
  code: 'too-large',
  games: 6,
  advice: 'Its replay would stop there. Give less from view() and draw().',
  watch:
    () =>
    ({ after }) =>
      canBeRecorded(after)
        ? undefined
        : `A Frame has more than ${grouped(MOST_FRAME_CHARACTERS)} characters of JSON`,
};

const SCREEN_KEYS = [...'wasdhmq?'];

/** Why a word that names the choice in this row would be read as something else, if one would. */
function misreading({ id, label, hotkey = id, aliases = [] }: Choice, row: number): string | undefined {
  const words = [id, hotkey, ...aliases];
  const isOtherRow = (word: string) => /^\d+$/.test(word) && Number(word) !== row;
  const number = [...words, label].map(spelling).find(isOtherRow);
  if (number)
    return `${quoted(number)} names the choice in row ${row}, but a number means the row of that number`;
  const commented = words.find((word) => word.includes('#'));
  if (commented) return `${quoted(commented)} has a #, which begins a comment in a script`;
  const padded = words.find((word) => word !== word.trim() || /[\u200b\u2060\ufeff]/.test(word));
  return padded && `${quoted(padded)} has a space at one end or a hidden character, which a typed line loses`;
}

export const UNAMBIGUOUS: Rule = {
  code: 'ambiguous',
  games: 6,
  advice: `Each choice needs an id, a label and a hotkey that no other has. The screen keeps ${SCREEN_KEYS.join(' ')} for itself, though up, left, down and right take w, a, s and d.`,
  watch:
    ({ ruleset: { presenter } }) =>
    ({ after }) => {
      const word = repeated(
        after.choices.flatMap(({ id, label, hotkey, aliases = [] }) => [
          ...new Set([id, label, hotkey ?? id, ...aliases].map(spelling)),
        ]),
      );
      if (word !== undefined) return `Typing ${quoted(word)} could mean two choices`;
      const misread = after.choices.map((choice, index) => misreading(choice, index + 1)).find(Boolean);
      if (misread) return misread;
      const keyed = [
        ...after.choices.filter(({ id, hotkey }) => !(isDirection(id) && hotkey === MOVES[id].hotkey)),
        ...presenter.pages(after),
        ...presenter.shortcuts(after),
      ];
      const key = repeated([...SCREEN_KEYS, ...keyed.flatMap(({ hotkey }) => hotkey ?? [])]);
      return key && `The key ${quoted(key)} means two things`;
    },
};

export const KEYLESS: Rule = {
  code: 'keyless',
  games: 6,
  advice:
    "While up, left, down or right is offered, the screen has no menu. Give it a hotkey, such as hotkey: 'r'.",
  watch:
    ({ ruleset: { presenter } }) =>
    ({ after }) => {
      // A shortcut can offer a menu of such choices.
      if (!isWalking(after) || presenter.shortcuts(after).length > 0) return undefined;
      const keyless = after.choices.filter(isAvailable).find(({ id, hotkey }) => !hotkey && !isDirection(id));
      return keyless && `${quoted(keyless.id)} has no hotkey, so it can't be taken on the screen`;
    },
};

export const HINT: Rule = {
  code: 'hint',
  games: 6,
  advice: 'A hint must name a choice that can be taken, and go by nothing but the Frame that it is given.',
  watch({ ruleset: { advisor } }) {
    const best = advisor.botNamed('best');
    return ({ after, hint }) => {
      if (after.status !== 'playing') return undefined;
      const { choice, reason } = hint();
      if (!canChoose(after, choice)) return `The hint is ${quoted(choice)}, which can't be taken`;
      if (choice !== best.choose(after, () => 0.5)) return 'The hint is not what the best bot takes';
      return reason === '' ? 'The hint gives no reason' : undefined;
    };
  },
};
