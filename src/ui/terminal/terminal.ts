import { SMALLEST_VIEWPORT, type Viewport } from '../../engine/presenter.js';
import { Interrupted, PlayerLeft } from '../interrupted.js';
import { wrap } from '../text/wrap.js';
import { Canvas } from './canvas.js';
import { Device } from './device.js';
import { KeyQueue } from './key-queue.js';
import type { Key } from './keys.js';
import type { Painter } from './painter.js';

const NEEDED = SMALLEST_VIEWPORT;
/** Lines any longer are hard to read. */
const WIDEST = 100;

export type Drawing = (canvas: Canvas) => void;

/** What the screens see of the terminal: a drawing goes out, and keys come in. */
export class Terminal {
  private readonly keys = new KeyQueue();
  private readonly device: Device;
  private drawing: Drawing = () => {};
  private stale = false;

  constructor(private readonly painter: Painter) {
    this.device = new Device({
      key: (key) => this.receive(key),
      disturbed: () => this.repaint(),
      lost: (reason) => this.interrupt(reason),
    });
  }

  /** Whether a key is waiting that was typed before the player could see the latest drawing. */
  get isBehind(): boolean {
    return this.stale && this.keys.peek() !== undefined;
  }

  /** The part of the window that a game is drawn in, once the window is large enough. */
  get viewport(): Viewport {
    return {
      columns: Math.max(NEEDED.columns, Math.min(this.device.size.columns, WIDEST)),
      rows: NEEDED.rows,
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

  paintIfIdle(): void {
    if (this.stale && !this.keys.peek()) this.paint();
  }

  async nextKey(): Promise<Key> {
    for (;;) {
      const key = await this.peekKey();
      if (!key) continue;
      this.keys.shift();
      return key;
    }
  }

  /** The next key, left in the queue, or undefined if none comes within `milliseconds`. */
  async peekKey(milliseconds?: number): Promise<Key | undefined> {
    this.paintIfIdle();
    if (!this.keys.peek()) await this.keys.arrival(milliseconds);
    const key = this.keys.peek();
    if (key?.name === 'ctrl-c') throw new Interrupted('SIGINT');
    return key;
  }

  keepOnlyQuitKeys(): void {
    this.keys.keepOnly(({ name }) => name === 'q' || name === 'ctrl-c');
  }

  /** Ends the wait for a key, now or when it next begins, by throwing `reason`. */
  interrupt(reason: Error): void {
    this.keys.fail(reason);
  }

  close(): void {
    this.device.close();
  }

  private get fits(): boolean {
    const { columns, rows } = this.device.size;
    return columns >= NEEDED.columns && rows >= NEEDED.rows;
  }

  private receive(key: Key): void {
    if (key.name === 'ctrl-z') this.device.suspend();
    else if (key.name === 'ctrl-l') this.repaint();
    else if (this.fits || key.name === 'ctrl-c') this.keys.push(key);
    // Nobody should make a move that they can't see, but they may always leave.
    else if (key.name === 'q') this.interrupt(new PlayerLeft());
  }

  private repaint(): void {
    this.painter.forget();
    this.paint();
  }

  private paint(): void {
    this.stale = false;
    const { columns, rows } = this.device.size;
    const canvas = new Canvas(Math.min(columns, WIDEST), Math.min(rows, NEEDED.rows));
    if (this.fits) this.drawing(canvas);
    else {
      const plea = `Window too small: it is ${columns}x${rows}, and the game needs ${NEEDED.columns}x${NEEDED.rows}. Enlarge it to go on, or press q to quit.`;
      canvas.writeLines(0, 0, wrap(plea, columns));
    }
    this.device.write(this.painter.changesFor(canvas));
  }
}
