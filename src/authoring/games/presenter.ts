import { isAvailable } from '../../engine/choices.js';
import type { GameEvent } from '../../engine/frame.js';
import { isDirection } from '../../engine/grid.js';
import { type Line, piecesOf, plainText } from '../../engine/line.js';
import { Presenter } from '../../engine/presenter.js';
import { plainScene, type Scene, type Viewport } from '../../engine/scene.js';
import { GLYPHS, inAscii } from '../../text/glyphs.js';
import type { UserFrame } from './schema.js';

/** Shows the lines that a user's game has drawn into its Frames. */
export class UserPresenter extends Presenter<UserFrame> {
  constructor(private readonly paragraphs: readonly string[] = []) {
    super();
  }

  override rules({ view }: UserFrame): readonly string[] {
    return [view.goal, ...this.paragraphs];
  }

  override transcript({ view }: UserFrame): readonly Line[] {
    return view.lines.map((line) =>
      piecesOf(line).map((piece) =>
        typeof piece === 'string' ? inAscii(piece) : { ...piece, text: inAscii(piece.text) },
      ),
    );
  }

  /** Line mode leaves plain steps out of its menu. */
  override prompt(frame: UserFrame): string {
    const steps = frame.choices.filter((choice) => isDirection(choice.id) && isAvailable(choice));
    const named = steps.map(({ id, hotkey }) => (hotkey ? `${hotkey} ${id}` : id));
    return named.length > 0 ? `Move (${named.join(', ')})` : super.prompt(frame);
  }

  override describe({ view }: UserFrame): readonly string[] {
    const withoutArt = (line: Line) => [...plainText(line)].filter((glyph) => !GLYPHS[glyph]).join('');
    return view.lines.map((line) => withoutArt(line).replace(/ +/g, ' ').trim()).filter(Boolean);
  }

  override scene({ view }: UserFrame, viewport: Viewport): Scene {
    return plainScene(view.goal, view.lines, viewport);
  }

  /** The goal is on the screen already. */
  override narrate({ type, text }: GameEvent): Line | undefined {
    return type === 'goal' ? undefined : text;
  }
}
