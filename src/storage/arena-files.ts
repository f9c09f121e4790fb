import { accessSync, constants, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Session } from '../app/session.js';
import type { Competitor } from '../bots/arena/competitor.js';
import { CSV_HEADER, CsvLedger } from '../bots/arena/csv.js';
import { InputError, messageOf } from '../engine/errors.js';
import type { Ruleset } from '../engine/ruleset.js';
import { ifPossible, writing } from './disk/faults.js';
import { namesIn, readStart } from './disk/reading.js';
import { makeFolder } from './disk/writing.js';
import { type FileKind, OutputFile } from './output-file.js';
import { replayFile, writeReplay } from './replays/replay-file.js';

export interface ArenaFileFlags {
  readonly csv?: string;
  readonly replays?: string;
}

const LONGEST_STEM = 60;
const REPLAY_NAME = /^(.+)-(?:best|worst|forfeit-\d+)\.jsonl$/;
const HEADER_BYTES = 1024;

/** A file to which someone has added a column of their own is no longer the arena's to replace. */
const ARENA_CSV: FileKind = {
  description: "an arena's CSV",
  canStream: true,
  matches(path) {
    const start = ifPossible(() => readStart(path, HEADER_BYTES));
    return start === '' || start?.split(/[\r\n]/, 1)[0] === CSV_HEADER.join(',');
  },
};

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
    const { csv, replays } = flags;
    const used = new Set<string>();
    this.stems = bots.map((bot) => unusedStem(bot, used));
    if (csv === '' || replays === '') throw new InputError('--csv and --replays need a path. Give one.');
    if (csv !== undefined && /\.([cm]?[jt]s|py)$/i.test(csv))
      throw new InputError(`${csv} is named like a bot. Give --csv a file such as marks.csv.`);
    if (replays !== undefined) this.checkReplays(replays);
    if (csv === undefined) return;
    this.csvFile(csv);
    this.ledger = new CsvLedger();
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

  private csvFile(path: string): OutputFile {
    return new OutputFile(path, ARENA_CSV, this.inputs);
  }

  /** The rows of an interrupted run never replace those of an earlier one. Gives a warning if they went elsewhere. */
  saveCsv(isInterrupted: boolean): string | undefined {
    const { ledger } = this;
    const { csv } = this.flags;
    if (csv === undefined || !ledger || ledger.isEmpty) return undefined;
    const keepsOld = isInterrupted && ifPossible(() => statSync(csv).size > 0);
    const { dir, name, ext } = parse(csv);
    const path = keepsOld ? join(dir, `${name}.partial${ext}`) : csv;
    this.csvFile(path).write(ledger.pieces());
    return keepsOld ? `${csv} is unchanged. The rows of the interrupted run are in ${path}.` : undefined;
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
