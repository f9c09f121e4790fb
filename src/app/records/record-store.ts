import type { PackLabel, RulesName } from '../../engine/variant.js';
import { type History, historyOf } from '../history.js';
import type { ScoreMark, Session } from '../session.js';

interface GameStage {
  readonly gameId: string;
  readonly mode: string;
  readonly rules: RulesName;
  /** A record has one only if it was a shipped pack. */
  readonly pack?: PackLabel | undefined;
  /** How far the game had got. */
  readonly turns: number;
}

export interface Meetings {
  readonly id: string;
  readonly met: number;
  readonly beaten: number;
}

/** What one game adds to the records. */
export interface GameRecord extends GameStage {
  /** An ISO 8601 time in UTC: its score's, if it has one. */
  readonly date: string;
  readonly feats: readonly string[];
  /** 0 if none was. */
  readonly difficultyBeaten: number;
  readonly setting?: string | undefined;
  readonly ending?: string | undefined;
  readonly bestiary: readonly Meetings[];
}

/** What a score, a save and a replay's header all say of a game. */
export interface GameLabel extends GameStage {
  readonly difficulty: number;
  readonly marks: readonly ScoreMark[];
  /** For another try, the turn that it went back to. */
  readonly retriedAt?: number | undefined;
}

/** A game whose turns can still be gone through. */
export interface KeptGame {
  readonly label: GameLabel;
  /** Undefined for a game that was too long to record. Throws an InputError if its file is damaged. */
  history(): History | undefined;
}

export interface RecordStore {
  /** With a message for each file that could not be read. */
  read(): { records: GameRecord[]; problems: string[] };
  /** Undefined if there is none that can be read. */
  find(gameId: string): GameRecord | undefined;
  /** Never throws: a record that is not written is made again from its game, while that is kept. */
  write(record: GameRecord): void;
}

export function keptGameOf(gameId: string, session: Session): KeptGame {
  const { ruleset, marks, retriedAt, frame } = session;
  const label = { gameId, mode: ruleset.id, ...ruleset.variant, marks, retriedAt, turns: frame.turn };
  return { label, history: () => historyOf(session) };
}
