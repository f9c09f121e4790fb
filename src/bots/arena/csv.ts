import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { withoutControls } from '../../engine/words.js';
import type { PlayedGame } from '../match.js';
import type { Ledger } from './arena.js';

export const CSV_HEADER = ['bot', 'game', 'seed', 'status', 'score', 'turns', 'decision_cost', 'forfeit'];
const ROWS_A_WRITE = 500;
const PIECE_BYTES = 256 * 1024;

/** A row for each bot and game. Rows hold seeds, so they wait where no bot will come upon them: in a file with no name. */
export class CsvLedger implements Ledger {
  isEmpty = true;
  private readonly spool = namelessFile();
  private rows: unknown[][] = [CSV_HEADER];
  private isAscii = true;

  add(bot: string, number: number, { seed, status, score, turns, cost, fault }: PlayedGame): void {
    const roundedCost = cost === undefined ? undefined : Number(cost.toFixed(6));
    const [name, shownSeed] = [withoutControls(bot), withoutControls(seed)];
    this.rows.push([name, number, shownSeed, status, score, turns, roundedCost, fault?.kind]);
    this.isEmpty = false;
    if (this.rows.length === ROWS_A_WRITE) this.flush();
  }

  /** The bytes of the whole file. Called once, at the end. */
  *pieces(): Generator<Buffer> {
    this.flush();
    // Excel needs the mark to read UTF-8, but some programs trip on it, so it is there only when needed.
    if (!this.isAscii) yield Buffer.from('\ufeff');
    for (let position = 0, bytes = 1; bytes > 0; position += bytes) {
      const buffer = Buffer.allocUnsafe(PIECE_BYTES);
      bytes = readSync(this.spool, buffer, { position });
      yield buffer.subarray(0, bytes);
    }
    closeSync(this.spool);
  }

  private flush(): void {
    // A semicolon parts the columns in much of Europe, so text with one is quoted too.
    const text = stringify(this.rows, { escape_formulas: true, quoted_match: /;/ });
    this.isAscii &&= Buffer.byteLength(text) === text.length;
    writeFileSync(this.spool, text);
    this.rows = [];
  }
}

function namelessFile(): number {
  const folder = mkdtempSync(join(tmpdir(), 'monster-quest-'));
  const file = openSync(join(folder, 'rows'), 'w+');
  rmSync(folder, { recursive: true, force: true });
  return file;
}
