import select from '@inquirer/select';
import type { Choice } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import { SMALLEST_VIEWPORT } from '../../engine/scene.js';
import { toMarkup } from '../../text/markup.js';
import type { Key } from '../terminal/keys.js';
import { Prompt } from '../terminal/prompt.js';
import { layOutMenu, type MenuLayout } from './menu-layout.js';

interface Rendering {
  readonly width: number;
  readonly height: number;
  readonly layout: MenuLayout;
  readonly prompt: Prompt<number>;
}

/** A menu that inquirer's `select` runs and renders. A prompt has one size, so new room starts a new one. */
export class SelectMenu {
  private rendering: Rendering | undefined;
  private isOpen = true;

  constructor(
    private readonly rows: readonly Choice[],
    private active: number,
  ) {}

  /** Renders a menu for nobody, since the first takes ten times as long as the rest. */
  static warmUp(): void {
    const menu = new SelectMenu([{ id: 'wait', label: 'Wait' }], 0);
    menu.lines(SMALLEST_VIEWPORT.columns, SMALLEST_VIEWPORT.rows);
    menu.close();
  }

  get cursor(): number {
    return this.active;
  }

  /** At most `height` lines, and as many wherever the cursor is. */
  lines(width: number, height: number): Line[] {
    const { rendering } = this;
    const fits = rendering?.width === width && rendering.height === height;
    const { prompt, layout } = fits ? rendering : this.render(width, height);
    // `select` leaves a blank line under its page, for which there is no room.
    const lines = prompt.lines.toSpliced(layout.pageRows, 1);
    return Array.from({ length: layout.pageRows + layout.noteRows }, (_, index) => lines[index] ?? '');
  }

  /** The cursor goes round from either end. `select`'s own `loop` would roll the whole list round. */
  press(key: Key): void {
    const last = this.rows.length - 1;
    if (key.name === 'up' && this.active === 0) this.pointAt(last);
    else if (key.name === 'down' && this.active === last) this.pointAt(0);
    else this.prompt.press(key);
  }

  /** `select` can only be told where to start. */
  pointAt(index: number): void {
    this.rendering?.prompt.close();
    this.rendering = undefined;
    this.active = index;
  }

  submit(): Promise<number> {
    return this.prompt.submit();
  }

  /** It takes no more keys, but can still be drawn. */
  close(): void {
    this.isOpen = false;
    this.rendering?.prompt.close();
  }

  /** Keys that are typed ahead come before the first paint, when the room is not known yet. */
  private get prompt(): Prompt<number> {
    return (this.rendering ?? this.render(SMALLEST_VIEWPORT.columns, SMALLEST_VIEWPORT.rows)).prompt;
  }

  private render(width: number, height: number): Rendering {
    this.rendering?.prompt.close();
    const layout = layOutMenu(this.rows, width, height);
    const choices = layout.entries.map((entry, value) => ({
      value,
      name: toMarkup(entry),
      description: String(value),
    }));
    const config = { message: '', choices, default: this.active, pageSize: layout.pageRows, loop: false };
    const prompt = new Prompt((context) => select({ ...config, theme: this.theme(layout) }, context));
    if (!this.isOpen) prompt.close();
    this.rendering = { width, height, layout, prompt };
    return this.rendering;
  }

  private theme({ notes }: MenuLayout) {
    return {
      prefix: '',
      icon: { cursor: toMarkup([[toned('player', '►')]]) },
      style: {
        message: () => '',
        keysHelpTip: () => '',
        highlight: (row: string) => row,
        // Asking for the active row's description is the only way in which `select` tells where it is.
        description: (index: string) => {
          this.active = Number(index);
          return toMarkup(notes[this.active] ?? []);
        },
      },
    };
  }
}
