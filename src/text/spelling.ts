import { canonical } from '../engine/words.js';

/** Forgives what word processors do to dashes and apostrophes, a full stop, and `drop bomb` for `drop:bomb`. */
export function spelling(text: string): string {
  const plain = text
    .normalize('NFKC')
    .replace(/[:\u2010-\u2015]/g, '-')
    .replaceAll('\u2019', "'");
  return canonical(plain.replace(/(?<=.)[.!]$/, ''));
}
