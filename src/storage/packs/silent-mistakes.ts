import type { Scalar } from 'yaml';
import { isDrawing, isText, keysIn } from '../../content/json-schema.js';
import type { JsonSchema } from '../../content/shapes/shape.js';
import { matchingName } from '../../content/spelling.js';
import { shortened } from '../../engine/words.js';
import { DEEP_FIRST_ROW, indentOf, inQuotes, isDrawnRow, noBarMessage } from './repairs.js';

// Mistakes that are valid YAML, but make it read something other than what was meant.

/** One single value, with the text around it. Lines are counted from 1. */
export interface WrittenValue {
  readonly node: Scalar;
  readonly keyLine: number;
  readonly firstLine: number;
  readonly lastLine: number;
  /** The rest of the line on which it ends. */
  readonly after: string;
  /** The line below it. */
  readonly below: string;
  /** The line of its key. */
  readonly keyText: string;
  /** Whether it has an anchor that no alias names. */
  readonly hasIdleAnchor: boolean;
}

export interface SilentMistake {
  readonly line: number;
  readonly message: string;
  /** The code of its warning, if it is worth one even when the pack is valid. */
  readonly code?: 'cut-text' | 'indentation';
  /** Whether any other mistake in the value is likely to come from it. */
  readonly explainsMistakes: boolean;
  /** The keys beside the value whose mistakes come from it too. */
  readonly strayKeys?: readonly string[];
}

/** `schema` says what the value is meant to be. */
export function silentMistakeIn(value: WrittenValue, schema: JsonSchema): SilentMistake | undefined {
  if (isDrawing(schema)) return mistakeInDrawing(value);
  return isText(schema)
    ? mistakeInText(value)
    : (mistakeInGroup(value, keysIn(schema)) ?? mistakeInOther(value));
}

/** Keys that are not indented belong to whatever holds the group, and leave the group itself empty. */
function mistakeInGroup(
  { node, keyLine, keyText, below }: WrittenValue,
  keys: string[],
): SilentMistake | undefined {
  const [group, next] = [keyText, below].map((line) => /^ *([\w -]+):/.exec(line)?.[1]);
  const isLevel = node.source === '' && indentOf(below) === indentOf(keyText);
  if (!isLevel || !group || !next || !matchingName(next, keys)) return undefined;
  return {
    line: keyLine + 1,
    message: `${next} is level with ${group}, which has nothing under it. Indent the lines that belong to ${group} further.`,
    code: 'indentation',
    explainsMistakes: true,
    strayKeys: keys,
  };
}

function mistakeInDrawing({
  node,
  keyLine,
  firstLine,
  lastLine,
  keyText,
  below,
}: WrittenValue): SilentMistake | undefined {
  const mistake = (line: number, message: string): SilentMistake => ({
    line,
    message,
    code: 'cut-text',
    explainsMistakes: true,
  });
  const isEmpty = node.source?.trim() === '';
  const isRowLost =
    /^\s*#/.test(below) && isDrawnRow(below) && (isEmpty || indentOf(below) > indentOf(keyText));
  if (node.type === 'BLOCK_LITERAL') {
    if (!isRowLost) return undefined;
    return mistake(
      keyLine + 1,
      isEmpty ? 'The rows of a drawing must be indented further than its key.' : DEEP_FIRST_ROW,
    );
  }
  const isJoined = lastLine > firstLine && (node.type === 'PLAIN' || node.type === 'BLOCK_FOLDED');
  return isRowLost || isJoined ? mistake(keyLine, noBarMessage(keyText)) : undefined;
}

function mistakeInText({
  node,
  firstLine: line,
  after,
  hasIdleAnchor,
}: WrittenValue): SilentMistake | undefined {
  if (node.type !== 'PLAIN') return undefined;
  const kept = node.source ?? '';
  const mistake = (cause: string, whole: string): SilentMistake => ({
    line,
    message: `${cause} To keep it all, put the text in quotes: ${inQuotes(shortened(whole.trim(), 80))}`,
    code: 'cut-text',
    explainsMistakes: kept === '',
  });
  // Nearly everyone puts a space and a word after the # of a real comment.
  if (/^\s*#(\S| \d+\s*$)/.test(after))
    return mistake(
      'This text is cut short, since a # after a space begins a comment.',
      `${kept} ${after.trim()}`,
    );
  const mark = hasIdleAnchor ? `&${node.anchor}` : node.tag?.match(/^!.*/)?.[0];
  return mark
    ? mistake(`This text loses its first word, which begins with ${mark[0]}.`, `${mark} ${kept}`)
    : undefined;
}

function mistakeInOther({ node, firstLine: line, after }: WrittenValue): SilentMistake | undefined {
  const mistake = (message: string) => ({ line, message, explainsMistakes: true });
  const [, key, rest] = /^([\w-]+):(\S+)/.exec(node.source ?? '') ?? [];
  if (key && node.type === 'PLAIN')
    return mistake(`There is no space after the colon. Write: ${shortened(`${key}: ${rest}`, 80)}`);
  const isHashAlone = node.source === '' && after.trim() === '#';
  return isHashAlone
    ? mistake('This is empty, since a # begins a comment. Put it in quotes: "#"')
    : undefined;
}
