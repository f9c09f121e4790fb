import type { GameDefinition } from '../engine/definition.js';
import type { Status } from '../engine/frame.js';
import type { RaceResult } from '../engine/rival.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Variant } from '../engine/variant.js';
import type { KeptGame, RecordStore } from './records/record-store.js';
import type { ScoreMark, Session } from './session.js';
import type { WalkingKeys } from './walking-keys.js';

export interface ReadableSlot extends Variant {
  readonly name: string;
  readonly path: string;
  readonly gameId: string;
  /** The game's id. */
  readonly mode: string;
  /** In a game that can be told in several. */
  readonly setting?: string | undefined;
  readonly player: string;
  readonly turn: number;
  /** In a game that counts rounds. */
  readonly round?: number | undefined;
  readonly score: number;
  readonly status: Status;
  /** Raw text: whoever shows it makes it printable. */
  readonly seed: string;
  /** An ISO 8601 time in UTC. */
  readonly savedAt: string;
  readonly inUse: boolean;
}

interface UnreadableSlot {
  readonly name: string;
  readonly path: string;
  readonly problem: string;
}

export type SlotSummary = ReadableSlot | UnreadableSlot;

export function readable(slots: readonly SlotSummary[]): ReadableSlot[] {
  return slots.flatMap((slot) => ('problem' in slot ? [] : slot));
}

export interface ScoreEntry extends Variant {
  /** Names one play of the game that `mode` names. */
  readonly gameId: string;
  readonly mode: string;
  readonly name: string;
  readonly score: number;
  readonly result: 'won' | 'lost';
  /** If it was raced against a rival. */
  readonly raceWinner?: RaceResult['winner'] | undefined;
  readonly turns: number;
  /** In a game that counts rounds. */
  readonly rounds?: number | undefined;
  /** Raw text: whoever shows it makes it printable. */
  readonly seed: string;
  /** When the game ended, as an ISO 8601 time in UTC. */
  readonly date: string;
  readonly marks: readonly ScoreMark[];
}

/** Oldest first. ISO 8601 times in UTC sort as text. */
export function byDate(a: { readonly date: string }, b: { readonly date: string }): number {
  return Number(a.date > b.date) - Number(a.date < b.date);
}

/** How many scores a table shows. */
export const TOP_SCORES = 10;

/** A replay in the data folder. */
export interface ReplaySummary extends Variant {
  readonly gameId: string;
  readonly path: string;
  readonly mode: string;
  /** Raw text: whoever shows it makes it printable. */
  readonly seed: string;
  /** When it was last written to, as an ISO 8601 time in UTC. */
  readonly date: string;
}

export interface ScoresRead {
  readonly entries: ScoreEntry[];
  /** A message for each file that could not be read. */
  readonly problems: string[];
}

/** A seed under one rule set. Another name, setting, difficulty or pack would still give away its dice. */
export interface SeededGame {
  readonly mode: string;
  readonly rules: string;
  readonly seed: string;
}

export function seededGame({ id, variant }: Ruleset, { seed }: { readonly seed: string }): SeededGame {
  return { mode: id, rules: variant.rules, seed };
}

/** An attempt at a seed, as its save or its score tells of it. */
export interface Attempt extends SeededGame {
  readonly gameId: string;
  /** When it was written. */
  readonly date: string;
}

export interface KeepOptions {
  readonly slot?: string | undefined;
  readonly record?: string | undefined;
  /** The files that the command reads, which `record` must not replace. */
  readonly inputs?: readonly string[];
  /** Keyboard play: always saved and recorded, and not stopped by a folder that can't be written. */
  readonly autosave: boolean;
}

export interface ResumeOptions extends Pick<KeepOptions, 'autosave'> {
  /** The user's own game that the save is of. */
  readonly game?: GameDefinition | undefined;
}

/** A save of a user's game, which can't go on until its code is loaded. */
export interface UnloadedSave {
  readonly slot: string;
  /** The path that was typed, on this machine, to start it. */
  readonly source: string;
}

export interface Preference<Value> {
  recall(): Value | undefined;
  remember(value: Value): void;
}

/** What play needs of whatever holds the saves, replays and scores. A refusal is an InputError. */
export interface Store {
  readonly playerName: Preference<string>;
  readonly walkingKeys: Preference<WalkingKeys>;
  readonly records: RecordStore;
  /** Brings the record of this slot's game up to date, for when its save is about to go. */
  updateRecord(slot: string): void;
  /** Gives a new game its files, which are written from its next save on. */
  keep(session: Session, options: KeepOptions): void;
  /** With no name, takes up the latest unfinished game that isn't being played. */
  resume(name: string | undefined, options: ResumeOptions): Session | UnloadedSave;
  /** Newest first, and the unreadable last. */
  slots(): SlotSummary[];
  /** Whether it is still to be played, or was killed as it ended, and so may lack its score. */
  isUnfinished(slot: ReadableSlot): boolean;
  /** Best first, whatever their variants and marks. */
  scores(mode: string): ScoresRead;
  /** Quicker, but in no order, and it may miss an old repeat's mark or new damage to a file. */
  unrankedScores(mode: string): ScoresRead;
  /** Of every game, with the unreadable left out. */
  allScores(): ScoreEntry[];
  /** It reads none of them, and so is a quick way to tell that there are new ones. */
  scoreCount(): number;
  /** Newest first, with the unreadable left out. */
  replays(): ReplaySummary[];
  /** The id of the game that first began it, even if that game is not among the `attempts` that are left. */
  firstAttempt(game: SeededGame, attempts: readonly Attempt[]): string | undefined;
  /** Notes that the player has seen this seed's dice, so that a game begun on it later is a repeat. */
  noteWatched(game: SeededGame): void;
  /** The games in slots, and then those in replays, less the `skipped` ids' replays. Only `games` have histories. */
  keptGames(games: readonly GameDefinition[], skipped: ReadonlySet<string>): KeptGame[];
  /** Stand-ins for the user's own games that have scores. */
  userGames(): GameDefinition[];
}
