import { findChoice } from '../../engine/choices.js';
import type { Frame } from '../../engine/frame.js';
import { grouped } from '../../engine/words.js';
import type { Briefing } from '../briefing.js';
import { badChoice, Forfeit } from '../fault.js';
import { BotProcess, type BotSettings, type Timeout } from './bot-process.js';
import { ProcessBot } from './process-bot.js';
import type { CommandLine } from './process-tree.js';

const IF_LATE = 'If it did answer, it must end the line and flush it.';

const IF_LOGGING = 'It may log only to standard error.';
const IF_BEHIND = "If it answers a game's last Frame, all its later answers come one turn late.";
const AFTER_LAST_FRAME = 'It had just been sent the last Frame of another game, which it must not answer.';

/** A bot that was silent for all of its time to start is most likely stuck, and gets this share of it next. */
const SECOND_CHANCE = 0.2;

/** A program in any language, which reads Frames and writes choices, one a line. */
export class ExecBot extends ProcessBot {
  private wasSilent = false;
  private hasSeenAnEnd = false;

  constructor(
    name: string,
    private readonly command: CommandLine,
    botSettings: BotSettings,
    briefing: Briefing,
  ) {
    super(name, botSettings, briefing, IF_LATE);
  }

  override choose(frame: Frame): Promise<string> {
    const isNew = !this.process;
    if (isNew) this.hasSeenAnEnd = false;
    this.process ??= new BotProcess(this.command, 'standard', this.botSettings);
    this.process.send(`${JSON.stringify(this.briefing.show(frame))}\n`);
    const line = this.process.nextLine(isNew ? this.startTimeout() : this.moveTimeout);
    const choice = line.then((text) => this.choiceIn(text, frame), this.killAndThrow);
    return frame.turn === 0 && !isNew ? choice.catch(blameLastFrame) : choice;
  }

  /** A game that is cut off is still `playing`, which the bot would answer. */
  gameEnds(frame: Frame): void {
    const shown = this.briefing.show(frame);
    const last = frame.status === 'playing' ? { ...shown, status: 'unfinished', choices: [] } : shown;
    this.process?.sendSoon(`${JSON.stringify(last)}\n`);
    this.hasSeenAnEnd = true;
  }

  /** It has no way to say that it is ready, so its first move is given the time to start as well. */
  private startTimeout(): Timeout | undefined {
    const { moveTime, startTime } = this.botSettings;
    if (moveTime === undefined) return undefined;
    const milliseconds = moveTime + Math.ceil(startTime * (this.wasSilent ? SECOND_CHANCE : 1));
    const deed = `took more than ${grouped(milliseconds)} ms to start and answer`;
    this.wasSilent = true;
    return { milliseconds, fault: { kind: 'timeout', deed, advice: IF_LATE } };
  }

  private choiceIn(line: string, frame: Frame): string {
    this.wasSilent = false;
    const answer = this.briefing.choiceIn(line.trim(), frame);
    if (findChoice(frame, answer)) return answer;
    // The line may be logging, with the answer still to come, so only a new process is surely in step.
    const { advice, ...fault } = badChoice(answer, frame);
    const causes = [IF_LOGGING, ...(this.hasSeenAnEnd && frame.turn > 0 ? [IF_BEHIND] : [])];
    return this.killAndThrow(new Forfeit({ ...fault, advice: [advice, ...causes].join(' ') }));
  }
}

/** A bot that trips over a last Frame is found out only in its next game, which by itself would go well. */
function blameLastFrame(error: unknown): never {
  if (!(error instanceof Forfeit) || error.fault.kind === 'exit') throw error;
  throw new Forfeit({ ...error.fault, advice: [error.fault.advice, AFTER_LAST_FRAME].join(' ').trim() });
}
