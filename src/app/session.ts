import type { Frame, Hint } from '../engine/frame.js';
import type { TurnBasedGame } from '../engine/game.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Settings } from '../engine/settings.js';

/** A longer game still plays and saves, but its replay stops here. */
export const MOST_RECORDED_TURNS = 50_000;

/** Why a score ranks apart: `--test`, an option such as `--board`, a hint, or another try. */
export const MARKS = ['test', 'custom', 'hints', 'retry'] as const;
export type Mark = (typeof MARKS)[number];

/** Follows a session to keep it, without the session knowing of any file. */
export interface Observer {
  /** Called after each accepted choice. It must be quick, so slow work waits for `flush`. */
  played(session: Session, choice: string): void;
  /** Keeps what has happened, safe from a power cut. Throws if it could not. */
  flush(session: Session): void;
  /** Keeps it safe from a kill at least, without waiting for the disk. A `flush` follows at once. */
  jot(session: Session): void;
  /** Called once, however the session ends. */
  close(): void;
}

/** What a session remembers beyond the game's own state. */
export interface Background {
  readonly marks?: Iterable<Mark>;
  /** The choices that led to the game's present state. */
  readonly choices?: readonly string[];
}

/** One game as it is being played: the game, how it got here, and who is following it. */
export class Session {
  private readonly markSet: Set<Mark>;
  private readonly taken: string[];
  private observer: Observer | undefined;
  private shown: Frame;
  private unflushed = true;

  constructor(
    readonly ruleset: Ruleset,
    readonly game: TurnBasedGame,
    { marks = [], choices = [] }: Background = {},
  ) {
    this.markSet = new Set(marks);
    this.taken = [...choices];
    this.shown = game.frame(this.reveals);
  }

  static start(
    ruleset: Ruleset,
    player: Pick<Settings, 'seed'> & { name?: string | undefined },
    marks: readonly Mark[] = [],
  ): Session {
    return new Session(ruleset, ruleset.start(player), {
      marks: ruleset.isCustom ? [...marks, 'custom'] : marks,
    });
  }

  /** What the player is shown now. */
  get frame(): Frame {
    return this.shown;
  }

  get isOver(): boolean {
    return this.shown.status !== 'playing';
  }

  get reveals(): boolean {
    return this.markSet.has('test');
  }

  get marks(): Mark[] {
    return MARKS.filter((mark) => this.markSet.has(mark));
  }

  /** The choices so far, up to the limit on recorded turns. */
  get choices(): readonly string[] {
    return this.taken;
  }

  observe(observer: Observer): void {
    this.observer = observer;
  }

  /** Throws a RejectedChoice, and changes nothing, if the game refuses. */
  play(choice: string): void {
    this.game.play(choice);
    this.shown = this.game.frame(this.reveals);
    if (this.taken.length < MOST_RECORDED_TURNS) this.taken.push(choice);
    this.unflushed = true;
    this.observer?.played(this, choice);
  }

  /** Works from the normal Frame even under `--test`, so it gives nothing away. */
  hint(): Hint {
    this.unflushed ||= !this.markSet.has('hints');
    this.markSet.add('hints');
    return this.ruleset.advisor.hint(this.game.frame());
  }

  jot(): void {
    if (this.unflushed) this.observer?.jot(this);
  }

  /** Has the observer keep what is new. If that throws, the next flush tries again. */
  flush(): void {
    if (this.unflushed) this.observer?.flush(this);
    this.unflushed = false;
  }

  close(): void {
    this.observer?.close();
    this.observer = undefined;
  }
}
