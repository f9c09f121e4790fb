import type { Chronicle, Playthrough, ScoreFacts } from '../../engine/chronicle.js';
import type { History } from '../history.js';
import type { ScoreMark } from '../session.js';
import type { ScoreEntry } from '../store.js';
import { playthroughOf } from './playthrough.js';
import type { GameLabel, GameRecord } from './record-store.js';

/** A game with one of these, or with a pack, is not the game that the records are of. */
const ALTERED: readonly ScoreMark[] = ['test', 'custom'];

/** A game with one of these finds monsters and endings, but earns no feat and beats no difficulty. */
const HELPED: readonly ScoreMark[] = ['hints', 'retry'];

export function counts({ pack, marks }: GameLabel): boolean {
  return !pack && !marks.some((mark) => ALTERED.includes(mark));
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
  const timesIn = (ids: readonly string[], id: string) => ids.filter((other) => other === id).length;
  const bestiary = [...new Set(met)].map((id) => ({
    id,
    met: timesIn(met, id),
    beaten: timesIn(beaten, id),
  }));
  const result = { won: game.won, score: view.score, turns, difficulty: label.difficulty };
  const honours = status === 'playing' ? {} : honoursOf(chronicle, label, result, game);
  return { ...blankRecord(label, date), turns, ...honours, ...story, bestiary };
}

/** What a score alone can prove, on top of any record of the game's `earlier` part. */
export function recordOfScore(chronicle: Chronicle, score: ScoreEntry, earlier?: GameRecord): GameRecord {
  const result = { ...score, won: score.result === 'won' };
  const beaten = chronicle.bestiary.filter((species) => species.isBeatenIn?.(result)).map(({ id }) => id);
  const bestiary = [
    ...beaten.map((id) => ({ id, met: 1, beaten: 1 })),
    ...(earlier?.bestiary.filter(({ id }) => !beaten.includes(id)) ?? []),
  ];
  return { ...earlier, ...blankRecord(score, score.date), ...honoursOf(chronicle, score, result), bestiary };
}

function honoursOf({ feats }: Chronicle, { marks }: GameLabel, result: ScoreFacts, game?: Playthrough) {
  if (marks.some((mark) => HELPED.includes(mark))) return {};
  const earned = feats.filter((feat) => feat.isProvedBy?.(result) || (game && feat.isEarnedIn?.(game)));
  return { feats: earned.map(({ id }) => id), difficultyBeaten: result.won ? result.difficulty : 0 };
}
