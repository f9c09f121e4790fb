import type { Choice } from '../../engine/frame.js';
import { spelling } from './spelling.js';

/** These work at any prompt, and take no turn. */
export const REQUESTS = ['help', 'look', 'hint', 'save', 'quit'] as const;
export type Request = (typeof REQUESTS)[number];

export type Meaning = Choice | Request;

const SHORT_FORMS = new Map([
  ['?', 'help'],
  ['q', 'quit'],
]);

/** Reads a line as a choice's id, label, hotkey or menu number, or as a request. Scripts rely on this order. */
export function literally(line: string, choices: readonly Choice[]): Meaning | undefined {
  const exact = choices.find(({ id, hotkey }) => line === id || line === hotkey);
  if (exact) return exact;
  const word = spelling(line);
  if (/^\d+$/.test(word) && Number(word) > 0) return choices[Number(word) - 1];
  return (
    choices.find(({ id, hotkey }) => spelling(id) === word || hotkey === word) ??
    choices.find((choice) => namesOf(choice).includes(word)) ??
    REQUESTS.find((name) => name === (SHORT_FORMS.get(word) ?? word))
  );
}

export function namesOf({ id, label, aliases = [] }: Choice): string[] {
  return [id, label, ...aliases].map(spelling);
}
