import type { Chronicle, Playthrough, ScoreFacts } from '../../engine/chronicle.js';
import { type History, latestOf } from '../history.js';
import type { ScoreMark } from '../session.js';
import type { ScoreEntry } from '../store.js';
import type { GameLabel, GameRecord } from './record-store.js';

/** A game with one of these is not the game that the records are of. */
const ALTERED: readonly ScoreMark[] = ['test', 'custom'];

/** A game with one of these finds monsters and endings, but earns no feat and beats no difficulty. */
const HELPED: readonly ScoreMark[] = ['hints', 'retry'];

export function isAltered({ marks }: GameLabel): boolean {
  return marks.some((mark) => ALTERED.includes(mark));
}

function wasHelped({ marks }: GameLabel): boolean {
  return marks.some((mark) => HELPED.includes(mark));
}

/** 0 if none was. */
export function difficultyBeatenBy(score: ScoreEntry): number {
  return score.result === 'won' && !isAltered(score) && !wasHelped(score) ? score.difficulty : 0;
}

export function blankRecord({ gameId, mode, rules, turns }: GameLabel, date: string): GameRecord {
  return { gameId, mode, rules, turns, date, feats: [], difficultyBeaten: 0, bestiary: [] };
}

export function recordOfPlay(
  chronicle: Chronicle,
  label: GameLabel,
  date: string,
  history: History,
): GameRecord {
  const game = playthroughOf(history);
  const { status, turn: turns, view } = game.latest;
  const { met, beaten, ...story } = chronicle.findingsOf(game);
  const { retriedAt } = label;
  // What another try goes back over was counted in the lost game.
  const earlier =
    retriedAt === undefined
      ? undefined
      : chronicle.findingsOf(playthroughOf({ ...history, steps: history.steps.slice(0, retriedAt) }));
  const bestiary = [...new Set(met)].flatMap((id) => {
    const timesIn = (ids: readonly string[] = []) => ids.filter((other) => other === id).length;
    const timesBeaten = timesIn(beaten) - timesIn(earlier?.beaten);
    // One that was first seen before the retry, and is beaten after it, has been met again.
    const timesMet = Math.max(timesIn(met) - timesIn(earlier?.met), earlier ? timesBeaten : 0);
    return timesMet > 0 ? { id, met: timesMet, beaten: timesBeaten } : [];
  });
  const result = { won: game.won, score: view.score, turns, difficulty: label.difficulty };
  const achievements = status === 'playing' ? {} : achievementsOf(chronicle, label, result, game);
  return { ...blankRecord(label, date), pack: label.pack, turns, ...achievements, ...story, bestiary };
}

/** What a score alone can prove, on top of any record of the game's `earlier` part. */
export function recordOfScore(chronicle: Chronicle, score: ScoreEntry, earlier?: GameRecord): GameRecord {
  const result = { ...score, won: score.result === 'won' };
  const beaten = chronicle.bestiary.filter((species) => species.isBeatenIn?.(result)).map(({ id }) => id);
  const bestiary = [
    ...beaten.map((id) => ({ id, met: 1, beaten: 1 })),
    ...(earlier?.bestiary.filter(({ id }) => !beaten.includes(id)) ?? []),
  ];
  return {
    ...earlier,
    ...blankRecord(score, score.date),
    pack: score.pack,
    ...achievementsOf(chronicle, score, result),
    bestiary,
  };
}

function achievementsOf({ feats }: Chronicle, label: GameLabel, result: ScoreFacts, game?: Playthrough) {
  if (wasHelped(label)) return {};
  const earned = feats.filter((feat) => feat.isProvedBy?.(result) || (game && feat.isEarnedIn?.(game)));
  return { feats: earned.map(({ id }) => id), difficultyBeaten: result.won ? result.difficulty : 0 };
}

function playthroughOf({ opening, steps }: History): Playthrough {
  const latest = latestOf({ opening, steps });
  return {
    opening,
    steps,
    latest,
    won: latest.status === 'won',
    stepsWith: (type) => steps.filter(({ after }) => after.events.some((event) => event.type === type)),
  };
}
