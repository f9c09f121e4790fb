import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { PastGame } from './history.js';
import type { RivalFinder } from './rivals/rival-finder.js';
import { dailySeed, freshSeed, isDailySeed } from './seeds.js';
import { Session } from './session.js';
import { type SlotsToRead, type Store, seededGame } from './store.js';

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

/** Starts games and takes them up again. A person's are always kept, and a script's only if it asks. */
export class Launcher {
  /** The store is opened on demand, since most scripts never touch the disk. */
  constructor(
    readonly isByKeyboard: boolean,
    readonly openStore: (slots?: SlotsToRead, games?: readonly GameDefinition[]) => Promise<Store>,
    private readonly loadOwnGame: (path: string) => Promise<GameDefinition>,
    readonly loadRivalFinder: () => Promise<RivalFinder>,
  ) {}

  async start(ruleset: Ruleset, request: GameRequest): Promise<Session> {
    const name =
      request.name ?? (this.isByKeyboard ? (await this.openStore()).playerName.recall() : undefined);
    const session = Session.start(
      ruleset,
      { seed: requestedSeed(request), name },
      request.test ? ['test'] : [],
    );
    return this.keep(session, request);
  }

  async keep(session: Session, { save, record, inputs = [] }: GameRequest): Promise<Session> {
    const autosave = this.isByKeyboard;
    if (autosave || save !== undefined || record !== undefined) {
      const store = await this.openStore(save === undefined ? [] : [save]);
      if (save !== undefined) await store.updateRecord(save);
      store.keep(session, { slot: save, record, inputs, autosave });
    }
    return session;
  }

  /** A person who watches a game learns its dice. A daily is left alone, since it can be attempted only once. */
  async noteWatched({ ruleset, settings }: PastGame): Promise<void> {
    if (!this.isByKeyboard || isDailySeed(settings.seed)) return;
    // A replay can be watched even where there is no data folder.
    const store = await this.openStore().catch(() => undefined);
    store?.noteWatched(seededGame(ruleset, settings));
  }

  /** `source` is the module of the user's own game that the save is of. */
  async resume(name: string | undefined, source?: string): Promise<Session> {
    const game = source === undefined ? undefined : await this.loadOwnGame(source);
    const store = await this.openStore(name === undefined ? 'all' : [name]);
    const found = store.resume(name, { autosave: this.isByKeyboard, game });
    return 'source' in found ? this.resume(found.slot, found.source) : found;
  }
}
