import { accessSync, closeSync, constants, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Competitor } from '../../bots/arena/competitor.js';
import { CsvLedger } from '../../bots/arena/csv.js';
import { InputError, messageOf } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { writing } from '../../storage/disk/faults.js';
import { makeFolder } from '../../storage/disk/writing.js';
import { writeReplay } from '../../storage/replays/recorder.js';
import { sessionOf } from './retrace.js';

export interface ArenaFileFlags {
  readonly csv?: string;
  readonly replays?: string;
}

const LONGEST_STEM = 60;

/** The files that an arena leaves. They hold seeds, so none is written until every bot has gone. */
export class ArenaFiles {
  readonly ledger: CsvLedger | undefined;

  /** Throws an InputError for a path that can't be written, before any time is spent on games. */
  constructor(
    private readonly ruleset: Ruleset,
    private readonly flags: ArenaFileFlags,
  ) {
    const { csv, replays } = flags;
    if (csv === '' || replays === '') throw new InputError('--csv and --replays need a path. Give one.');
    if (replays !== undefined) tryWriting(replays, () => prepareFolder(replays));
    if (csv === undefined) return;
    // `--csv class/*` would otherwise put the marks in place of the first student's work.
    if (/\.([cm]?[jt]s|py)$/i.test(csv))
      throw new InputError(`${csv} is named like a bot. Give --csv a file such as marks.csv.`);
    tryWriting(csv, () => closeSync(openSync(csv, 'a')));
    this.ledger = new CsvLedger();
  }

  save(competitors: readonly Competitor[]): void {
    const { csv, replays } = this.flags;
    if (csv !== undefined) writing(csv, () => this.ledger?.saveAs(csv));
    if (replays === undefined) return;
    const stems = new Set<string>();
    for (const { name, best, worst, forfeits } of competitors) {
      const stem = unusedStem(name, stems);
      const games = {
        best,
        worst,
        ...Object.fromEntries(forfeits.map((game) => [`forfeit-${game.number}`, game])),
      };
      for (const [which, game] of Object.entries(games))
        if (game) writeReplay(join(replays, `${stem}-${which}.jsonl`), sessionOf(this.ruleset, game));
    }
  }
}

function prepareFolder(path: string): void {
  makeFolder(path);
  // With the slash, a file that stands in its place is refused.
  accessSync(`${path}/`, constants.W_OK);
}

function tryWriting(path: string, write: () => void): void {
  try {
    writing(path, write);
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
