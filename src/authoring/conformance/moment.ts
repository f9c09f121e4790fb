import type { Frame, Hint } from '../../engine/frame.js';
import type { SavedGame, TurnBasedGame } from '../../engine/game.js';
import { once } from '../../engine/memo.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { type Beat, type Scene, SMALLEST_VIEWPORT } from '../../engine/scene.js';
import { JsonCopy } from './json-copy.js';

/** One prompt of a game, or its end. Whatever several rules ask of it is worked out once. */
export class Moment {
  readonly after: Frame;
  /** `after`, as it was when it was given. */
  readonly shown: JsonCopy<Frame>;
  readonly revealed: () => Frame = once(() => this.game.frame(true));
  readonly saved: () => JsonCopy<SavedGame> = once(() => new JsonCopy(this.game.snapshot()));
  readonly hint: () => Hint = once(() => this.ruleset.advisor.hint(this.after));
  readonly beats: () => readonly Beat[] = once(() =>
    this.before ? this.ruleset.presenter.animate(this.before, this.after, SMALLEST_VIEWPORT) : [],
  );
  readonly scenes: () => readonly Scene[] = once(() => [
    this.ruleset.presenter.scene(this.after, SMALLEST_VIEWPORT),
    ...this.beats().map(({ scene }) => scene),
  ]);
  readonly transcript = once(() => this.ruleset.presenter.transcript(this.after));

  /** The opening has no `choice`, and nothing `before`. */
  constructor(
    private readonly ruleset: Ruleset,
    readonly game: TurnBasedGame,
    readonly choice?: string,
    private readonly before?: Frame,
  ) {
    this.after = game.frame();
    this.shown = new JsonCopy(this.after);
  }
}
