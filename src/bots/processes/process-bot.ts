import type { Frame } from '../../engine/frame.js';
import { grouped } from '../../engine/words.js';
import type { Briefing } from '../briefing.js';
import type { Contestant } from '../contestant.js';
import type { BotProcess, BotSettings, Timeout } from './bot-process.js';

/**
 * A user's bot, in a process that is started when first needed and again after each death. The game stays
 * in our process, so a bot that loops can be killed, and the bot is never given the seed.
 */
export abstract class ProcessBot implements Contestant {
  protected process: BotProcess | undefined;
  protected readonly moveTimeout: Timeout | undefined;
  private dying: Promise<unknown> | undefined;

  constructor(
    readonly name: string,
    protected readonly botSettings: BotSettings,
    protected readonly briefing: Briefing,
    /** Why a bot of this kind may be late, other than by thinking. */
    adviceIfLate?: string,
  ) {
    const { moveTime: milliseconds } = botSettings;
    if (milliseconds === undefined) return;
    const deed = `took more than ${grouped(milliseconds)} ms`;
    this.moveTimeout = { milliseconds, fault: { kind: 'timeout', deed, advice: adviceIfLate } };
  }

  abstract choose(frame: Frame): Promise<string>;

  kill(): void {
    if (this.process) this.dying = Promise.all([this.dying, this.process.kill()]).then(() => {});
    this.process = undefined;
  }

  async dismiss(): Promise<void> {
    await Promise.all([this.dying, this.process?.dismiss()]);
  }

  /** For when its process has failed to answer. */
  protected readonly killAndThrow = (forfeit: unknown): never => {
    this.kill();
    throw forfeit;
  };
}
