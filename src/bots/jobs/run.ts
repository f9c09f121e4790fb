import type { Ruleset } from '../../engine/ruleset.js';
import type { Job, Round, Scorekeeper } from './job.js';
import { LocalJob } from './local-job.js';
import type { Plan } from './plan.js';

/** A plan being played. */
export class Run {
  private recorded = 0;

  private constructor(
    private readonly plan: Plan,
    private readonly jobs: readonly Job[],
  ) {}

  /** `threadScript` is the file that each job's thread runs, if there is more than one job. */
  static async of(ruleset: Ruleset, plan: Plan, threadScript: string): Promise<Run> {
    if (plan.jobs === 1) return new Run(plan, [new LocalJob(ruleset, plan, 1)]);
    const { ThreadedJob } = await import('./threaded-job.js');
    const newJob = (_: unknown, index: number) => new ThreadedJob(threadScript, { plan, first: index + 1 });
    const jobs = Array.from({ length: plan.jobs }, newJob);
    // If V8's flags changed first, each thread would have to compile Node's own code anew.
    await Promise.all(jobs.map(({ started }) => started));
    return new Run(plan, jobs);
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

  /** Takes a round from each job in turn, which is how they were dealt. */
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
