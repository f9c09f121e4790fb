import { closeSync, constants, openSync } from 'node:fs';
import pty from '@lydell/node-pty';
import headless from '@xterm/headless';

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  escape: '\x1b',
  enter: '\r',
  end: '\x1b[F',
  ctrlC: '\x03',
  ctrlZ: '\x1a',
};

const PAINT = { begin: '\x1b[?2026h', end: '\x1b[?2026l' };

/** Under jest's own limit, so that a failure shows the screen. */
const PATIENCE_MILLISECONDS = 120_000;

/** A program on a real pty, whose output is drawn by a terminal with no window. */
export class PtySession {
  /** Every byte that the program has written. */
  raw = '';
  /** How much of `raw` the terminal has been given. */
  #drawn = 0;
  #waiters = new Set();
  #exit;

  constructor(file, args, { env, columns = 80, rows = 24, cwd }) {
    this.terminal = new headless.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.process = pty.spawn(file, args, { name: env.TERM, cols: columns, rows, env, cwd });
    // On a busy machine, a pty that closes as its program exits can lose the last of the output. So it is held open.
    const held =
      this.process.ptsName && openSync(this.process.ptsName, constants.O_RDWR | constants.O_NOCTTY);
    this.process.onExit(() => held && closeSync(held));
    this.process.onData((data) => this.receive(data));
    this.terminal.onData((answer) => this.answer(answer));
    this.#exit = new Promise((resolve) => {
      this.process.onExit(({ exitCode }) => this.terminal.write('', () => resolve(exitCode)));
    });
  }

  /** A paint can come in pieces. It is drawn once it is whole, or a test might act on half of each of two screens. */
  receive(data) {
    this.raw += data;
    const begun = this.raw.lastIndexOf(PAINT.begin);
    const ready = begun > this.raw.lastIndexOf(PAINT.end) ? begun : this.raw.length;
    if (ready <= this.#drawn) return;
    this.terminal.write(this.raw.slice(this.#drawn, ready), () => {
      for (const check of this.#waiters) check();
    });
    this.#drawn = ready;
  }

  /** The exit status, once the program has ended and all of its output is drawn. */
  get exited() {
    return this.#withPatience(this.#exit, 'The program never ended');
  }

  get rows() {
    const { active } = this.terminal.buffer;
    const row = (_, y) => active.getLine(active.baseY + y)?.translateToString(true) ?? '';
    return Array.from({ length: this.terminal.rows }, row);
  }

  get screen() {
    return this.rows.join('\n');
  }

  get onAlternateScreen() {
    return this.terminal.buffer.active.type === 'alternate';
  }

  /** Sends the terminal's answer to a question, such as where its cursor is. */
  answer(report) {
    this.type(report);
  }

  type(keys) {
    this.process.write(keys);
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  /** Waits until the screen matches a text, a pattern or a function, and gives the screen. */
  until(wanted) {
    const matches = (screen) =>
      typeof wanted === 'string' ? screen.includes(wanted) : (wanted.test?.(screen) ?? wanted(screen));
    const shown = new Promise((resolve) => {
      const check = () => {
        if (!matches(this.screen)) return;
        this.#waiters.delete(check);
        resolve(this.screen);
      };
      this.#waiters.add(check);
      check();
    });
    return this.#withPatience(shown, `The screen never showed ${wanted}`);
  }

  #withPatience(waiting, failure) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${failure}:\n${this.screen}`)), PATIENCE_MILLISECONDS);
      waiting.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  press(keys, wanted) {
    this.type(keys);
    return this.until(wanted);
  }

  kill(signal = 'SIGKILL') {
    this.process.kill(signal);
  }
}
