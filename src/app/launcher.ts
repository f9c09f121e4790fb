import { InputError } from '../engine/errors.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { PastGame } from './history.js';
import { dailySeed, freshSeed, isDailySeed } from './seeds.js';
import { Session } from './session.js';
import { type Store, seededGame } from './store.js';

/** What a player may ask of a new game, whichever it is. */
export interface GameRequest {
  readonly seed?: string | undefined;
  readonly daily?: boolean | undefined;
  readonly test?: boolean | undefined;
  readonly name?: string | undefined;
  readonly save?: string | undefined;
  readonly record?: string | undefined;
  /** The files that the game is made from, which `record` must not replace. */
  readonly inputs?: readonly string[];
}

export function requestedSeed({ seed, daily }: GameRequest): string {
  if (daily && seed !== undefined)
    throw new InputError('--daily sets the seed, so it cannot go with --seed. Use one.');
  return daily ? dailySeed() : (seed ?? freshSeed());
}

/** Starts games. A person's are always kept, and a script's only if it asks. */
export class Launcher {
  /** The store is opened on demand, since most scripts never touch the disk. */
  constructor(
    readonly isByKeyboard: boolean,
    readonly openStore: () => Store,
  ) {}

  start(ruleset: Ruleset, request: GameRequest): Session {
    const name = request.name ?? (this.isByKeyboard ? this.openStore().playerName.recall() : undefined);
    const session = Session.start(
      ruleset,
      { seed: requestedSeed(request), name },
      request.test ? ['test'] : [],
    );
    return this.keep(session, request);
  }

  keep(session: Session, { save, record, inputs = [] }: GameRequest): Session {
    const autosave = this.isByKeyboard;
    if (autosave || save !== undefined || record !== undefined) {
      const store = this.openStore();
      if (save !== undefined) store.updateRecord(save);
      store.keep(session, { slot: save, record, inputs, autosave });
    }
    return session;
  }

  /** A person who watches a game learns its dice. A daily is left alone, since it can be attempted only once. */
  noteWatched({ ruleset, settings }: PastGame): void {
    if (!this.isByKeyboard || isDailySeed(settings.seed)) return;
    this.storeIfAny()?.noteWatched(seededGame(ruleset, settings));
  }

  /** For what can be done even where there is no data folder, such as watching a replay. */
  storeIfAny(): Store | undefined {
    try {
      return this.openStore();
    } catch {
      return undefined;
    }
  }
}
