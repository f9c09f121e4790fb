import { isAvailable } from '../../engine/choices.js';
import type { RejectionCode } from '../../engine/errors.js';
import type { Choice } from '../../engine/frame.js';
import { canonical, quoted } from '../../engine/words.js';
import { suggestion } from '../text/suggest.js';

/** These work at any prompt, and take no turn. */
const REQUESTS = ['help', 'look', 'hint', 'quit'] as const;
const SHORT_FORMS = new Map([
  ['?', 'help'],
  ['q', 'quit'],
]);
type Request = (typeof REQUESTS)[number];

export interface Rejection {
  readonly code: RejectionCode;
  readonly message: string;
}

export type Command =
  | { readonly kind: 'choice'; readonly id: string }
  | { readonly kind: Request }
  | ({ readonly kind: 'rejected' } & Rejection);

/** Reads a line as a choice's id, label, hotkey or menu number, or as a request. */
export function interpret(line: string, choices: readonly Choice[]): Command {
  const choice =
    choices.find(({ id, hotkey }) => line === id || line === hotkey) ?? looselyNamed(line, choices);
  if (choice?.unavailable) return { kind: 'rejected', code: 'unavailable', message: choice.unavailable };
  if (choice) return { kind: 'choice', id: choice.id };
  const word = spelling(line);
  const request = REQUESTS.find((name) => name === (SHORT_FORMS.get(word) ?? word));
  if (request) return { kind: request };
  const names = [...choices.filter(isAvailable).map(({ id }) => id), ...REQUESTS];
  const message = `${quoted(line)} is not a choice here.${suggestion(line, names)}`;
  return { kind: 'rejected', code: 'unknown-choice', message };
}

function looselyNamed(line: string, choices: readonly Choice[]): Choice | undefined {
  const word = spelling(line);
  if (/^\d+$/.test(word) && Number(word) > 0) return choices[Number(word) - 1];
  return (
    choices.find(({ id, hotkey }) => spelling(id) === word || hotkey === word) ??
    choices.find(({ label, aliases = [] }) => [label, ...aliases].some((name) => spelling(name) === word))
  );
}

/** Forgives what word processors do to dashes and apostrophes, a full stop, and `drop bomb` for `drop:bomb`. */
function spelling(text: string): string {
  const plain = text
    .normalize('NFKC')
    .replace(/[:\u2010-\u2015]/g, '-')
    .replaceAll('\u2019', "'");
  return canonical(plain.replace(/(?<=.)[.!]$/, ''));
}
