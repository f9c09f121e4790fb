import { required } from '../engine/errors.js';
import { counted } from '../engine/words.js';
import { dailySeed } from './seeds.js';
import {
  type ReadableSlot,
  readable,
  type ScoreEntry,
  type SeededGame,
  type SlotSummary,
  type Store,
} from './store.js';

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** Days in a row on which a daily game was begun, and then played to its end, won or lost. */
export interface Streak {
  /** It ends today, or yesterday while today's is still to be played. */
  readonly current: number;
  readonly longest: number;
}

/** `scores` may be of any games, in any order. */
export function dailyStreak(
  scores: readonly Pick<ScoreEntry, 'gameId' | 'seed'>[],
  today = dailySeed(),
): Streak {
  const days = new Set(scores.filter(wasBegunOnItsDay).map(({ seed }) => dayNumberOf(seed)));
  const lengthUpTo = new Map<number, number>();
  for (const day of [...days].sort((a, b) => a - b)) lengthUpTo.set(day, (lengthUpTo.get(day - 1) ?? 0) + 1);
  const now = dayNumberOf(today);
  return {
    current: lengthUpTo.get(now) ?? lengthUpTo.get(now - 1) ?? 0,
    longest: Math.max(0, ...lengthUpTo.values()),
  };
}

export function describeStreak({ current, longest }: Streak): string {
  const best = longest > current ? ` (your longest is ${longest})` : '';
  return `Daily streak: ${counted(current, 'day')}${best}.`;
}

/** A game id starts with the UTC date, so a game that runs past midnight keeps its day. */
function wasBegunOnItsDay({ gameId, seed }: Pick<ScoreEntry, 'gameId' | 'seed'>): boolean {
  return seed === `${gameId.slice(0, 4)}-${gameId.slice(4, 6)}-${gameId.slice(6, 8)}`;
}

function dayNumberOf(date: string): number {
  return Date.parse(date) / DAY_MILLISECONDS;
}

/** The games take turns, a day each, so everyone is offered the same one. */
export function featuredOn<Game>(date: string, games: readonly Game[]): Game {
  return required(games[dayNumberOf(date) % games.length], 'game to feature');
}

/** The time on the player's own clock at which a UTC date ends, such as "19:00". */
export function localEndOf(date: string): string {
  return new Date(Date.parse(date) + DAY_MILLISECONDS).toTimeString().slice(0, 'HH:MM'.length);
}

/** How the first attempt at a daily stands. It has no `gameId` until it is begun. */
export interface FirstAttempt {
  readonly gameId: string | undefined;
  readonly score: ScoreEntry | undefined;
  readonly save: ReadableSlot | undefined;
}

export function firstAttemptAt(
  daily: SeededGame,
  store: Store,
  scores: readonly ScoreEntry[] = store.allScores(),
  slots: readonly SlotSummary[] = store.slots(),
): FirstAttempt {
  const saves = readable(slots);
  const attempts = [...scores, ...saves.map((save) => ({ ...save, date: save.savedAt }))];
  const gameId = store.firstAttempt(daily, attempts);
  const isFirst = (played: { readonly gameId: string }) => played.gameId === gameId;
  return { gameId, score: scores.find(isFirst), save: saves.find(isFirst) };
}

/** Whether a look at a daily's dice could still help the attempt that counts. */
export function isStillOpen({ gameId, save }: FirstAttempt): boolean {
  return gameId === undefined || save?.status === 'playing';
}
