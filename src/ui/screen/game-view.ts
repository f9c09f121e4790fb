import type { Frame } from '../../engine/frame.js';
import type { Line } from '../../engine/line.js';
import { Latest } from '../../engine/memo.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Beat, Scene, Viewport } from '../../engine/scene.js';
import type { Terminal } from '../terminal/terminal.js';
import { blanked, type Controls, faded } from './controls.js';
import { drawGame } from './game-layout.js';
import type { Heading } from './heading.js';
import { asPressed, type KeyHelp, SKIP_KEYS } from './key-help.js';
import { MessageLog } from './message-log.js';

/** Keeps one game on the screen: its latest Frame, its messages, and the animation from turn to turn. */
export class GameView {
  readonly log: MessageLog;
  /** Said below the messages until the next turn. */
  notice: Line | undefined;
  /** What the row of keys says of `q`, where that does not save and quit. */
  quitLabel: string | undefined;
  private standingWarning: Line | undefined;
  private readonly scenes = new Latest<Scene>();
  private current: Frame;
  private controls: Controls = () => [];

  constructor(
    private readonly terminal: Terminal,
    private readonly game: Pick<Ruleset, 'presenter'>,
    private readonly heading: Heading,
    earlier: readonly Frame[],
    frame: Frame,
  ) {
    this.log = new MessageLog(game.presenter, [...earlier, frame]);
    this.current = frame;
  }

  get frame(): Frame {
    return this.current;
  }

  get warning(): Line | undefined {
    return this.standingWarning;
  }

  /** Says this below the messages, at once and until it is taken back. */
  warn(warning: Line | undefined): void {
    this.standingWarning = warning;
    this.terminal.refresh();
  }

  show(controls: Controls, keys: readonly KeyHelp[]): void {
    this.controls = controls;
    this.draw(controls, keys);
  }

  /** Shows the latest Frame for a moment, while play goes on by itself. False if a key cut that short. */
  showBriefly(milliseconds: number, keys: readonly KeyHelp[]): Promise<boolean> {
    this.draw(faded(this.controls), keys);
    return this.terminal.pause(milliseconds);
  }

  /** Moves on to the next turn, with its animation if `animated`. False if a key cut that short. */
  async advance(next: Frame, animated: boolean): Promise<boolean> {
    const watched = !animated || (await this.animate(next));
    this.log.add(next);
    this.current = next;
    this.notice = undefined;
    return watched;
  }

  private draw(controls: Controls, keys: readonly KeyHelp[]): void {
    const { frame } = this;
    this.terminal.show((canvas) =>
      drawGame(canvas, {
        heading: this.heading,
        frame,
        scene: this.sceneOf(frame, canvas.viewport),
        messages: this.log.recent(),
        notices: [this.notice, this.warning].filter((line) => line !== undefined),
        controls,
        keys: this.labelled(keys),
      }),
    );
  }

  private labelled(keys: readonly KeyHelp[]): KeyHelp[] {
    const shown = keys.map(([key, meaning]): KeyHelp => [key, (key === 'q' && this.quitLabel) || meaning]);
    return asPressed(this.terminal.keyboard, shown);
  }

  private sceneOf(frame: Frame, viewport: Viewport): Scene {
    return this.scenes.get([frame, viewport.columns, viewport.rows], () =>
      this.game.presenter.scene(frame, viewport),
    );
  }

  private async animate(next: Frame): Promise<boolean> {
    // The old tally stays up, or the score would give the roll away.
    const { heading, frame } = this;
    const made = new Latest<readonly Beat[]>();
    // The window may be resized while a beat is up, so each is taken from those made for the size at hand.
    const beatsIn = (viewport: Viewport) =>
      made.get([viewport.columns, viewport.rows], () => this.game.presenter.animate(frame, next, viewport));
    for (const [index, { told, milliseconds, showsNextTurn }] of beatsIn(this.terminal.viewport).entries()) {
      const picture = {
        heading,
        frame,
        messages: this.log.preview(next, told),
        notices: [],
        controls: (showsNextTurn ? blanked : faded)(this.controls),
        keys: this.labelled(SKIP_KEYS),
      };
      this.terminal.show((canvas) => {
        const scene = beatsIn(canvas.viewport)[index]?.scene ?? this.sceneOf(next, canvas.viewport);
        drawGame(canvas, { ...picture, scene });
      });
      if (!(await this.terminal.pause(milliseconds))) return false;
    }
    return true;
  }
}
