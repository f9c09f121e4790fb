import { on } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { PastGame } from '../app/history.js';
import { LiveReview, type Reviewer } from '../app/review/live-review.js';
import type { Progress } from '../bots/analysis/review.js';
import type { Review } from '../engine/review.js';
import type { Options } from '../engine/settings.js';
import { DataFolder, dataFolderPath } from '../storage/data-folder.js';
import { digest } from '../storage/disk/documents.js';
import { ifPossible } from '../storage/disk/faults.js';
import type { Display } from '../ui/display.js';
import { ProgressLine } from '../ui/lines/progress-line.js';

/** The build puts it beside every other file. */
const THREAD_SCRIPT = fileURLToPath(new URL('review-thread.js', import.meta.url));

/** What the thread is started with. A Ruleset can't be sent, so it is made again there. */
export interface ReviewOrder extends Pick<PastGame, 'settings' | 'steps'> {
  readonly mode: string;
  readonly options: Options;
}

export type ReviewMessage = { readonly progress: Progress } | { readonly review: Review };

/** Takes a review from the cache, or else has a thread make it, so that the screen goes on answering keys. */
export const reviewer: Reviewer = async (game, onProgress, signal) => {
  // A replay can be reviewed even where there is no data folder.
  const cache = ifPossible(() => new DataFolder(dataFolderPath(), []).reviews);
  // A built file names those that it loads by their hashes, so its text changes whenever any of them does.
  const build = digest(readFileSync(THREAD_SCRIPT, 'utf8'));
  const known = cache?.recall(game, build);
  if (known) return known;
  const review = await reviewInThread(game, onProgress, signal);
  cache?.remember(game, build, review);
  return review;
};

const reviewInThread: Reviewer = async ({ ruleset, settings, steps }, onProgress, signal) => {
  const order: ReviewOrder = { mode: ruleset.id, options: ruleset.options, settings, steps };
  const worker = new Worker(THREAD_SCRIPT, { workerData: order, execArgv: [] });
  try {
    const messages: AsyncIterable<ReviewMessage[]> = on(worker, 'message', { signal, close: ['exit'] });
    for await (const [message] of messages) {
      if (message && 'review' in message) return message.review;
      if (message) onProgress(message.progress);
    }
    throw new Error('Its worker thread stopped before it had finished.');
  } finally {
    await worker.terminate();
  }
};

/** For a command that can do nothing until it has the whole review. Throws if that fails. */
export async function waitForReview(game: PastGame, display: Display): Promise<Review> {
  const live = LiveReview.start(game, reviewer);
  const line = new ProgressLine('Reviewing the game', display);
  live.onChange = () => live.isRunning && line.show(live.percentDone);
  await live.ended;
  line.remove();
  if (!live.isComplete) throw new Error(live.review.summary.join(' '));
  return live.review;
}
