import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { withoutControls } from '../../engine/words.js';
import type { PlayedGame } from '../match.js';
import type { Ledger } from './arena.js';
import type { ArenaReport } from './report.js';

export const CSV_HEADER = ['bot', 'game', 'seed', 'status', 'score', 'turns', 'decision_cost', 'forfeit'];
export const SUMMARY_HEADER = [
  'bot',
  'rank',
  'games',
  'won',
  'lost',
  'unfinished',
  'forfeited',
  'mean_score',
  'mean_decision_cost',
  'retired_after',
  'uses_built_in',
  'same_as',
];

/** Excel needs it to read UTF-8, but some programs trip on it, so only a file that goes beyond ASCII has it. */
const BYTE_ORDER_MARK = '\ufeff';
/** Rows that wait longer for their write make the heap grow. */
const ROWS_PER_WRITE = 50;
const PIECE_BYTES = 256 * 1024;

/** A row for each bot, for a gradebook. */
export function summaryCsv({ bots, games }: ArenaReport): string {
  const rows = bots.map((bot) => [
    withoutControls(bot.bot),
    bot.rank,
    games,
    bot.won,
    bot.lost,
    bot.unfinished,
    bot.forfeited,
    rounded(bot.meanScore),
    rounded(bot.meanDecisionCost),
    bot.retiredAfter,
    `${bot.usesBuiltIn}`,
    withoutControls(bot.sameAs.join(', ')),
  ]);
  const text = csvText([SUMMARY_HEADER, ...rows]);
  return isAscii(text) ? text : BYTE_ORDER_MARK + text;
}

/** A row for each bot and game. Rows hold seeds, so they wait where no bot will come upon them: in a file with no name. */
export class CsvLedger implements Ledger {
  private readonly spool = namelessFile();
  private rows: unknown[][] = [CSV_HEADER];
  private isAscii = true;

  add(bot: string, number: number, { seed, status, score, turns, cost, fault }: PlayedGame): void {
    const [name, shownSeed] = [withoutControls(bot), withoutControls(seed)];
    this.rows.push([name, number, shownSeed, status, score, turns, rounded(cost), fault?.kind]);
    if (this.rows.length === ROWS_PER_WRITE) this.flush();
  }

  /** The bytes of the whole file. Called once, at the end. */
  *pieces(): Generator<Buffer> {
    this.flush();
    if (!this.isAscii) yield Buffer.from(BYTE_ORDER_MARK);
    for (let position = 0, bytes = 1; bytes > 0; position += bytes) {
      const buffer = Buffer.allocUnsafe(PIECE_BYTES);
      bytes = readSync(this.spool, buffer, { position });
      yield buffer.subarray(0, bytes);
    }
    closeSync(this.spool);
  }

  private flush(): void {
    const text = csvText(this.rows);
    this.isAscii &&= isAscii(text);
    writeFileSync(this.spool, text);
    this.rows = [];
  }
}

function csvText(rows: unknown[][]): string {
  // A semicolon separates the columns in much of Europe, so text with one is quoted too.
  return stringify(rows, { escape_formulas: true, quoted_match: /;/ });
}

function isAscii(text: string): boolean {
  return Buffer.byteLength(text) === text.length;
}

function rounded(value: number | undefined): number | undefined {
  return value === undefined ? undefined : Number(value.toFixed(6));
}

/** It has no folder of its own, because Windows won't remove a folder while a file in it is open. */
function namelessFile(): number {
  const path = join(tmpdir(), `monster-quest-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}
