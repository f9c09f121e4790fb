import leven from 'leven';
import { canonical, listed } from '../engine/words.js';

const MOST_LISTED = 24;

/** The one of `names` that is close to what was typed, if any is. */
export function closestName(typed: string, names: readonly string[]): string | undefined {
  const word = canonical(typed);
  if (word.length < 2 || word.length > 40) return undefined;
  const distance = (name: string) => (word.length > 2 && name.includes(word) ? 1 : leven(word, name));
  const [closest] = names.toSorted((a, b) => distance(a) - distance(b));
  return closest && distance(closest) <= Math.min(3, Math.ceil(closest.length / 3)) ? closest : undefined;
}

/** " Did you mean X?" if one of `names` is close to what was typed, else nothing. */
export function suggestion(typed: string, names: readonly string[]): string {
  const closest = closestName(typed, names);
  return closest ? ` Did you mean ${closest}?` : '';
}

/** The name that was probably meant, or else all of them. It begins with a space. */
export function adviceOn(typed: string, names: readonly string[], verb = 'Use'): string {
  const few = names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED), 'another'] : names;
  return suggestion(typed, names) || (names.length > 0 ? ` ${verb} ${listed(few, 'or')}.` : '');
}
