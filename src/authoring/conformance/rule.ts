import type { Frame, Hint } from '../../engine/frame.js';
import type { SavedGame, TurnBasedGame } from '../../engine/game.js';
import { once } from '../../engine/memo.js';
import { firstDifference } from '../../engine/plain-data.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { type Beat, type Scene, SMALLEST_VIEWPORT } from '../../engine/scene.js';
import { shortened } from '../../engine/words.js';

export interface Subject {
  readonly ruleset: Ruleset;
  /** Changes whatever the player can't see. `none` says that nothing is hidden, and undefined that we don't know. */
  readonly secrets?: ((snapshot: SavedGame) => unknown) | 'none' | undefined;
}

/** Something that every game must do, whatever its rules. */
export interface Rule {
  readonly code: string;
  /** How many games are enough for it, where time is short. */
  readonly games: number;
  /** Whether it must hear of every turn, even where time is short. */
  readonly missesNoTurn?: boolean;
  /** In how many of those games every turn is worth a look. */
  readonly closeGames?: number;
  /** What usually breaks it and how to fix that, for a beginner. */
  readonly advice: string;
  /** Whether a game that breaks it still plays properly. */
  readonly isWarning?: boolean;
  /** Whether it compares two games, which tells nothing unless the same choices give the same game. */
  readonly compares?: boolean;
  /** Gives what looks at each turn of one game in turn, and says what is wrong with it, if anything is. */
  watch(subject: Subject): (observation: Observation, isWorthALook: boolean) => string | undefined;
}

/** What the suite sees at one prompt of a game, or at its end. Whatever several rules ask of it is worked out once. */
export class Observation {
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

/** Plain data as it was at one time. Comparing it as text is quick enough to do on every turn. */
export class JsonCopy<T> {
  readonly json: string;

  constructor(readonly live: T) {
    this.json = JSON.stringify(live);
  }

  copy(): T {
    return JSON.parse(this.json);
  }

  /** Where `other` first differs, such as `view.score is 4, not 3`. */
  differenceFrom(other: unknown): string | undefined {
    const json = JSON.stringify(other);
    const found = json === this.json ? undefined : firstDifference(this.copy(), JSON.parse(json));
    return found && `${found.path.join('.')} is ${brief(found.theirs)}, not ${brief(found.ours)}`;
  }
}

function brief(value: unknown): string {
  return value === undefined ? 'missing' : shortened(JSON.stringify(value), 60);
}
