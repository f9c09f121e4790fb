import { accessSync, constants, statSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { Session } from '../app/session.js';
import type { Competitor } from '../bots/arena/competitor.js';
import { CSV_HEADER, CsvLedger, SUMMARY_HEADER, summaryCsv } from '../bots/arena/csv.js';
import type { ArenaReport } from '../bots/arena/report.js';
import { InputError, messageOf } from '../engine/errors.js';
import type { Ruleset } from '../engine/ruleset.js';
import { ifPossible, writing } from './disk/faults.js';
import { namesIn, readStart } from './disk/reading.js';
import { type Content, makeFolder } from './disk/writing.js';
import { type FileKind, OutputFile } from './output-file.js';
import { replayFile, writeReplay } from './replays/replay-file.js';

export interface ArenaFileFlags {
  readonly summary?: string;
  readonly csv?: string;
  readonly replays?: string;
}

const LONGEST_STEM = 60;
const REPLAY_NAME = /^(.+)-(?:best|worst|forfeit-\d+)\.jsonl$/;
const HEADER_BYTES = 1024;

const GAMES_CSV = csvWith(CSV_HEADER, "an arena's CSV");
const SUMMARY_CSV = csvWith(SUMMARY_HEADER, "an arena's summary");

/** A file to which someone has added a column of their own is no longer the arena's to replace. */
function csvWith(header: readonly string[], description: string): FileKind {
  return {
    description,
    canStream: true,
    matches(path) {
      const start = ifPossible(() => readStart(path, HEADER_BYTES));
      return start === '' || start?.split(/[\r\n]/, 1)[0] === header.join(',');
    },
  };
}

/** The files that an arena leaves. They hold seeds, so none is written until every bot has gone. */
export class ArenaFiles {
  readonly ledger: CsvLedger | undefined;
  /** The start of each bot's replays' names, in the order of the bots. */
  private readonly stems: string[];

  /** Throws an InputError for a file that may not be written, before any time is spent on games. */
  constructor(
    private readonly ruleset: Ruleset,
    private readonly flags: ArenaFileFlags,
    bots: readonly string[],
    private readonly inputs: readonly string[],
  ) {
    const { summary, csv, replays } = flags;
    const used = new Set<string>();
    this.stems = bots.map((bot) => unusedStem(bot, used));
    if ([summary, csv, replays].includes(''))
      throw new InputError('--summary, --csv and --replays need a path. Give one.');
    if (summary && csv && resolve(summary) === resolve(csv))
      throw new InputError(`--summary and --csv both name ${csv}. Give each a file of its own.`);
    if (replays) this.checkReplays(replays);
    if (summary) this.checkCsv(summary, SUMMARY_CSV);
    if (csv) this.checkCsv(csv, GAMES_CSV);
    this.ledger = csv ? new CsvLedger() : undefined;
  }

  /** Gives a message for each replay that holds only part of its game. */
  saveReplays(competitors: readonly Competitor[]): string[] {
    const { replays } = this.flags;
    if (replays === undefined) return [];
    const problems: string[] = [];
    for (const [index, { best, worst, forfeits }] of competitors.entries()) {
      const games = {
        best,
        worst,
        ...Object.fromEntries(forfeits.map((game) => [`forfeit-${game.number}`, game])),
      };
      for (const [which, game] of Object.entries(games)) {
        if (!game) continue;
        const session = Session.start(this.ruleset, { seed: game.seed }).retrace(game.choices ?? []);
        const problem = writeReplay(join(replays, `${this.stems[index]}-${which}.jsonl`), session);
        if (problem) problems.push(problem);
      }
    }
    return problems;
  }

  /** Gives a warning for each file that had to go elsewhere. */
  saveCsvs(report: ArenaReport, isInterrupted: boolean): string[] {
    const { summary, csv } = this.flags;
    if (report.games === 0) return [];
    return [
      summary && this.saveCsv(summary, SUMMARY_CSV, summaryCsv(report), isInterrupted),
      csv && this.ledger && this.saveCsv(csv, GAMES_CSV, this.ledger.pieces(), isInterrupted),
    ].flatMap((warning) => warning || []);
  }

  /** The rows of an interrupted run never replace those of an earlier one. */
  private saveCsv(typed: string, kind: FileKind, rows: Content, isInterrupted: boolean): string | undefined {
    const keepsOld = isInterrupted && ifPossible(() => statSync(typed).size > 0);
    const { dir, name, ext } = parse(typed);
    const path = keepsOld ? join(dir, `${name}.partial${ext}`) : typed;
    new OutputFile(path, kind, this.inputs).write(rows);
    return keepsOld ? `${typed} is unchanged. The rows of the interrupted run are in ${path}.` : undefined;
  }

  private checkCsv(path: string, kind: FileKind): void {
    if (/\.([cm]?[jt]s|py)$/i.test(path))
      throw new InputError(`${path} is named like a bot. Give the CSV a name such as marks.csv.`);
    new OutputFile(path, kind, this.inputs);
  }

  /** Makes the folder, and refuses any file in it that a replay would have to replace and may not. */
  private checkReplays(folder: string): void {
    prepareFolder(folder);
    for (const name of namesIn(folder)) {
      const [, stem = ''] = REPLAY_NAME.exec(name) ?? [];
      if (this.stems.includes(stem)) replayFile(join(folder, name), this.inputs);
    }
  }
}

function prepareFolder(path: string): void {
  try {
    writing(path, () => {
      makeFolder(path);
      // With the slash, a file that stands in its place is refused.
      accessSync(`${path}/`, constants.W_OK);
    });
  } catch (error) {
    throw new InputError(messageOf(error));
  }
}

/** A bot's name as part of a file's, unlike any in `used` even where letter case is ignored. */
function unusedStem(name: string, used: Set<string>): string {
  const words = name.replace(/[^\p{L}\p{N}.]+/gu, '-').replace(/^[-.]+|[-.]+$/g, '');
  const plain = [...words].slice(-LONGEST_STEM).join('') || 'bot';
  let stem = plain;
  for (let copy = 2; used.has(stem.toLowerCase()); copy++) stem = `${plain}-${copy}`;
  used.add(stem.toLowerCase());
  return stem;
}
