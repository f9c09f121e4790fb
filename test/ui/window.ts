import { plainText } from '../../src/engine/line.js';
import { LARGEST_VIEWPORT } from '../../src/engine/scene.js';
import { widthOf } from '../../src/text/width.js';
import { askMenu } from '../../src/ui/screen/ask-menu.js';
import { Canvas } from '../../src/ui/terminal/canvas.js';
import { Keyboard } from '../../src/ui/terminal/keyboard.js';
import { runPrompt } from '../../src/ui/terminal/prompt.js';

/** Stands in for the Terminal: a window of any size, which hands control to a test at each wait for a key. */
export class Window {
  keyboard = new Keyboard('wasd');
  isAscii = false;

  /** `wait` looks at the window, and gives the name of the key to press, if any. */
  constructor(wait = () => undefined) {
    this.wait = () => wait(this);
    this.resize(80, 24);
  }

  resize(columns, rows) {
    this.viewport = {
      columns: Math.min(columns, LARGEST_VIEWPORT.columns),
      rows: Math.min(rows, LARGEST_VIEWPORT.rows),
    };
    return this;
  }

  show(drawing) {
    this.drawing = drawing;
  }

  ask(prompt, config) {
    const take = () => {
      const name = this.wait();
      return { name, text: name.length === 1 ? name : '', at: 0 };
    };
    return runPrompt(prompt, config, { wait: async () => {}, take });
  }

  async pause() {
    this.wait();
    return true;
  }

  async takeEscape() {
    return false;
  }

  keepOnlyQuitKeys() {}

  refresh() {}

  paint() {}

  /** The rows of the drawing. It throws if any text was cut, or written over other text. */
  look() {
    const canvas = new Canvas(this.viewport.columns, this.viewport.rows);
    const taken = new Map(canvas.rows.map((row) => [row, []]));
    const { write } = Canvas.prototype;
    Canvas.prototype.write = function (x, y, line, width = this.width - x) {
      const text = plainText(line).trimEnd();
      const [start, end] = [this.left + x, this.left + x + widthOf(text)];
      const others = taken.get(this.rows[y]);
      const fail = (fault) => {
        throw new Error(`"${text}" ${fault} at ${canvas.width}x${canvas.height}`);
      };
      if (text && (!others || widthOf(text) > Math.min(width, this.width - x))) fail('is cut');
      if (text && others.some(([from, to]) => from < end && start < to)) fail('overlaps');
      if (text) others.push([start, end]);
      write.call(this, x, y, line, width);
    };
    try {
      this.drawing(canvas);
    } finally {
      Canvas.prototype.write = write;
    }
    return canvas.rows.map(({ cells }) => cells.glyphs.join(''));
  }
}

/** A window in which these keys are pressed, one at each wait. */
export const typing = (...names) => new Window(() => names.shift());

/** A menu as it is left after these keys, to be drawn at any size. */
export async function menuAfter(rows, ...names) {
  let menu;
  const show = (shown) => {
    menu = shown;
  };
  await askMenu(typing(...names, 'escape'), { rows, start: 0, show });
  return menu;
}
