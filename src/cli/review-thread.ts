import { parentPort, workerData } from 'node:worker_threads';
import { reviewInSteps } from '../bots/analysis/review.js';
import { rulesetAgain } from '../storage/find-game.js';
import type { ReviewMessage, ReviewOrder } from './reviewer.js';

// The thread that makes one review.

const { mode, options, settings, steps }: ReviewOrder = workerData;
const send = (message: ReviewMessage) => parentPort?.postMessage(message);

rulesetAgain(mode, options).then((ruleset) => {
  const work = reviewInSteps({ ruleset, settings, steps });
  let step = work.next();
  for (; !step.done; step = work.next()) send({ progress: step.value });
  send({ review: step.value });
});
