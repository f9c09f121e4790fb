import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type Scalar, type YAMLMap } from 'yaml';
import { schemaUnder } from '../../content/json-schema.js';
import type { Mistake, Path } from '../../content/location.js';
import type { JsonSchema } from '../../content/shapes/shape.js';
import { normalizedKey } from '../../content/spelling.js';
import { isRecord } from '../../engine/plain-data.js';
import type { Finding, Verdict } from '../../engine/verdict.js';
import { grouped, printable, quoted } from '../../engine/words.js';
import { silentMistakeIn, type WrittenValue } from './silent-mistakes.js';
import { ParsedYaml, syntaxFindings, tooComplex } from './syntax.js';

const MOST_ALIASES = 1000;
/** With every alias written out. */
const MOST_VALUES = 100_000;
const MOST_CHARACTERS = 1_000_000;
const DEEPEST = 32;
const LONGEST_KEY = 200;
/** As much as is looked at of what follows a value. */
const LONGEST_COMMENT = 200;

const SECOND_PACK = 'A second pack begins here. A file holds one, so take out the --- line.';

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
  private readonly yaml: ParsedYaml;
  private readonly sources = new Map<string, Source>();
  private readonly scalars: [Path, Scalar][] = [];
  private readonly anchors = new Map<string, Node>();
  private readonly usedAnchors = new Set<string>();
  private aliases = 0;
  private values = 0;
  private characters = 0;

  constructor(typed: string) {
    const text = tidied(typed);
    const excess = tooComplex(text, DEEPEST);
    this.yaml = new ParsedYaml(excess ? '' : text);
    const [first, second] = this.yaml.documents;
    if (excess) this.problems.push(excess);
    else if (this.yaml.errors.length > 0) this.problems.push(...syntaxFindings(this.yaml));
    else if (second)
      this.problems.push({ line: this.yaml.lineAt(second.range?.[0] ?? 0), message: SECOND_PACK });
    else this.data = this.dataIn(first?.contents);
  }

  /**
   * The `mistakes` with their lines, and a warning wherever YAML has dropped some of what was written.
   * Where that loss is the cause of a mistake, it is given in the mistake's place.
   */
  findings(mistakes: readonly Mistake[], schema: JsonSchema): Pick<Verdict, 'problems' | 'warnings'> {
    const problems = [...this.problems];
    const warnings: Finding[] = [];
    const faulty = new Set(mistakes.map(({ path }) => keyOf(path)));
    const explained = new Set<string>();
    const lines = this.yaml.text.split('\n');
    for (const [path, node] of this.scalars) {
      const silent = silentMistakeIn(this.written(path, node, lines), path.reduce(schemaUnder, schema));
      if (!silent) continue;
      const finding = { line: silent.line, message: printable(silent.message) };
      const strays = (silent.strayKeys ?? []).map((key) => [...path.slice(0, -1), key]);
      const affected = [path, ...strays].map(keyOf);
      if (silent.explainsMistakes && affected.some((key) => faulty.has(key))) {
        for (const key of affected) explained.add(key);
        problems.push(finding);
      } else if (silent.code) warnings.push({ code: silent.code, ...finding });
    }
    const unexplained = mistakes.filter(({ path }) => !explained.has(keyOf(path)));
    return { problems: [...problems, ...unexplained.map((mistake) => this.located(mistake))], warnings };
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

  private written(path: Path, node: Scalar, lines: readonly string[]): WrittenValue {
    const [start = 0, end = 0] = node.range ?? [];
    const { text } = this.yaml;
    const keyLine = this.lineOf([path]);
    const lastLine = this.yaml.lineAt(Math.max(start, end - 1));
    return {
      node,
      keyLine,
      firstLine: this.yaml.lineAt(start),
      lastLine,
      keyText: lines[keyLine - 1] ?? '',
      after: text.slice(end, end + LONGEST_COMMENT).split('\n', 1)[0] ?? '',
      below: lines[lastLine] ?? '',
      hasIdleAnchor: node.anchor !== undefined && !this.usedAnchors.has(node.anchor),
    };
  }

  private dataIn(contents: unknown): unknown {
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
      this.usedAnchors.add(node.source);
      const anchored = this.anchors.get(node.source);
      if (anchored) return this.valueOf(anchored, path);
      this.giveUp(
        node,
        `takes ${quoted(`*${node.source}`)} for a YAML alias, but no anchor (&) above has that name. If it is text, put it in quotes`,
      );
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return '';
    if (isScalar(node)) this.characters += node.source?.length ?? 0;
    if (this.characters > MOST_CHARACTERS)
      this.giveUp(node, `has more than ${grouped(MOST_CHARACTERS)} characters, with its aliases written out`);
    if (node.anchor) this.anchors.set(node.anchor, node);
    if (isMap(node)) return this.mappingOf(node, path);
    if (isSeq(node))
      return node.items.map((item, index) => this.entryOf(item, item, [...path, `${index + 1}`]));
    this.scalars.push([path, node]);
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
      else if (entries.has(normalizedKey(key))) {
        const first = `first on line ${this.lineOf([[...path, key]])}`;
        this.problems.push({
          line,
          message: `The key ${quoted(key)} is a duplicate: it is given twice, ${first}. Keep one.`,
        });
      } else entries.set(normalizedKey(key), [key, this.entryOf(keyNode, value, [...path, key])]);
    }
    return Object.fromEntries([
      ...merged.filter(([key]) => !entries.has(normalizedKey(key))),
      ...entries.values(),
    ]);
  }

  private entryOf(start: unknown, node: unknown, path: Path): unknown {
    const isBlock = isScalar(node) && node.type === 'BLOCK_LITERAL';
    const firstRow = isBlock ? this.lineAt(node) + 1 : undefined;
    this.sources.set(keyOf(path), { line: this.lineAt(start), firstRow });
    return this.valueOf(node, path);
  }

  private lineAt(node: unknown): number {
    return this.yaml.lineAt(isNode(node) ? (node.range?.[0] ?? 0) : 0);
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
  return JSON.stringify(path.map(normalizedKey));
}
