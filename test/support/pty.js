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

const PATIENCE_MILLISECONDS = 30_000;

/** A program on a real pty, whose output is drawn by a terminal with no window. */
export class PtySession {
  /** Every byte that the program has written. */
  raw = '';
  #waiters = new Set();

  constructor(file, args, { env, columns = 80, rows = 24, cwd }) {
    this.terminal = new headless.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.process = pty.spawn(file, args, { name: env.TERM, cols: columns, rows, env, cwd });
    // On a busy machine, a pty that closes as its program exits can lose the last of the output. So it is held open.
    const held =
      this.process.ptsName && openSync(this.process.ptsName, constants.O_RDWR | constants.O_NOCTTY);
    this.process.onExit(() => held && closeSync(held));
    this.process.onData((data) => {
      this.raw += data;
      this.terminal.write(data, () => {
        for (const check of this.#waiters) check();
      });
    });
    this.terminal.onData((answer) => this.answer(answer));
    this.exited = new Promise((resolve) => {
      this.process.onExit(({ exitCode }) => this.terminal.write('', () => resolve(exitCode)));
    });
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
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#waiters.delete(check);
        reject(new Error(`The screen never showed ${wanted}:\n${this.screen}`));
      }, PATIENCE_MILLISECONDS);
      const check = () => {
        if (!matches(this.screen)) return;
        clearTimeout(timer);
        this.#waiters.delete(check);
        resolve(this.screen);
      };
      this.#waiters.add(check);
      check();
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
