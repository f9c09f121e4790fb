import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PastGame } from '../app/history.js';
import type { Review } from '../engine/review.js';
import { digest, isIntact, parseFields, withChecksum } from './disk/documents.js';
import { ifPossible } from './disk/faults.js';
import { makeFolder, writeAtomically } from './disk/writing.js';

/**
 * Finished reviews, a file for each game. `build` identifies the code that makes them, since other code
 * may give another review. A file that is missing, damaged or made by other code costs only time.
 */
export class ReviewCache {
  constructor(private readonly folder: string) {}

  recall(game: PastGame, build: string): Review | undefined {
    return ifPossible(() => {
      const fields = parseFields(readFileSync(this.pathOf(game), 'utf8'));
      // The checksum shows that this very code wrote it.
      return fields && isIntact(fields, build) ? (fields.review as Review) : undefined;
    });
  }

  remember(game: PastGame, build: string, review: Review): void {
    ifPossible(() => {
      makeFolder(this.folder);
      writeAtomically(this.pathOf(game), `${withChecksum({ review }, build).text}\n`);
    });
  }

  /** A game that has just been played has the same path as its replay. */
  private pathOf({ ruleset, settings, steps }: PastGame): string {
    const options = Object.entries(ruleset.options).sort();
    // A replay of another release's rules may have the same choices, and still be another game.
    const turns = steps.map(({ choice, after }) => [choice, after.phase, after.status, after.view.score]);
    const name = digest(JSON.stringify([ruleset.id, options, settings.seed, settings.name, turns]));
    return join(this.folder, `${name}.json`);
  }
}
