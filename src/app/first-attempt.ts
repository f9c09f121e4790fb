import {
  type Daily,
  type ReadableSlot,
  readable,
  type ScoreEntry,
  type SlotSummary,
  type Store,
} from './store.js';

/** How the first attempt at a daily stands. It has no `gameId` until it is begun. */
export interface FirstAttempt {
  readonly gameId: string | undefined;
  readonly score: ScoreEntry | undefined;
  readonly save: ReadableSlot | undefined;
}

export function firstAttemptAt(
  daily: Daily,
  store: Store,
  scores: readonly ScoreEntry[] = store.allScores(),
  slots: readonly SlotSummary[] = store.slots(),
): FirstAttempt {
  const saves = readable(slots);
  const traces = [...scores, ...saves.map((save) => ({ ...save, date: save.savedAt }))];
  const gameId = store.firstAttempt(daily, traces);
  const isFirst = (played: { readonly gameId: string }) => played.gameId === gameId;
  return { gameId, score: scores.find(isFirst), save: saves.find(isFirst) };
}

/** Whether a look at a daily's dice could still help the attempt that counts. */
export function isStillOpen({ gameId, save }: FirstAttempt): boolean {
  return gameId === undefined || save?.status === 'playing';
}
