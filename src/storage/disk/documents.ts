import { createHash } from 'node:crypto';
import { isRecord } from '../../engine/plain-data.js';
import { FileFault, ifPossible, NewerFileFault } from './faults.js';

type DocumentKind = 'save' | 'replay' | 'score' | 'record';
export type Fields = Readonly<Record<string, unknown>>;

/** Each format adds to the one before, so this release reads them all in the one way. */
const FORMATS: readonly unknown[] = [1, 2];
const LATEST = FORMATS.length;

interface ChecksummedLine {
  /** One line of JSON, with `checksum` as its last field. */
  readonly text: string;
  readonly checksum: string;
}

export function digest(text: string | Buffer): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** `chain` is summed with the fields, and ties a line to the one before it. */
export function withChecksum(fields: object, chain = ''): ChecksummedLine {
  const json = JSON.stringify(fields);
  const checksum = digest(chain + json);
  return { text: `${json.slice(0, -1)},"checksum":"${checksum}"}`, checksum };
}

/** Sums the data and not its spelling, so other indenting or line ends leave the checksum right. */
export function isIntact({ checksum, ...fields }: Fields, chain = ''): boolean {
  // Data can be nested too deeply to write out again, though never by a game.
  return typeof checksum === 'string' && checksum === ifPossible(() => withChecksum(fields, chain).checksum);
}

export function parseFields(text: string): Fields | undefined {
  const data: unknown = ifPossible(() => JSON.parse(text));
  return isRecord(data) ? data : undefined;
}

/** A whole replay is many documents, and must not pass for one that is damaged. */
function startsAsReplay(text: string): boolean {
  return parseFields(text.split('\n', 1)[0] ?? '')?.kind === 'monster-quest-replay';
}

/** A document says what it is, and in which version of its format. */
export function documentText(kind: DocumentKind, format: number, fields: object): string {
  return withChecksum({ kind: `monster-quest-${kind}`, format, ...fields }).text;
}

/** Throws a FileFault unless `text` is a whole, unedited document that this release can read. */
export function parseDocument(kind: DocumentKind, text: string): Fields {
  const fields = parseFields(text);
  if (!fields && text.trimStart().startsWith('{') && !startsAsReplay(text))
    throw new FileFault('it is cut short or damaged');
  if (fields?.kind !== `monster-quest-${kind}`) throw new FileFault(`it is not a Monster Quest ${kind}`);
  // A later format may be summed in another way, so the version is looked at first.
  if (typeof fields.format === 'number' && fields.format > LATEST) {
    throw new NewerFileFault(
      `it is from a newer release (format ${fields.format}, and this one reads up to ${LATEST})`,
    );
  }
  if (!FORMATS.includes(fields.format) || !isIntact(fields)) {
    throw new FileFault('it has been edited or damaged (the checksum is wrong)');
  }
  return fields;
}
