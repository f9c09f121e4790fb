import type { PackFormat } from '../../content/pack.js';
import type { PackFormats, PackWithFormat, Purpose } from '../../content/pack-formats.js';
import { InputError } from '../../engine/errors.js';
import type { Finding } from '../../engine/verdict.js';
import { counted } from '../../engine/words.js';
import { reading } from '../disk/faults.js';
import { readWrittenText } from '../disk/reading.js';
import { PackDocument } from './document.js';

const PACK_BYTES = 512 * 1024;

/** A pack as it was read from a file. */
export class PackFile {
  readonly document: PackDocument;
  /** Undefined if the file is not even YAML. */
  private readonly pack: PackWithFormat | undefined;
  /** In the order of their lines. */
  readonly problems: readonly Finding[];
  readonly warnings: readonly Finding[];

  /** Throws an InputError if there is no text to be had from `path`. */
  constructor(
    private readonly path: string,
    formats: PackFormats,
    purpose: Purpose,
  ) {
    const text = reading(`the pack ${path}`, 'A pack is a YAML file.', () =>
      readWrittenText(path, PACK_BYTES),
    );
    const document = new PackDocument(text);
    this.document = document;
    this.pack = document.data === undefined ? undefined : formats.read(document.data, purpose);
    const schema = this.pack?.format?.jsonSchema() ?? {};
    const { problems, warnings } = document.findings(this.pack?.mistakes ?? [], schema);
    const ofContent = this.pack?.warnings.map((warning) => ({
      code: warning.code,
      ...document.located(warning),
    }));
    this.problems = byLine(problems);
    this.warnings = byLine([...warnings, ...(ofContent ?? [])]);
  }

  /** Throws an InputError that names its first mistake, if it has one. */
  valid(): PackWithFormat & { readonly format: PackFormat } {
    const { path, pack, problems } = this;
    const [first, ...others] = problems;
    if (!first && pack?.format) return { ...pack, format: pack.format };
    const more =
      others.length > 0
        ? ` "monster-quest check ${path}" lists ${counted(others.length, 'more mistake')}.`
        : '';
    throw new InputError(`${path}, line ${first?.line}: ${first?.message}${more}`);
  }
}

function byLine(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
