import { toned } from '../../engine/line.js';
import { LARGEST_VIEWPORT, SMALLEST_VIEWPORT, type Viewport } from '../../engine/scene.js';
import { wrap } from '../../text/wrap.js';
import { Interrupted, PlayerLeft } from '../interrupted.js';
import { Canvas } from './canvas.js';
import { Device } from './device.js';
import { GlyphProbe } from './glyph-probe.js';
import type { Input } from './input/sequences.js';
import { KeyQueue } from './key-queue.js';
import type { Keyboard } from './keyboard.js';
import { isConfirm, type Key } from './keys.js';
import type { Painter } from './painter.js';
import { type Prompt, runPrompt } from './prompt.js';

const NEEDED = SMALLEST_VIEWPORT;
const PASTE_NOTICE = ' Pasted text is ignored here: only a key makes a move.';
/** About how long a person takes to see that an animation has ended. */
const REACTION_MILLISECONDS = 300;

/** A function and not a finished picture, so that a resize only has to call it again. */
export type Drawing = (canvas: Canvas) => void;

/** What the screens see of the terminal: they show a drawing, and ask with an inquirer prompt. */
export class Terminal {
  private readonly keys = new KeyQueue();
  private readonly device: Device;
  private drawing: Drawing = () => {};
  private readonly probe = new GlyphProbe();
  private stale = false;
  private ignoredPaste = false;

  constructor(
    private readonly painter: Painter,
    readonly keyboard: Keyboard,
  ) {
    this.device = new Device({
      onInput: (input) => this.handleInput(input),
      onStale: () => this.repaint(),
      onHangUp: (reason) => this.interrupt(reason),
    });
  }

  get isAscii(): boolean {
    return this.painter.ascii;
  }

  /** The part of the window that a game is drawn in, once the window is large enough. */
  get viewport(): Viewport {
    const { columns, rows } = this.device.size;
    return {
      columns: Math.max(NEEDED.columns, Math.min(columns, LARGEST_VIEWPORT.columns)),
      rows: Math.max(NEEDED.rows, Math.min(rows, LARGEST_VIEWPORT.rows)),
    };
  }

  /** Painting waits until no key does, so a burst of keys costs one paint. */
  show(drawing: Drawing): void {
    this.drawing = drawing;
    this.stale = true;
  }

  /** For when what the drawing shows has changed with no key pressed. */
  refresh(): void {
    if (!this.stale) this.paint();
  }

  /** Hands keys to a prompt until it is answered. Those that are left over wait for the next prompt. */
  ask<Answer, Config>(
    prompt: Prompt<Answer, Config>,
    config: Config,
    { takesPaste = false } = {},
  ): Promise<Answer> {
    return runPrompt(prompt, config, { wait: () => this.waitForKey(), take: () => this.takeKey(takesPaste) });
  }

  /** Holds the drawing for a while. False if a key cut that short: any but Space and Enter goes on to the next prompt. */
  async pause(milliseconds: number): Promise<boolean> {
    this.keys.ignoreSpaceUntil(0);
    await this.waitForKey(milliseconds);
    const key = this.keys.peek();
    const isSkipped = key !== undefined && key.name !== 'paste';
    if (key && (isConfirm(key) || key.name === 'paste')) this.takeKey(false);
    // If this pause was the last, a Space that was meant to skip it would take a row that nobody has seen.
    if (!isSkipped) this.keys.ignoreSpaceUntil(performance.now() + REACTION_MILLISECONDS);
    return !isSkipped;
  }

  /** Takes the next key if it is Esc. One that has only begun to arrive is waited for, so that it acts in time. */
  async takeEscape(): Promise<boolean> {
    if (this.device.isReadingEscape) await this.waitForKey(REACTION_MILLISECONDS);
    return this.keys.peek()?.name === 'escape' && this.keys.shift() !== undefined;
  }

  keepOnlyQuitKeys(): void {
    this.keys.keepOnly((key) => ['q', 'ctrl-c'].includes(this.keyboard.interpret(key).name));
  }

  /** Ends the wait for a key, now or when it next begins, by throwing `reason`. */
  interrupt(reason: Error): void {
    this.keys.fail(reason);
  }

  async close(): Promise<void> {
    await this.probe.settled();
    this.device.close();
  }

  private get fits(): boolean {
    const { columns, rows } = this.device.size;
    return columns >= NEEDED.columns && rows >= NEEDED.rows;
  }

  private async waitForKey(milliseconds?: number): Promise<void> {
    if (this.stale && !this.keys.peek()) this.paint();
    if (!this.keys.peek()) await this.keys.arrival(milliseconds);
    if (this.keys.peek()?.name === 'ctrl-c') throw new Interrupted('SIGINT');
  }

  /** A paste that is not wanted is no key. Its notice stays up until the next one. */
  private takeKey(takesPaste: boolean): Key | undefined {
    const key = this.keys.shift();
    if (!key) return undefined;
    const isTypedAhead = this.stale;
    const isIgnored = key.name === 'paste' && !takesPaste;
    this.stale ||= isIgnored !== this.ignoredPaste;
    this.ignoredPaste = isIgnored;
    return isIgnored ? undefined : this.keyboard.interpret({ ...key, isTypedAhead });
  }

  private handleInput(input: Input): void {
    if ('name' in input) this.receive({ ...input, at: performance.now() });
    else if (this.probe.showsWrongWidth(input)) {
      this.painter.ascii = true;
      this.repaint();
    }
  }

  private receive(key: Key): void {
    if (key.name === 'ctrl-z') this.device.suspend();
    else if (key.name === 'ctrl-l') this.repaint();
    else if (this.fits || key.name === 'ctrl-c') this.keys.push(key);
    // Nobody should make a move that they can't see, but they may always leave.
    else if (this.keyboard.interpret(key).name === 'q') this.interrupt(new PlayerLeft());
  }

  private repaint(): void {
    this.painter.forget();
    this.paint();
  }

  /** At once, even if keys are waiting. */
  paint(): void {
    this.stale = false;
    const { columns, rows } = this.device.size;
    const whole = new Canvas(columns, rows);
    const canvas = whole.centred(LARGEST_VIEWPORT.columns, LARGEST_VIEWPORT.rows);
    if (this.fits) this.drawing(canvas);
    else {
      const message = `Window too small: it is ${columns}x${rows}, and the game needs ${NEEDED.columns}x${NEEDED.rows}. Enlarge it to go on, or press ${this.keyboard.keyFor('q')} to quit.`;
      canvas.writeLines(0, 0, wrap(message, columns));
    }
    if (this.ignoredPaste)
      canvas.write(0, canvas.height - 1, [toned('warning', PASTE_NOTICE.padEnd(canvas.width))]);
    const question = this.fits && !this.isAscii ? this.probe.question() : '';
    if (question) this.painter.forget();
    this.device.paint(question + this.painter.changesFor(whole));
  }
}
