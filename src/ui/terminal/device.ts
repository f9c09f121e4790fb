import { Interrupted } from '../interrupted.js';
import { Suspension } from '../suspension.js';
import { InputReader } from './input/decoder.js';
import type { Input } from './input/sequences.js';

/** Each is set in this order, and put back in the reverse. */
const MODES = [
  // The alternate screen. It is wiped first, for terminals that have none.
  { set: '\x1b[?1049h', reset: '\x1b[0m\x1b[H\x1b[J\x1b[?1049l' },
  // The wheel sends no arrow keys. Where this mode can't be saved and restored, it is left on, as is usual.
  { set: '\x1b[?1007s\x1b[?1007l', reset: '\x1b[?1007h\x1b[?1007r' },
  // No cursor, no wrapping at the right edge, and brackets around a paste.
  { set: '\x1b[?25l', reset: '\x1b[?25h' },
  { set: '\x1b[?7l', reset: '\x1b[?7h' },
  { set: '\x1b[?2004h', reset: '\x1b[?2004l' },
];
const ENTER = MODES.map(({ set }) => set).join('');
const LEAVE = MODES.map(({ reset }) => reset)
  .reverse()
  .join('');

/** A terminal that knows synchronized output shows what is between these all at once. Any other ignores them. */
const PAINT = { begin: '\x1b[?2026h', end: '\x1b[?2026l' };

const CAN_SUSPEND = process.platform !== 'win32';

export interface DeviceListener {
  onInput(input: Input): void;
  /** The window was resized or given back, so nothing on it can be trusted. */
  onStale(): void;
  onHangUp(reason: Error): void;
}

/** The real terminal. Only this class changes its modes, and it puts them back on closing or on exit. */
export class Device {
  private readonly subscriptions: (() => void)[] = [];
  private taken = false;
  private readonly suspension = new Suspension(() => this.takeAgain());
  private readonly reader = new InputReader((input) => this.listener.onInput(input));

  constructor(private readonly listener: DeviceListener) {
    const { stdin, stdout } = process;
    const hangUp = () => listener.onHangUp(new Interrupted('SIGHUP'));
    // Kept after closing too: restoring a terminal that has gone away raises an error.
    stdin.on('error', hangUp);
    this.subscribe(stdin, 'data', (chunk: Buffer) => this.reader.read(chunk));
    this.subscribe(stdin, 'end', hangUp);
    this.subscribe(stdout, 'resize', () => listener.onStale());
    this.subscribe(process, 'exit', () => this.giveBack());
    if (CAN_SUSPEND) {
      // Node ignores this signal, so that a save past a file size limit only fails. inquirer's handlers would undo that.
      process.on('SIGXFSZ', () => {});
      this.subscribe(process, 'SIGTSTP', this.onStopSignal);
      this.subscribe(process, 'SIGCONT', () => this.suspension.resumeSoon());
    }
    this.take();
    stdin.resume();
  }

  /** A pty that was never told its size reports 0. */
  get size(): { columns: number; rows: number } {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  get isReadingEscape(): boolean {
    return this.reader.isReadingEscape;
  }

  /** One write may reach the terminal in pieces, so it is marked, and no half-drawn screen is shown. */
  paint(text: string): void {
    if (text && this.taken) process.stdout.write(PAINT.begin + text + PAINT.end);
  }

  /** Raw mode keeps Ctrl-Z from the terminal, so do as it would: stop the whole job, `npx` included. */
  suspend(): void {
    if (CAN_SUSPEND) this.stop(0);
  }

  close(): void {
    this.reader.stop();
    this.suspension.close();
    for (const unsubscribe of this.subscriptions.splice(0)) unsubscribe();
    this.giveBack();
    process.stdin.pause();
  }

  private readonly onStopSignal = () => this.stop(process.pid);

  private stop(target: number): void {
    this.giveBack();
    process.off('SIGTSTP', this.onStopSignal);
    this.suspension.stop(target);
    process.on('SIGTSTP', this.onStopSignal);
  }

  private take(): void {
    process.stdin.setRawMode(true);
    if (!this.taken) process.stdout.write(ENTER);
    this.taken = true;
  }

  private takeAgain(): void {
    // The shell resets the modes of a stopped job, but Node skips a change that it believes is made.
    process.stdin.setRawMode(false);
    this.take();
    // The window may have been resized meanwhile, and only the foreground job is told.
    process.kill(process.pid, 'SIGWINCH');
    this.listener.onStale();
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
