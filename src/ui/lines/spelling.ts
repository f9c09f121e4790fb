import { canonical } from '../../engine/words.js';

/** Forgives what word processors do to dashes and apostrophes, a full stop, and `drop bomb` for `drop:bomb`. */
export function spelling(text: string): string {
  const plain = text
    .normalize('NFKC')
    .replace(/[:\u2010-\u2015]/g, '-')
    .replaceAll('\u2019', "'");
  return canonical(plain.replace(/(?<=.)[.!]$/, ''));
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
