import { parentPort, workerData } from 'node:worker_threads';
import { LocalJob } from '../bots/jobs/local-job.js';
import { type Assignment, obeyOrders } from '../bots/jobs/threaded-job.js';
import { rulesetAgain } from '../storage/find-game.js';
import { proseIf } from './bot-prose.js';

// The thread that plays one of --jobs.

const { plan, first }: Assignment = workerData;

rulesetAgain(plan.mode, plan.options).then((ruleset) => {
  if (parentPort) obeyOrders(parentPort, new LocalJob(ruleset, plan, first, proseIf(plan.text, ruleset)));
});
