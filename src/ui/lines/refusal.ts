import { isAvailable, isWalking, MOVES } from '../../engine/choices.js';
import type { Frame } from '../../engine/frame.js';
import { suggestion } from '../../text/suggest.js';
import { REQUESTS } from './literal.js';
import { spelling } from './spelling.js';
import { GOING, isKnownWord } from './thesaurus.js';

const GO = `(?:(?:${GOING.join('|')})-)?`;
const MOVE_KEYS = Object.values(MOVES).map(({ hotkey }) => hotkey);
const PARTS_READ = 5;
const ONE_A_LINE = 'Send one command a line.';

interface Cause {
  readonly pattern: RegExp;
  readonly advice: string;
}

const ANYWHERE: readonly Cause[] = [
  { pattern: /\ufffd/, advice: 'It has bytes that are not UTF-8. Save the script as UTF-8.' },
  { pattern: /^(undo|redo|oops|rewind)\b/, advice: 'A move is final, and cannot be undone.' },
  { pattern: /^(exit|stop|bye)$/, advice: 'To stop playing, type quit.' },
  {
    pattern: /^(load|restore|restart|resume)\b/,
    advice: 'Quit first, and then resume a save or start a game.',
  },
  { pattern: /^save-/, advice: 'Type save alone. A slot is named with --save as the game starts.' },
  { pattern: /^(yes|no)$/, advice: 'This is not a question of yes or no, so name a choice.' },
];

const ON_FOOT: readonly Cause[] = [
  {
    pattern: new RegExp(`^${GO}[nsew]$`),
    advice: 'Here w is up, so spell compass points out: north, south, east or west.',
  },
  {
    pattern: new RegExp(`^${GO}([ns][ew]|(north|south)-?(east|west))$`),
    advice: 'There are no diagonal moves: go north, south, east or west.',
  },
  { pattern: new RegExp(`^[${MOVE_KEYS.join('')}]{2,}$`), advice: ONE_A_LINE },
  { pattern: new RegExp(`^(${GOING.join('|')})(-.)?$`), advice: 'Say which way: up, down, left or right.' },
];

/** Why a line means nothing here, as a sentence after a space, or else nothing. */
export function causeOfRefusal(line: string, frame: Frame, isUnderstood: (part: string) => boolean): string {
  const phrase = spelling(line);
  const causes = isWalking(frame) ? [...ANYWHERE, ...ON_FOOT] : ANYWHERE;
  const cause = causes.find(({ pattern }) => pattern.test(phrase));
  if (cause) return ` ${cause.advice}`;
  if (isSeveral(line, isUnderstood)) return ` ${ONE_A_LINE}`;
  if (isKnownWord(phrase)) return '';
  // Two words are no slip for one.
  const names = [...frame.choices.filter(isAvailable).map(({ id }) => id), ...REQUESTS];
  return suggestion(
    line,
    names.filter((name) => wordCount(name) >= wordCount(line)),
  );
}

/** A number counts as a command here, so that `up 9` is told the same as `up up`. */
function isSeveral(line: string, isUnderstood: (part: string) => boolean): boolean {
  const isCommand = (part: string) => /^x?\d+$/.test(part) || isUnderstood(part);
  return [/[,;.]|\b(?:and|then)\b/i, /[\s,;]/].some((separator) => {
    const parts = line.split(separator).flatMap((part) => part.trim() || []);
    return parts.length > 1 && parts.slice(0, PARTS_READ).every(isCommand);
  });
}

function wordCount(text: string): number {
  return spelling(text).split('-').length;
}
