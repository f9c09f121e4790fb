import { freshSeed } from '../app/fresh-seed.js';
import { Session } from '../app/session.js';
import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';
import type { Archive, Keeping } from '../storage/archive.js';
import { dailySeed } from './daily.js';
import type { GameFlags } from './flags.js';

/** A session, and where it is being kept. Piped play keeps nothing unless it is asked to. */
export interface Sitting {
  readonly session: Session;
  readonly keeping?: Keeping;
}

/** Play is by keyboard, and saves itself, whenever a person is typing. */
export function byKeyboard(): boolean {
  return process.stdin.isTTY === true;
}

/** Loaded on demand, since most scripts never touch the disk. */
export async function openArchive(): Promise<Archive> {
  const { Archive } = await import('../storage/archive.js');
  return new Archive(await (await import('../games/index.js')).loadGames());
}

export function requestedSeed({ seed, daily }: GameFlags): string {
  if (daily && seed !== undefined)
    throw new InputError('--daily sets the seed, so it cannot go with --seed. Use one.');
  return daily ? dailySeed() : (seed ?? freshSeed());
}

export async function launch(
  definition: GameDefinition,
  options: Readonly<Record<string, string>>,
  flags: GameFlags,
): Promise<Sitting> {
  const name = flags.name ?? (byKeyboard() ? (await openArchive()).playerName.recall() : undefined);
  const player = { seed: requestedSeed(flags), name };
  return keep(Session.start(definition.configure(options), player, flags.test ? ['test'] : []), flags);
}

export async function keep(session: Session, { save, record }: GameFlags): Promise<Sitting> {
  const autosave = byKeyboard();
  if (!autosave && save === undefined && record === undefined) return { session };
  return { session, keeping: (await openArchive()).keep(session, { slot: save, record, autosave }) };
}

export async function resume(name: string | undefined): Promise<Sitting> {
  return (await openArchive()).resume(name, { autosave: byKeyboard() });
}
