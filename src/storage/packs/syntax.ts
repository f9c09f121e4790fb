import { Lexer, type LineCounter, type YAMLError } from 'yaml';
import type { Finding } from '../../engine/verdict.js';
import { grouped, printable, shortened } from '../../engine/words.js';

/** The parser keeps several hundred bytes for each, so this is what limits its memory. */
const MOST_TOKENS = 100_000;

/** Looks through the bare tokens, before the parser can run out of stack or memory on them. */
export function tooComplex(text: string, deepest: number): Finding | undefined {
  let [tokens, line, brackets, opened] = [0, 1, 0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') brackets++;
    if (token === ']' || token === '}') brackets = Math.max(0, brackets - 1);
    // Each of these on one line opens a list or a mapping within the last.
    if (token === '-' || token === '?' || (token === ':' && brackets === 0)) opened++;
    const breaks = token.split('\n').length - 1;
    if (breaks > 0) [line, opened] = [line + breaks, 0];
    if (brackets + opened > deepest)
      return { line, message: `The pack is nested more than ${deepest} deep.` };
    if (++tokens > MOST_TOKENS)
      return { line, message: `The pack has more than ${grouped(MOST_TOKENS)} words and marks.` };
  }
  return undefined;
}

const IN_QUOTES = 'If it is text, put it in quotes.';

/** The commonest errors of YAML, in the words of what people did to cause them. */
const CAUSES: Partial<Record<YAMLError['code'], string>> = {
  BAD_INDENT: 'The indenting is uneven, or a bracket above is not closed. Line up the keys of a group.',
  BAD_SCALAR_START: `A value begins with a mark such as @ or %. ${IN_QUOTES} A map needs a | after its colon.`,
  BLOCK_AS_IMPLICIT_KEY: `A value has a colon in it, or the next line is indented too far. ${IN_QUOTES}`,
  MULTILINE_IMPLICIT_KEY: 'A key needs a colon and a space after it, and the same indent as the others.',
  RESOURCE_EXHAUSTION: 'The pack is nested too deep.',
  MULTIPLE_DOCS: 'A second document begins here. A file holds one pack, so take out the --- line.',
};

/** One error sets off others, so there is a finding for each line at most, and tabs explain all the rest. */
export function syntaxFindings(errors: readonly YAMLError[], text: string, lines: LineCounter): Finding[] {
  if (errors.length === 0) return [];
  const linesLike = (form: RegExp) =>
    text.split('\n').flatMap((row, index) => (form.test(row) ? index + 1 : []));
  const slashed = linesLike(/^\s*\/\/ ?\w/);
  if (slashed.length > 0)
    return slashed.map((line) => ({ line, message: 'A comment begins with #, and not with //.' }));
  const tabbed = linesLike(/^ *\t\s*[^\s#]/);
  if (tabbed.length > 0 && !text.trimStart().startsWith('{'))
    return tabbed.map((line) => ({ line, message: 'This line is indented with a tab. Use spaces.' }));
  const exhausted = errors.filter(({ code }) => code === 'RESOURCE_EXHAUSTION').slice(0, 1);
  const byLine = new Map<number, Finding>();
  for (const { code, message, pos } of exhausted.length > 0 ? exhausted : errors) {
    const line = Math.max(1, lines.linePos(Math.min(pos[0], text.trimEnd().length)).line);
    const cause = CAUSES[code] ?? printable(`This is not YAML: ${shortened(message, 100)}.`);
    if (!byLine.has(line)) byLine.set(line, { line, message: cause });
  }
  return [...byLine.values()];
}
