import { emitKeypressEvents, type Interface, type Key as NodeKey } from 'node:readline';
import { Interrupted } from '../interrupted.js';
import { type Key, keysOf } from './keys.js';

/** The alternate screen, with the cursor hidden and no wrapping at the right edge; and back. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Node waits half a second to tell Esc from the start of an arrow key, which feels broken. */
const ESCAPE_WAIT = { escapeCodeTimeout: 50 } as unknown as Interface;

const WAKING_MILLISECONDS = 50;

const CAN_SUSPEND = process.platform !== 'win32';

export interface DeviceListener {
  key(key: Key): void;
  /** The window was resized or given back, so nothing on it can be trusted. */
  disturbed(): void;
  lost(reason: Error): void;
}

/** The real terminal. Only this class changes its modes, and it puts them back on closing or on exit. */
export class Device {
  private readonly subscriptions: (() => void)[] = [];
  private taken = false;
  private waking: NodeJS.Timeout | undefined;
  private lastSequence: string | undefined;

  constructor(private readonly listener: DeviceListener) {
    const { stdin, stdout } = process;
    const hangUp = () => listener.lost(new Interrupted('SIGHUP'));
    emitKeypressEvents(stdin, ESCAPE_WAIT);
    // Kept after closing too: restoring a terminal that has gone away raises an error.
    stdin.on('error', hangUp);
    this.subscribe(stdin, 'keypress', (_: unknown, key: NodeKey) => this.pressed(key));
    this.subscribe(stdin, 'end', hangUp);
    this.subscribe(stdout, 'resize', () => listener.disturbed());
    this.subscribe(process, 'exit', () => this.giveBack());
    if (CAN_SUSPEND) {
      this.subscribe(process, 'SIGTSTP', this.onStopSignal);
      this.subscribe(process, 'SIGCONT', () => this.takeAgainSoon());
    }
    this.take();
    stdin.resume();
  }

  /** A pty that was never told its size reports 0. */
  get size(): { columns: number; rows: number } {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  write(text: string): void {
    if (text && this.taken) process.stdout.write(text);
  }

  /** Raw mode keeps Ctrl-Z from the terminal, so do as it would: stop the whole job, `npx` included. */
  suspend(): void {
    if (CAN_SUSPEND) this.stop(0);
  }

  close(): void {
    clearTimeout(this.waking);
    for (const unsubscribe of this.subscriptions.splice(0)) unsubscribe();
    this.giveBack();
    process.stdin.pause();
  }

  private readonly onStopSignal = () => this.stop(process.pid);

  private stop(target: number): void {
    this.giveBack();
    process.off('SIGTSTP', this.onStopSignal);
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', this.onStopSignal);
    this.takeAgainSoon();
  }

  private pressed(key: NodeKey): void {
    const endsPastedLine = key.sequence === '\n' && this.lastSequence === '\r';
    this.lastSequence = key.sequence;
    if (endsPastedLine) return;
    for (const each of keysOf(key, performance.now())) this.listener.key(each);
  }

  private take(): void {
    process.stdin.setRawMode(true);
    if (!this.taken) process.stdout.write(ENTER);
    this.taken = true;
  }

  /** `kill %1` wakes a stopped job only to end it, and touching the terminal first would stop it again. */
  private takeAgainSoon(): void {
    clearTimeout(this.waking);
    this.waking = setTimeout(() => this.takeAgain(), WAKING_MILLISECONDS);
  }

  private takeAgain(): void {
    // The shell resets the modes of a stopped job, but Node skips a change that it believes is made.
    process.stdin.setRawMode(false);
    this.take();
    // The window may have been resized meanwhile, and only the foreground job is told.
    process.kill(process.pid, 'SIGWINCH');
    this.listener.disturbed();
  }

  private giveBack(): void {
    if (!this.taken) return;
    this.taken = false;
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false);
  }

  private subscribe(
    source: NodeJS.EventEmitter,
    event: string,
    handler: Parameters<typeof source.on>[1],
  ): void {
    source.on(event, handler);
    this.subscriptions.push(() => source.off(event, handler));
  }
}
