import type { Ruleset } from '../../engine/ruleset.js';
import type { Prose } from '../briefing.js';
import type { Job, Plan, Round, Scorekeeper } from './job.js';
import { LocalJob } from './local-job.js';
import { ThreadedJob } from './threaded-job.js';

/** A plan being played. */
export class Run {
  private readonly jobs: readonly Job[];
  private recorded = 0;

  /** `threadScript` is the file that each job's thread runs. A thread makes its own `prose`. */
  constructor(
    ruleset: Ruleset,
    private readonly plan: Plan,
    threadScript: string,
    prose?: Prose,
  ) {
    // A user's game may loop for ever, and on this thread nothing could stop it.
    const isLocal = plan.jobs === 1 && ruleset.source === undefined;
    this.jobs = Array.from({ length: plan.jobs }, (_, index) =>
      isLocal
        ? new LocalJob(ruleset, plan, 1, prose)
        : new ThreadedJob(threadScript, { plan, first: index + 1 }),
    );
  }

  /** How many rounds have been recorded. */
  get games(): number {
    return this.recorded;
  }

  /** Plays until every game is recorded or it is stopped, and leaves no process behind. */
  async play(scorekeeper: Scorekeeper): Promise<void> {
    try {
      await this.collect(scorekeeper);
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      await Promise.all(this.jobs.map((job) => job.close()));
    }
  }

  stop(): void {
    for (const job of this.jobs) job.stop();
  }

  private readonly retire = (bot: number): void => {
    for (const job of this.jobs) job.retire(bot);
  };

  /** Takes a round from each job in turn, in the order of the seeds, so `--jobs` can't change a figure. */
  private async collect(scorekeeper: Scorekeeper): Promise<void> {
    const lanes = this.jobs.map((job): { job: Job; waiting: Round[] } => ({ job, waiting: [] }));
    for (;;) {
      for (const lane of lanes) {
        if (this.recorded === this.plan.games) return;
        if (lane.waiting.length === 0) lane.waiting = (await lane.job.nextRounds()).reverse();
        const round = lane.waiting.pop();
        if (!round) return;
        scorekeeper.record(round, this.retire);
        this.recorded++;
      }
    }
  }
}
