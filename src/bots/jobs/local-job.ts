import { setImmediate as nextTurnOfEventLoop } from 'node:timers/promises';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Prose } from '../briefing.js';
import type { Contestant } from '../contestant.js';
import { Forfeit, RETIREMENT } from '../fault.js';
import { Match, type MatchOptions, type PlayedGame } from '../match.js';
import { gameSeeds } from '../simulation.js';
import type { Job, Plan, Round } from './job.js';
import { contestantFor } from './planning.js';

/** Larger batches live long enough to be moved to the heap's old generation, where they pile up as garbage. */
const BATCH = { rounds: 32, milliseconds: 100 };

const RETIRED = new Forfeit(RETIREMENT);
const RETIRED_BOT: Contestant = {
  name: 'retired',
  choose() {
    throw RETIRED;
  },
};

/** A job on this thread. One bot thinks at a time, so none is timed while another has the processor. */
export class LocalJob implements Job {
  private readonly bots: readonly Contestant[];
  private readonly retired = new Set<number>();
  private readonly seedOf: (number: number) => string;
  private readonly matchOptions: MatchOptions;
  private isStopped = false;

  /** It plays the game with the number `next`, and every `plan.jobs`th one after it. */
  constructor(
    private readonly ruleset: Ruleset,
    private readonly plan: Plan,
    private next: number,
    prose?: Prose,
  ) {
    this.bots = plan.bots.map((typed) => contestantFor(typed, ruleset, plan.botSettings, prose));
    this.seedOf = gameSeeds(plan.seed);
    const yardstick = plan.weighsDecisions ? ruleset.advisor.yardstick() : undefined;
    this.matchOptions = { yardstick, keepsChoices: plan.keepsChoices };
  }

  async nextRounds(): Promise<Round[]> {
    // Built-in bots never wait, so this is when a signal or a message is heard.
    await nextTurnOfEventLoop();
    const deadline = performance.now() + BATCH.milliseconds;
    const rounds: Round[] = [];
    while (this.next <= this.plan.games && !this.isStopped) {
      const round: PlayedGame[] = [];
      for (const [index, bot] of this.bots.entries()) {
        const played = this.matchFor(this.retired.has(index) ? RETIRED_BOT : bot).play();
        round.push(played instanceof Promise ? await played : played);
        if (this.isStopped) return rounds;
      }
      rounds.push(round);
      this.next += this.plan.jobs;
      if (rounds.length === BATCH.rounds || performance.now() > deadline || round.some(isNewForfeit)) break;
    }
    return rounds;
  }

  retire(bot: number): void {
    this.retired.add(bot);
  }

  stop(): void {
    this.isStopped = true;
    for (const bot of this.bots) bot.kill?.();
  }

  async close(): Promise<void> {
    await Promise.all(this.bots.map((bot) => bot.dismiss?.()));
  }

  private matchFor(bot: Contestant): Match {
    return new Match(this.ruleset.start({ seed: this.seedOf(this.next) }), bot, this.matchOptions);
  }
}

/** A forfeit may end the run or retire its bot, so it is told at once. */
function isNewForfeit({ fault }: PlayedGame): boolean {
  return fault !== undefined && fault.kind !== 'retired';
}
