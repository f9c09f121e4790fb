import { isAvailable, isWalking, MOVES } from '../../engine/choices.js';
import type { RejectionCode } from '../../engine/errors.js';
import type { Frame } from '../../engine/frame.js';
import type { Presenter } from '../../engine/presenter.js';
import { listed, quoted } from '../../engine/words.js';
import { spelling } from '../../text/spelling.js';
import { suggestion } from '../../text/suggest.js';
import { literally, type Meaning, REQUESTS, type Request, undecorated } from './literal.js';
import { GOING, isKnownWord, PlainWords } from './plain-words.js';

export interface Rejection {
  readonly code: RejectionCode;
  readonly message: string;
}

export type Command =
  | { readonly kind: 'choice'; readonly id: string }
  | { readonly kind: Request }
  | ({ readonly kind: 'rejected' } & Rejection);

/** A line is obeyed only if it can mean just one thing. */
export function interpret(line: string, frame: Frame, presenter: Presenter): Command {
  const meanings = meaningsOf(line, frame, presenter);
  const [meaning] = meanings;
  if (meaning === undefined) {
    const isUnderstood = (part: string) => meaningsOf(part, frame, presenter).length > 0;
    return unknown(
      `${quoted(line)} is not a choice here.${causeOfRejection(undecorated(line), frame, isUnderstood)}`,
    );
  }
  if (meanings.length > 1) {
    const names = meanings.map((each) => (typeof each === 'string' ? each : each.id));
    return unknown(`${quoted(line)} could mean ${listed(names, 'or')}. Say which.`);
  }
  return commandFor(meaning);
}

export function commandFor(meaning: Meaning): Command {
  if (typeof meaning === 'string') return { kind: meaning };
  if (meaning.unavailable) return { kind: 'rejected', code: 'unavailable', message: meaning.unavailable };
  return { kind: 'choice', id: meaning.id };
}

/** The literal reading comes first, so that no new synonym can change what a script does. */
function meaningsOf(line: string, frame: Frame, presenter: Presenter): readonly Meaning[] {
  const literal = literally(line, frame.choices) ?? literally(undecorated(line), frame.choices);
  return literal ? [literal] : new PlainWords(undecorated(line), frame, presenter).meanings();
}

function unknown(message: string): Command {
  return { kind: 'rejected', code: 'unknown-choice', message };
}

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
function causeOfRejection(line: string, frame: Frame, isUnderstood: (part: string) => boolean): string {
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
