import type { PastGame } from '../../app/history.js';
import type { LiveReview } from '../../app/review/live-review.js';
import { type Line, type Span, toned } from '../../engine/line.js';
import { nearestTen, type Review } from '../../engine/review.js';
import { wrapped } from '../../text/wrap.js';
import { costOf, momentOf } from '../review-words.js';

/** A title, two rows of bars and the axis. */
export const FEWEST_GRAPH_ROWS = 4;
/** For the labels of the scale, such as "100%", and for the word "round". */
const LABEL_COLUMNS = 5;

const MISTAKE = toned('bad', '▲');
const CURRENT = toned('player', '●');

interface Bar {
  readonly value: number;
  /** What stands under it on the axis. */
  readonly mark?: Span;
}

interface Point {
  readonly turn: number;
  readonly value: number;
}

/** A game's chance of winning, or in a solved game the score to expect, from turn to turn. */
export class ReviewGraph {
  /** `game` is undefined if it was too long to record. */
  constructor(
    private readonly live: LiveReview,
    private readonly game: PastGame | undefined,
    private readonly isAscii: boolean,
  ) {}

  /** Whether there is anything to draw, or will be. */
  get exists(): boolean {
    return this.live.isRunning || curveOf(this.live.review).length > 0;
  }

  /** With a title above and the axis below. `current` is a turn to point at. */
  lines(width: number, height: number, current?: number): Line[] {
    return [
      [toned('strong', this.title), toned('faint', this.progress)],
      ...this.plot(width, height - 1, current),
    ];
  }

  /** The review at a glance, without its answers: the graph, what luck and choices did, and where the mistakes were. */
  overview(width: number, height: number): Line[] {
    const { review, isComplete } = this.live;
    if (!this.exists) return wrapped(review.summary, width).slice(0, height);
    const split = `: ${splitOf(review)}`;
    const hasSplit = isComplete && this.title.length + split.length <= width;
    return [
      [toned('strong', this.title), hasSplit ? split : toned('faint', this.progress)],
      ...this.plot(width, height - 2),
      this.mistakes(width),
    ];
  }

  private get title(): string {
    const { expectedScore, notCovered } = this.live.review;
    if (!expectedScore) return this.live.isRunning ? 'Win chance (rough guess)' : 'Win chance (estimate)';
    return notCovered ? 'Expected score (estimate)' : 'Expected score';
  }

  private get progress(): string {
    return this.live.isRunning ? ` ${this.live.percentDone} done` : '';
  }

  private plot(width: number, height: number, current?: number): Line[] {
    const { review } = this.live;
    const curve = curveOf(review);
    const top = review.expectedScore ? Math.ceil(Math.max(1, ...curve.map(({ value }) => value))) : 1;
    const scale = review.expectedScore ? [`${top}`, '0'] : ['100%', '0%'];
    const { unit, count } = this.length;
    const bars = this.bars(width - LABEL_COLUMNS - ` ${count}`.length - 1, current);
    const rows = height - 1;
    const plot = Array.from({ length: rows }, (_, row): Line => {
      const label = (row === 0 && scale[0]) || (row === rows - 1 && scale[1]) || '';
      const cells = bars.map(({ value, mark }) => this.cell((rows * value) / top - (rows - 1 - row), mark));
      return [toned('faint', `${label.padStart(LABEL_COLUMNS)}${label ? '┤' : '│'}`), ...cells];
    });
    const axis = bars.map(({ mark }) => mark ?? toned('faint', '─'));
    return [
      ...plot,
      [toned('faint', `${unit.padStart(LABEL_COLUMNS)}└`), ...axis, toned('faint', ` ${count}`)],
    ];
  }

  /** A column may stand for several turns. It shows the one that is marked, if any is. */
  private bars(columns: number, current: number | undefined): Bar[] {
    const { review } = this.live;
    const curve = curveOf(review);
    const { lastTurn } = this.length;
    const turnsPerColumn = lastTurn / (columns - 1);
    const bars = Array.from({ length: columns }, (_, column): Bar => {
      return { value: valueAt(curve, Math.round(column * turnsPerColumn)) };
    });
    const setMark = (turn: number, mark: Span) => {
      // The last column is kept for the end, or a mistake on the last turn would hide the fall that it caused.
      const column = Math.min(Math.round(turn / turnsPerColumn), columns - (turn < lastTurn ? 2 : 1));
      bars[column] = { value: valueAt(curve, turn), mark };
    };
    for (const { turn } of review.missteps.toReversed()) setMark(turn - 1, MISTAKE);
    if (current !== undefined) setMark(current, CURRENT);
    return bars;
  }

  /** `level` is where the bar's top is, in rows above the foot of this cell. A marked bar is solid all the way down. */
  private cell(level: number, mark: Span | undefined): Span {
    const halves = Math.round(2 * level);
    const tone = mark?.tone ?? 'water';
    if (halves <= 0) return toned(tone, ' ');
    if (halves === 1) return toned(tone, this.isAscii ? '_' : '▄');
    return toned(tone, halves === 2 || mark ? '█' : '░');
  }

  private get length(): { unit: string; count: number; lastTurn: number } {
    const end = this.game?.steps.at(-1)?.after;
    const lastTurn = end?.turn ?? 1;
    const round = end && this.game?.ruleset.presenter.roundOf(end);
    return { unit: round === undefined ? 'turn' : 'round', count: round ?? lastTurn, lastTurn };
  }

  /** As many as fit in a row, the costliest first. */
  private mistakes(width: number): Line {
    const { review, isRunning } = this.live;
    const items = review.missteps.map((misstep) => `${momentOf(misstep)} (-${costOf(misstep)})`);
    if (items.length === 0) {
      if (review.expectedScore) return 'Every choice was the best one.';
      return isRunning ? 'Looking for mistakes...' : 'No clear mistakes.';
    }
    const lists = items.map((_, index) => items.slice(0, index + 1).join(', '));
    const texts = lists.map((list, index) => ` Mistakes: ${list}${index < items.length - 1 ? ', ...' : ''}`);
    return [MISTAKE, texts.findLast((text) => text.length < width) ?? ''];
  }
}

function curveOf({ winChance = [], expectedScore }: Review): Point[] {
  if (expectedScore) return expectedScore.map(({ turn, points }) => ({ turn, value: points }));
  return winChance.map(({ turn, chance }) => ({ turn, value: chance }));
}

/** On the straight line between the two nearest points. Before the first point nothing is known. */
function valueAt(curve: readonly Point[], turn: number): number {
  const from = curve.findLast((point) => point.turn <= turn);
  const to = curve.find((point) => point.turn > turn);
  if (!from || !to) return from?.value ?? 0;
  return from.value + ((to.value - from.value) * (turn - from.turn)) / (to.turn - from.turn);
}

/** Such as "luck +10, choices -42". */
function splitOf({ luck, decisionCost, expectedScore }: Review): string {
  const signed = (points: number) =>
    points === 0 ? '0' : `${points > 0 ? '+' : ''}${points.toFixed(expectedScore ? 2 : 0)}`;
  return `luck ${signed(expectedScore ? luck : nearestTen(luck))}, choices ${signed(-decisionCost)}`;
}
