import { needsPlayouts, type Progress, reviewOf } from '../../bots/analysis/review.js';
import { messageOf } from '../../engine/errors.js';
import { emptyReview, type Review } from '../../engine/review.js';
import type { PastGame } from '../history.js';

/** Makes a review that needs playouts, without holding up its caller. It stops when the signal is aborted. */
export type Reviewer = (
  game: PastGame,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
) => Promise<Review>;

/** A review that can be shown while it is being made. Whoever starts one must cancel it when they leave. */
export class LiveReview {
  /** Is called whenever there is something new to show. */
  onChange: (() => void) | undefined;
  /** Resolves when it is complete, has failed or has been cancelled. */
  ended: Promise<void> = Promise.resolve();
  private progress: Progress;
  private status: 'running' | 'complete' | 'failed' = 'complete';
  private readonly controller = new AbortController();

  private constructor(review: Review) {
    this.progress = { done: 0, review };
  }

  /** A game that needs no playouts has its review at once. `game` is undefined if it was too long to record. */
  static start(game: PastGame | undefined, reviewer: Reviewer): LiveReview {
    if (!game) return new LiveReview(onlySaying('This game was too long to review.'));
    if (!needsPlayouts(game.ruleset)) return new LiveReview(reviewOf(game));
    const live = new LiveReview(onlySaying('The review has only just begun.'));
    live.ended = live.follow(game, reviewer);
    return live;
  }

  /** What is known so far. It has a grade only once it is complete. After a failure, it says only why. */
  get review(): Review {
    return this.progress.review;
  }

  /** How much of the work is done, such as "42%". */
  get percentDone(): string {
    return `${Math.min(99, Math.floor(100 * this.progress.done))}%`;
  }

  get isRunning(): boolean {
    return this.status === 'running' && !this.controller.signal.aborted;
  }

  get isComplete(): boolean {
    return this.status === 'complete';
  }

  cancel(): void {
    this.controller.abort();
  }

  private async follow(game: PastGame, reviewer: Reviewer): Promise<void> {
    this.status = 'running';
    try {
      const review = await reviewer(game, (progress) => this.update(progress), this.controller.signal);
      this.update({ done: 1, review }, 'complete');
    } catch (error) {
      this.update({ done: 1, review: onlySaying(`The review failed: ${messageOf(error)}`) }, 'failed');
    }
  }

  private update(progress: Progress, status = this.status): void {
    if (!this.isRunning) return;
    this.progress = progress;
    this.status = status;
    this.onChange?.();
  }
}

function onlySaying(sentence: string): Review {
  return emptyReview('points', sentence);
}
