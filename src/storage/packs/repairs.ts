// The mistakes that beginners make in YAML, each with the change to one line that would fix it.

export interface Repair {
  /** The line as it should be. */
  readonly line: string;
  /** The cause, and the fix. */
  readonly message: string;
}

/** Proposes a repair if a line looks as if it has one kind of mistake. */
type Rule = (line: string, above: string, below: string) => Repair | undefined;

/** No text in a pack is this long, and the patterns below are slow on what is. */
const LONGEST_LINE = 700;

/** What comes before a value: a key with its colon, or the dash of a list. */
const KEY = String.raw`^\s*(?:(?:- +)?[\p{L}\d][\p{L}\d _-]*: +|- +)`;

/** The part of a line that `form` matches is wrong for this `cause`. */
function replacing(form: RegExp, fix: (...groups: string[]) => string, cause: string): Rule {
  return (line) => {
    const fixed = line.replace(form, (_, ...groups) => fix(...groups));
    return fixed === line ? undefined : { line: fixed, message: `${cause} Write: ${fixed.trim()}` };
  };
}

/** A line's whole value is text that needs quotes. `form` captures that text. */
function quoting(form: string, cause: string): Rule {
  const whole = new RegExp(String.raw`(${KEY})${form}\s*$`, 'u');
  return replacing(whole, (key, text) => key + inQuotes(text), cause);
}

const RULES: readonly Rule[] = [
  addBar,
  alignFirstRow,
  replacing(/^(\s*(?:- +)?[\p{L}\d_-]+):(?=\S)/u, (key) => `${key}: `, 'There is no space after the colon.'),
  replacing(/^(\s*)-(?=[^\s-])/, (indent) => `${indent}- `, 'There is no space after the dash.'),
  replacing(
    /^(\s*[\p{L}\d_-]+)(?: *[=;])?(?: +|$|(?<=[=;]))(?=[^:]*$|[{[])/u,
    (key) => `${key}: `,
    'The key has no colon after it.',
  ),
  replacing(
    /(?<=[:,-] +|\[)'((?:[^']*'(?![,\]}]))+[^']*)'(?=\s*(?:[,\]}#]|$))/,
    inQuotes,
    'The apostrophe ends the single quotes too soon. Use double quotes.',
  ),
  replacing(
    /(?<=[:,-] +|\[)(?:[\u201c\u2018](.*)[\u201d\u2019"']|"(.*)\u201d)/,
    (text, afterStraightQuote) => inQuotes(text ?? afterStraightQuote),
    "Curly quotes, which a word processor puts in, don't hold text together. Use straight quotes.",
  ),
  quoting(String.raw`"(.*["\\].*)"`, 'A " or a \\ has a meaning between double quotes. Use single quotes.'),
  quoting(`(?:"(?=[^"]*$)|'(?=[^']*$))(.*?)`, 'The quote is never closed.'),
  replacing(/(?<=[{[].*: +)"([^",]*?)(?=\s*[,\]}][^"]*$)/, inQuotes, 'The quote is never closed.'),
  quoting(`(["'].*?)`, 'Text that begins with a quote needs quotes round the whole of it.'),
  quoting(String.raw`([^\s{[].*?:(?: .*?)?)`, 'Text with a colon in it needs quotes.'),
  quoting(
    String.raw`((?:[@%\x60|>,]|- |\[[^\]]*\] *[^\s#\]]|\{[^}]*\} *[^\s#}]).*?)`,
    'Text that begins with this character needs quotes.',
  ),
  replacing(
    /(?<=[{[].*[:,] +|\[)([^\s,:{[][^,:]* #[^,\]}]*?)(?=\s*[,\]}])/,
    inQuotes,
    'A # after a space begins a comment, unless the text is in quotes.',
  ),
  replacing(/(?<=\{.*: [^,{]*[^\s,{]) +(?=[\w-]+: )/, () => ', ', 'A comma is missing between two keys.'),
  closeBrackets,
  (line, above) => indentedLike(above, line, 'the line above'),
  (line, _, below) => indentedLike(below, line, 'the line below'),
];

/** Every repair that might fix one of the lines with these numbers, the likeliest first. */
export function* repairsOf(
  lines: readonly string[],
  numbers: readonly number[],
): Generator<[number, Repair]> {
  const isWritten = (line: string) => line.trim() !== '';
  for (const rule of RULES) {
    for (const number of numbers) {
      const line = lines[number - 1] ?? '';
      const isComment = /^\s*#/.test(line) && !isDrawnRow(line);
      if (!isWritten(line) || isComment || line.length > LONGEST_LINE) continue;
      const [above, below] = [
        lines.slice(0, number - 1).findLast(isWritten),
        lines.slice(number).find(isWritten),
      ];
      const repair = rule(line, above ?? '', below ?? '');
      if (repair) yield [number, repair];
    }
  }
}

export function inQuotes(text: string): string {
  return /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** Whether a line looks like a row of a map or a portrait, which is more marks than letters. */
export function isDrawnRow(line: string): boolean {
  const marks = line.replace(/[\s\p{L}\d]/gu, '').length;
  return marks >= 2 && 2 * marks >= line.replace(/\s/g, '').length;
}

export function noBarMessage(keyLine: string): string {
  const [key = ''] = keyLine.trim().split(':');
  return `A drawing needs a | after its colon, or its rows are joined and any that begins with # is a comment. Write: ${key}: |`;
}

export const DEEP_FIRST_ROW =
  'The first row of this drawing is indented further than a later one, so the drawing ends too soon. ' +
  'Start every row in the same column. To keep a first row that is indented, write |2 in place of the |.';

function addBar(line: string, _above: string, row: string): Repair | undefined {
  const isBare = /:\s*(#.*)?$/.test(line) && indentOf(row) > indentOf(line) && !/^\s*(- |["'[{])/.test(row);
  const isDrawing = isDrawnRow(row) || /^\s*map:/i.test(line);
  return isBare && isDrawing ? { line: line.replace(/:.*/, ': |1'), message: noBarMessage(line) } : undefined;
}

function alignFirstRow(line: string, above: string): Repair | undefined {
  if (!/: *\|[-+]?\s*(#.*)?$/.test(above)) return undefined;
  return { line: ' '.repeat(indentOf(above) + 1) + line.trim(), message: DEEP_FIRST_ROW };
}

function closeBrackets(line: string): Repair | undefined {
  if (line.split(/[{[]/).length <= line.split(/[}\]]/).length) return undefined;
  const message = 'A bracket on this line is never closed. Each { needs its }, and each [ its ].';
  // Which of them is missing can't be told, so the repair only takes the line's value away.
  return { line: line.replace(/[{[].*/, '{}'), message };
}

function indentedLike(other: string, line: string, which: string): Repair | undefined {
  const indent = indentOf(other);
  if (indent === indentOf(line) || !/^\s*(- |[^:]+:(\s|$))/.test(line)) return undefined;
  return {
    line: ' '.repeat(indent) + line.trim(),
    message: `This line is indented by ${indentOf(line)}, and ${which} by ${indent}. Keys of one group must line up.`,
  };
}
