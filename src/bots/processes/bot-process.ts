import { Readable, Writable } from 'node:stream';
import { type BotFault, Forfeit } from '../fault.js';
import { Inbox } from './inbox.js';
import { LogTail } from './log-tail.js';
import { MoveClock } from './move-clock.js';
import { type CommandLine, ProcessTree } from './process-tree.js';

/** How users' bots are run. */
export interface BotSettings {
  /** The script that loads a module and plays with it. */
  readonly hostScript: string;
  readonly environment: NodeJS.ProcessEnv;
  /** In milliseconds. Without it, a bot may take as long as it likes, to start as well. */
  readonly moveTime: number | undefined;
  readonly startTime: number;
  /** Whether what they log is passed on to standard error. */
  readonly showsLogs: boolean;
}

/** Far more than a bot that reads its Frames would leave waiting. */
const MOST_UNREAD_FRAMES = 4 * 1024 * 1024;
/** To save its notes once its input has ended, or to say where it was once it is interrupted, on a busy machine too. */
const GRACE_MILLISECONDS = 3000;

/** Where a process converses: on standard input and output, or on descriptor 3, which leaves those for logging. */
export type Channel = 'standard' | 'private';

/** How long to wait for a line, and what it is to take longer. */
export interface Timeout {
  readonly milliseconds: number;
  readonly fault: BotFault;
}

interface Question {
  resolve(line: string): void;
  reject(forfeit: Forfeit): void;
  readonly timeout: Timeout | undefined;
}

/** One life of a bot's process, as a conversation in lines. Nothing that the process does can stall or flood it. */
export class BotProcess {
  private readonly tree: ProcessTree;
  private readonly toBot: Writable;
  private readonly inbox: Inbox;
  private readonly clock = new MoveClock(() => this.timeOut());
  private logTail = new LogTail();
  private showsLogs: boolean;
  private held = '';
  private question: Question | undefined;
  private fault: BotFault | undefined;

  constructor(command: CommandLine, channel: Channel, { environment, showsLogs }: BotSettings) {
    const isPrivate = channel === 'private';
    const [input, extra] = isPrivate ? (['ignore', 'pipe'] as const) : (['pipe', 'ignore'] as const);
    this.tree = new ProcessTree(command, [input, 'pipe', 'pipe', extra], environment);
    const { root } = this.tree;
    root.on('error', ({ message }) => this.fail({ kind: 'exit', deed: 'could not start', detail: message }));
    root.once('close', (status, signal) => this.fail(this.logTail.exitFault(status, signal)));
    // With no descriptors to spare, Node leaves out the streams.
    const [toBot, fromBot] = isPrivate ? [root.stdio?.[3], root.stdio?.[3]] : [root.stdin, root.stdout];
    if (!(toBot instanceof Writable && fromBot instanceof Readable))
      throw new Error('The system allows no more open files. Use fewer bots or jobs.');
    this.toBot = toBot.on('error', () => {});
    this.inbox = new Inbox(fromBot, () => this.answer());
    this.showsLogs = showsLogs;
    for (const log of isPrivate ? [root.stdout, root.stderr] : [root.stderr])
      log?.setEncoding('utf8').on('data', (text: string) => this.log(text));
  }

  send(text: string): void {
    const whole = this.held + text;
    this.held = '';
    if (whole) this.toBot.write(whole);
  }

  /** For text that needs no answer. Sent with a question that follows at once, it wakes the process only once. */
  sendSoon(text: string): void {
    this.held += text;
    setImmediate(() => this.send(''));
  }

  /** Rejects with a Forfeit if the process has ended or takes too long, and it is then dead. */
  nextLine(timeout: Timeout | undefined): Promise<string> {
    if (this.toBot.writableLength > MOST_UNREAD_FRAMES) {
      this.tree.kill();
      return Promise.reject(
        new Forfeit({ kind: 'choice', deed: 'was answering without reading its Frames' }),
      );
    }
    return new Promise((resolve, reject) => {
      this.question = { resolve, reject, timeout };
      if (timeout) this.clock.start(timeout.milliseconds);
      this.answer();
    });
  }

  kill(): Promise<void> {
    this.tree.kill();
    return this.tree.closed;
  }

  /** Ends its input, and kills whatever of it doesn't take the hint. */
  dismiss(): Promise<void> {
    this.tree.killIn(GRACE_MILLISECONDS);
    this.send('');
    this.toBot.end();
    return this.tree.closed;
  }

  private log(text: string): void {
    this.logTail.add(text);
    if (this.showsLogs) process.stderr.write(text);
  }

  private answer(): void {
    const { question, fault } = this;
    if (!question) return;
    const line = this.inbox.take();
    if (line !== undefined) question.resolve(line);
    else if (fault) question.reject(new Forfeit(fault));
    else return;
    this.clock.stop();
    this.question = undefined;
  }

  private async timeOut(): Promise<void> {
    const { question } = this;
    if (!question?.timeout) return;
    this.question = undefined;
    question.reject(new Forfeit({ ...question.timeout.fault, place: await this.whereStuck() }));
  }

  /** Python and the host answer an interrupt with a stack trace, which is for us and not for the log. */
  private async whereStuck(): Promise<string | undefined> {
    this.logTail = new LogTail();
    this.showsLogs = false;
    this.tree.killIn(GRACE_MILLISECONDS);
    this.tree.interrupt();
    await this.tree.closed;
    return this.logTail.place;
  }

  private fail(fault: BotFault): void {
    this.fault ??= fault;
    this.tree.kill();
    this.answer();
  }
}
