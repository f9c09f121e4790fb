import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from './documents.js';
import { makerIsAlive, pause, stampedName } from './processes.js';
import { isPresent, namesIn } from './reading.js';
import { discard, makeFolder } from './writing.js';

const ATTEMPTS = 6;
const LONGEST_PAUSE_MS = 20;

/**
 * Lets one process at a time use something. Each contender puts down a claim file of its own, and
 * only then looks for others, so two can never both see none. A dead process's claim counts for
 * nothing, and since nobody else will ever use its name, removing it can't race with a new claim.
 */
export class Lock {
  private readonly prefix: string;
  private readonly claim: string;

  constructor(
    private readonly folder: string,
    key: string,
  ) {
    this.prefix = digest(key);
    this.claim = join(folder, stampedName(this.prefix, 'lock'));
  }

  /** False again if the folder is deleted in the middle of a game. */
  get isHeld(): boolean {
    return isPresent(this.claim);
  }

  /** The claim file of another living process, if there is one. */
  get otherHolder(): string | undefined {
    return this.otherClaims().find(makerIsAlive);
  }

  /** Whether its last holder died without releasing it. */
  get isAbandoned(): boolean {
    return !this.otherClaims().every(makerIsAlive);
  }

  /** False if another process has it. Throws if the folder can't be written. */
  acquire(): boolean {
    makeFolder(this.folder);
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      writeFileSync(this.claim, '');
      if (!this.otherHolder) {
        for (const claim of this.otherClaims()) if (!makerIsAlive(claim)) discard(claim);
        return true;
      }
      // Two that start together both step back, for different times.
      this.release();
      pause(Math.random() * LONGEST_PAUSE_MS);
    }
    return false;
  }

  release(): void {
    discard(this.claim);
  }

  private otherClaims(): string[] {
    return namesIn(this.folder)
      .filter((name) => name.startsWith(this.prefix))
      .map((name) => join(this.folder, name))
      .filter((claim) => claim !== this.claim);
  }
}
