import { type Document, isScalar, Lexer, LineCounter, parseAllDocuments, type YAMLError } from 'yaml';
import type { Finding } from '../../engine/verdict.js';
import { grouped, printable, shortened } from '../../engine/words.js';
import { repairsOf } from './repairs.js';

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
      return { line, message: `The pack has more than ${grouped(MOST_TOKENS)} tokens.` };
  }
  return undefined;
}

/** What the parser makes of a text. */
export class ParsedYaml {
  /** All but the empty ones, such as a --- at the end begins. */
  readonly documents: readonly Document[];
  readonly errors: readonly YAMLError[];
  private readonly lineCounter = new LineCounter();

  constructor(readonly text: string) {
    // Every value is left as text, for its shape to read: a name may be 007, and a number may be in quotes.
    const documents = parseAllDocuments(text, {
      schema: 'failsafe',
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: 'error',
      lineCounter: this.lineCounter,
    });
    this.documents = documents.filter(({ contents }) => !(isScalar(contents) && !contents.source));
    this.errors = documents.flatMap(({ errors }) => errors).sort((a, b) => a.pos[0] - b.pos[0]);
  }

  /** Infinity if there is none. */
  get firstErrorLine(): number {
    const [error] = this.errors;
    return error ? this.lineAt(Math.min(error.pos[0], this.text.trimEnd().length)) : Infinity;
  }

  /** Counted from 1. */
  lineAt(offset: number): number {
    return Math.max(1, this.lineCounter.linePos(offset).line);
  }
}

const UNREADABLE =
  'This line can\'t be read. Write each key as "key: value", and put any text that has punctuation in quotes.';

/** For an error that no repair fixes, in the words of what people do to cause it. */
const CAUSES: Partial<Record<YAMLError['code'], string>> = {
  BAD_INDENT: 'The indenting is uneven, or a bracket above is not closed. Line up the keys of a group.',
  BLOCK_AS_IMPLICIT_KEY:
    'A value has a colon in it, or the next line is indented too far. If it is text, put it in quotes.',
  MULTILINE_IMPLICIT_KEY: 'A key needs a colon and a space after it, and the same indent as the others.',
  RESOURCE_EXHAUSTION: 'The pack is nested too deep.',
};

/** A mistake is seldom further above its error than a map is tall. */
const LINES_SEARCHED = 16;
/** Each costs a parse of the whole text, so a long file gets fewer. */
const MOST_TRIES = 200;
const MOST_CHARACTERS_PARSED = 2_000_000;

/** Says what was done wrong in a text that has errors. */
export function syntaxFindings(yaml: ParsedYaml): Finding[] {
  const lines = yaml.text.split('\n');
  const linesLike = (form: RegExp) => lines.flatMap((row, index) => (form.test(row) ? index + 1 : []));
  const slashed = linesLike(/^\s*\/\/ ?\w/);
  if (slashed.length > 0)
    return slashed.map((line) => ({ line, message: 'A comment begins with #, and not with //.' }));
  const tabbed = linesLike(/^ *\t\s*[^\s#]/);
  if (tabbed.length > 0 && !yaml.text.trimStart().startsWith('{'))
    return tabbed.map((line) => ({ line, message: 'This line is indented with a tab. Use spaces.' }));
  return new MistakeFinder(yaml).findAll();
}

/**
 * A parser notices a mistake late, and blames something else. So this tries the usual repairs on the lines near the
 * first error, names the one that lets the parser get furthest, and goes on from there to the next error.
 */
class MistakeFinder {
  private triesLeft: number;

  constructor(private yaml: ParsedYaml) {
    this.triesLeft = Math.min(MOST_TRIES, MOST_CHARACTERS_PARSED / yaml.text.length);
  }

  findAll(): Finding[] {
    const findings: Finding[] = [];
    for (let mistake = this.repairFirstError(); mistake; mistake = this.repairFirstError())
      findings.push(mistake);
    const [error] = this.yaml.errors;
    if (error) findings.push({ line: this.yaml.firstErrorLine, message: CAUSES[error.code] ?? UNREADABLE });
    return findings;
  }

  private repairFirstError(): Finding | undefined {
    const { text, firstErrorLine, errors } = this.yaml;
    if (errors.length === 0) return undefined;
    const lines = text.split('\n');
    const above = Array.from({ length: LINES_SEARCHED }, (_, distance) => firstErrorLine - distance);
    let best: Finding | undefined;
    for (const [line, repair] of repairsOf(lines, [...above, firstErrorLine + 1])) {
      if (this.yaml.errors.length === 0 || --this.triesLeft < 0) break;
      const repaired = new ParsedYaml(lines.with(line - 1, repair.line).join('\n'));
      if (repaired.firstErrorLine <= this.yaml.firstErrorLine) continue;
      this.yaml = repaired;
      best = { line, message: printable(shortened(repair.message, 300)) };
    }
    return best;
  }
}
