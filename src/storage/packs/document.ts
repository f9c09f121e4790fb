import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  type YAMLMap,
} from 'yaml';
import type { Mistake, Path } from '../../content/place.js';
import { folded } from '../../content/spelling.js';
import { isRecord } from '../../engine/plain-data.js';
import type { Finding } from '../../engine/verdict.js';
import { grouped, printable, quoted } from '../../engine/words.js';
import { syntaxFindings, tooComplex } from './syntax.js';

const MOST_ALIASES = 1000;
/** With every alias written out. */
const MOST_VALUES = 100_000;
const MOST_CHARACTERS = 1_000_000;
const DEEPEST = 32;
const LONGEST_KEY = 200;

interface Source {
  readonly line: number;
  /** The line of a block of text's first row. */
  readonly firstRow?: number | undefined;
}

class Excess extends Error {}

/** A pack's YAML as plain data, with the line of every key. */
export class PackDocument {
  /** Undefined if the text could not be made sense of. */
  readonly data: unknown;
  readonly problems: Finding[] = [];
  private readonly lines = new LineCounter();
  private readonly sources = new Map<string, Source>();
  private readonly anchors = new Map<string, Node>();
  private aliases = 0;
  private values = 0;
  private characters = 0;

  constructor(typed: string) {
    const text = tidied(typed);
    const excess = tooComplex(text, DEEPEST);
    if (excess) {
      this.problems.push(excess);
      return;
    }
    // Every value is left as text, for its shape to read: a name may be 007, and a number may be in quotes.
    const options = {
      schema: 'failsafe',
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: 'error',
    } as const;
    const document = parseDocument(text, { ...options, lineCounter: this.lines });
    this.problems.push(...syntaxFindings(document.errors, text, this.lines));
    if (this.problems.length === 0) this.data = this.dataIn(document);
  }

  /** The line of the first of these that the pack gives, or else the nearest to the first. */
  lineOf(paths: readonly Path[], row?: number): number {
    const [first = []] = paths;
    const parents = first.map((_, index) => first.slice(0, -index - 1));
    for (const path of [...paths, ...parents]) {
      const source = this.sources.get(keyOf(path));
      if (source) return row === undefined ? source.line : this.lineOfRow(path, source, row);
    }
    return 1;
  }

  located({ path, cause, row, message }: Mistake): Finding {
    return { message, line: this.lineOf(cause ? [path, cause] : [path], row) };
  }

  private lineOfRow(path: Path, { line, firstRow }: Source, row: number): number {
    return firstRow ? firstRow + row : (this.sources.get(keyOf([...path, `${row + 1}`]))?.line ?? line);
  }

  private dataIn({ contents }: Document): unknown {
    try {
      return this.valueOf(contents, []);
    } catch (error) {
      if (error instanceof Excess) return undefined;
      throw error;
    }
  }

  private valueOf(node: unknown, path: Path): unknown {
    if (path.length > DEEPEST) this.giveUp(node, `is nested more than ${DEEPEST} deep`);
    if (++this.values > MOST_VALUES) this.giveUp(node, `has more than ${grouped(MOST_VALUES)} values`);
    if (isAlias(node)) {
      if (++this.aliases > MOST_ALIASES) this.giveUp(node, `has more than ${grouped(MOST_ALIASES)} aliases`);
      const anchored = this.anchors.get(node.source);
      if (anchored) return this.valueOf(anchored, path);
      this.giveUp(node, `has no anchor for ${quoted(`*${node.source}`)}. If that is text, put it in quotes`);
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return '';
    if (isScalar(node)) this.characters += node.source?.length ?? 0;
    if (this.characters > MOST_CHARACTERS)
      this.giveUp(node, `has more than ${grouped(MOST_CHARACTERS)} characters, with its aliases written out`);
    if (node.anchor) this.anchors.set(node.anchor, node);
    if (isMap(node)) return this.mappingOf(node, path);
    if (isSeq(node))
      return node.items.map((item, index) => this.entryOf(item, item, [...path, `${index + 1}`]));
    return node.type === 'PLAIN' && /^(null|Null|NULL|~)$/.test(node.source ?? '')
      ? null
      : (node.source ?? '');
  }

  private mappingOf({ items }: YAMLMap, path: Path): object {
    const merged: [string, unknown][] = [];
    const entries = new Map<string, [string, unknown]>();
    for (const { key: keyNode, value } of items) {
      const key = isScalar(keyNode) ? (keyNode.source ?? '') : '?';
      const line = this.lineAt(keyNode);
      if (key.length > LONGEST_KEY) this.giveUp(keyNode, `has a key of more than ${LONGEST_KEY} characters`);
      if (key === '<<')
        merged.push(...[this.valueOf(value, path)].flat().filter(isRecord).flatMap(Object.entries));
      else if (entries.has(folded(key))) {
        const first = `first on line ${this.lineOf([[...path, key]])}`;
        this.problems.push({
          line,
          message: `The key ${quoted(key)} is a duplicate: it is given twice, ${first}. Keep one.`,
        });
      } else entries.set(folded(key), [key, this.entryOf(keyNode, value, [...path, key])]);
    }
    return Object.fromEntries([...merged.filter(([key]) => !entries.has(folded(key))), ...entries.values()]);
  }

  private entryOf(start: unknown, node: unknown, path: Path): unknown {
    const isBlock = isScalar(node) && node.type === 'BLOCK_LITERAL';
    const firstRow = isBlock ? this.lineAt(node) + 1 : undefined;
    this.sources.set(keyOf(path), { line: this.lineAt(start), firstRow });
    return this.valueOf(node, path);
  }

  private lineAt(node: unknown): number {
    const isNode = isScalar(node) || isAlias(node) || isSeq(node) || isMap(node);
    return Math.max(1, this.lines.linePos(isNode ? (node.range?.[0] ?? 0) : 0).line);
  }

  private giveUp(node: unknown, complaint: string): never {
    this.problems.push({ line: this.lineAt(node), message: printable(`The pack ${complaint}.`) });
    throw new Excess();
  }
}

/** What is copied from a page may have its fences, and spaces that YAML takes for letters. The lines keep their numbers. */
function tidied(typed: string): string {
  return typed
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u202f\u3000]/g, ' ')
    .replace(/^```\w* *$/gm, '');
}

function keyOf(path: Path): string {
  return JSON.stringify(path.map(folded));
}
