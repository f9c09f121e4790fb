import type { Choice } from '../../engine/frame.js';
import { spelling } from '../../text/spelling.js';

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

/** The start of a line, if it is a choice's name with a `#` in it. That `#` begins no comment. */
export function nameWithHash(line: string, choices: readonly Choice[]): string | undefined {
  const names = line.includes('#') ? choices.flatMap(namesOf) : [];
  if (!names.some((name) => name.includes('#'))) return undefined;
  const parts = line.split('#');
  const starts = parts.slice(1).map((_, index) =>
    parts
      .slice(0, index + 2)
      .join('#')
      .trim(),
  );
  return starts.findLast((start) => names.includes(spelling(start)));
}

export function namesOf({ id, label, aliases = [] }: Choice): string[] {
  return [id, label, ...aliases].map(spelling);
}

/** Quotes, brackets and Markdown's emphasis. */
const WRAPPING = /["`*()[\]{}<>«»“”„]|(?<!\w)['‘’_]+|['‘’_]+(?![^\W_])/g;
/** A number counts as a list's only before a word: `1. 2` could mean either. */
const LIST_MARK = /^(?:\d+[.):]\s*(?=\p{L})|[-+•]\s+)/u;
/** As the menu prints it after a label. */
const CHANCE = /\([<>]?\d+%\)/;

/** The words of a line, without whatever a writer or a program has put round them. */
export function undecorated(line: string): string {
  const text = line.normalize('NFKC').replace(CHANCE, '');
  // A list's closing bracket would pass for wrapping.
  const bare = text.replace(/^(\W*\d+)\)/, '$1.').replace(WRAPPING, ' ');
  return bare
    .trim()
    .replace(LIST_MARK, '')
    .replace(/(?<![\s.!,;])[\s.!,;]+$/, '');
}
