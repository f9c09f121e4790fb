import { createInterface, type Interface } from 'node:readline';
import { Suspension } from '../suspension.js';
import type { Output } from './output.js';
import type { Input } from './standard-input.js';

const LINES_REMEMBERED = 100;

/**
 * Lets a person edit a line and recall earlier ones, and gives the finished lines. The prompt is
 * already written, so no escape code is sent until an edit needs one.
 */
export class LineEditor implements Input {
  private readline: Interface | undefined;
  private lines: AsyncIterableIterator<string> | undefined;
  private failure: Error | undefined;
  private readonly suspension = new Suspension(() => this.resume());

  constructor(private readonly output: Output) {}

  async *[Symbol.asyncIterator](): AsyncIterator<Uint8Array> {
    if (this.failure) throw this.failure;
    for await (const line of this.listenAtPrompt()) {
      yield Buffer.from(`${line}\n`);
      this.listenAtPrompt();
    }
  }

  /** Call it before a prompt is shown, or a quick key is echoed twice: by the terminal, and by us. */
  listen(): AsyncIterableIterator<string> {
    this.lines ??= this.open()[Symbol.asyncIterator]();
    return this.lines;
  }

  /** Leaves the stream open: Node 24 resets a terminal as it closes it, which stops a job in the background. */
  destroy(reason?: Error): void {
    this.failure ??= reason;
    if (reason) this.readline?.emit('error', reason);
    else this.readline?.close();
  }

  private listenAtPrompt(): AsyncIterableIterator<string> {
    const lines = this.listen();
    this.readline?.setPrompt(this.output.openLine);
    return lines;
  }

  /** The terminal no longer turns keys into signals, so that is done here. */
  private open(): Interface {
    const { stdin, stdout } = process;
    const readline = createInterface({
      input: stdin,
      output: stdout,
      prompt: '',
      historySize: LINES_REMEMBERED,
    });
    readline.on('SIGINT', () => process.emit('SIGINT', 'SIGINT'));
    readline.on('SIGTSTP', () => this.suspend());
    readline.on('close', () => this.suspension.close());
    // The reader hears of a failure through its own wait for input, if it is waiting.
    for (const source of [readline, stdin]) source.on('error', () => {});
    stdin.on('keypress', (key) => key === '\x1c' && process.emit('SIGQUIT', 'SIGQUIT'));
    // Without this, Node 20 puts pasted text at the end of the line, wherever the cursor is.
    stdin.prependListener('keypress', () => Object.assign(readline, { isCompletionEnabled: true }));
    // Linux turns a Ctrl-D that was typed before now into a zero byte.
    stdin.once('data', (bytes) => bytes.includes(0) && readline.close());
    this.readline = readline;
    return readline;
  }

  /** Stops the whole job, as the terminal would. Node stops only itself, which leaves `npx` waiting. */
  private suspend(): void {
    process.stdin.setRawMode(false);
    this.suspension.stop(0);
  }

  private resume(): void {
    process.stdin.setRawMode(true);
    this.readline?.prompt(true);
  }
}
