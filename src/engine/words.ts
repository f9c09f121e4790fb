/** A chance for people. It reads 0% or 100% only when that is exactly so. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance < 1 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

/** "hides", "Gel Patches", "Cups of Tea". A name such as "Smelling Salts" is plural already. */
export function pluralOf(noun: string): string {
  // Most turns count something, and the patterns below would slow a simulation by a tenth.
  if (!'hsxyz'.includes(noun.slice(-1)) && !noun.includes(' ')) return `${noun}s`;
  return noun.replace(/\S+(?= of |$)/, (word) => {
    if (/(ss|us|[xz]|[cs]h)$/.test(word)) return `${word}es`;
    return word.endsWith('s') ? word : `${word.replace(/(?<=[^aeiou])y$/, 'ie')}s`;
  });
}

/** "1 hide", "7 hides". */
export function counted(count: number, singular: string, plural?: string): string {
  return `${count} ${count === 1 ? singular : (plural ?? pluralOf(singular))}`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `words` after the name of whoever they are about, unless they are a whole sentence already. */
export function sentenceAbout(subject: string, words: string): string {
  return /^[\p{Lu}"\u201c]/u.test(words) ? words : `${subject} ${words}`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** Whole numbers with thousands marked, alike in every locale. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Control characters, lone surrogates, and the marks that reorder or break a line. */
const CONTROLS = /[^ -~\u00a0-\u2027\u202f-\u2065\u206a-\ud7ff\ue000-\u{10ffff}]/gu;

/** These can't be seen, but turn round the numbers and columns beside them. */
const DIRECTION_MARKS = /[\u061c\u200e\u200f]/g;

const BEYOND_ASCII = /[^ -~]/;

/** Text from outside, made unable to give the terminal orders or to disturb its line. */
export function printable(text: string): string {
  return BEYOND_ASCII.test(text) ? withoutControls(text).replace(DIRECTION_MARKS, '') : text;
}

/** For text that names something, and so must keep its direction marks. */
export function withoutControls(text: string): string {
  return text.replace(CONTROLS, '?');
}

/** A string's own length counts an emoji as two characters, and may count an accent apart from its letter. */
export function isLongerThan(limit: number, text: string): boolean {
  if (text.length <= limit) return false;
  return text.length > 4 * limit || [text, text.normalize()].every((form) => [...form].length > limit);
}

/** At most `limit` characters, and never half of one. */
export function shortened(text: string, limit: number): string {
  if (!isLongerThan(limit, text)) return text;
  return `${[...text.slice(0, 2 * limit)].slice(0, limit - 3).join('')}...`;
}

/** Text from outside, safe and short enough to quote in a message. */
export function quoted(text: string): string {
  return `"${printable(shortened(text, 60))}"`;
}

/** What takes no room or passes for a space. A joiner has honest work only after a letter or emoji beyond ASCII. */
const INVISIBLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}]|[^\S ]|(?<=^|[ -~])[\u200c\u200d]/gu;

/** Whether `text` could be taken for another, as "7 " for "7". */
export function isDeceptive(text: string): boolean {
  return /^ | $| {2}/.test(text) || (/[^ -~]/.test(text) && text.search(INVISIBLE) >= 0);
}

/** Text in which every character counts, such as a seed: quoted and spelt out if it is deceptive. */
export function unmistakable(text: string): string {
  const code = (character: string) => character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return printable(
    isDeceptive(text) ? `"${text.replace(INVISIBLE, (invisible) => `<U+${code(invisible)}>`)}"` : text,
  );
}

/** The one spelling of a typed name: lower case, with a hyphen for each run of spaces. */
export function canonical(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '-');
}
