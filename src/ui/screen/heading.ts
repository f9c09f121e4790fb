import { isDailySeed } from '../../app/seeds.js';
import type { Session } from '../../app/session.js';
import type { Frame } from '../../engine/frame.js';
import { type Tone, toned } from '../../engine/line.js';
import type { Presenter } from '../../engine/presenter.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Settings } from '../../engine/settings.js';
import { isDeceptive, unmistakable } from '../../engine/words.js';
import { clipped } from '../../text/width.js';
import { turnLabel } from '../summaries.js';
import type { Canvas } from '../terminal/canvas.js';

export interface Heading {
  readonly title: string;
  readonly player: string;
  readonly presenter: Presenter;
  /** Whether it shows the turn that is being chosen, as a review numbers a mistake, and not the last one made. */
  readonly showsNextTurn?: boolean;
}

export function headingFor(ruleset: Ruleset, { seed, name }: Settings, note?: string): Heading {
  const notes = [...(isDailySeed(seed) ? [`daily ${seed}`] : []), ...(note ? [note] : [])];
  if (isDeceptive(seed)) notes.push(`seed ${clipped(unmistakable(seed), 16)}`);
  return {
    title: ruleset.title.toUpperCase() + (notes.length > 0 ? ` (${notes.join(', ')})` : ''),
    player: name,
    presenter: ruleset.presenter,
  };
}

export function headingOf({ ruleset, game, files }: Session): Heading {
  return headingFor(ruleset, game.settings, files?.isRepeat ? 'repeat' : undefined);
}

/** The top row of a game. */
export function drawHeading(
  canvas: Canvas,
  { title, player, presenter, showsNextTurn }: Heading,
  frame: Frame,
  accent: Tone,
): void {
  const turn = showsNextTurn && frame.status === 'playing' ? frame.turn + 1 : frame.turn;
  const tally = `${turnLabel(presenter, frame, turn).padEnd(9)} Score ${String(frame.view.score).padEnd(4)}`;
  const left = [toned(accent, title), '  ', toned('strong', player)];
  canvas.write(1, 0, left, canvas.width - tally.length - 3);
  canvas.write(canvas.width - tally.length, 0, tally);
}
