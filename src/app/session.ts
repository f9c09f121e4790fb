import type { Frame, Hint } from '../engine/frame.js';
import type { TurnBasedGame } from '../engine/game.js';
import type { Presenter } from '../engine/presenter.js';
import { REPLAY_LIMITS } from '../engine/replay-limits.js';
import type { RaceResult, Rival, RivalWatch } from '../engine/rival.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Entrant } from '../engine/settings.js';

/** Why a game is practice, as its files say: `--test`, an option such as `--board`, a hint, or another try. */
export const MARKS = ['test', 'custom', 'hints', 'retry'] as const;
export type Mark = (typeof MARKS)[number];

/** Why a score is kept off the main table. The store works out which games repeat a seed. */
export const SCORE_MARKS = [...MARKS, 'repeat'] as const;
export type ScoreMark = (typeof SCORE_MARKS)[number];

/** One game's save, replays and score. */
export interface GameFiles {
  /** Names this one play of a game. It is not the `mode`, such as `dungeon`. */
  readonly gameId: string;
  readonly slot: string | undefined;
  /** The slot, if the player named it. */
  readonly namedSlot: string | undefined;
  /** The `--record` replay, or else the one in the data folder. */
  readonly replayPath: string | undefined;
  /** Says why a replay holds only part of the game, if one does. */
  readonly recordingProblem: string | undefined;
  /** Whether its seed had been played or watched before. */
  readonly isRepeat: boolean;
  /** Hears of each accepted choice. It must be quick, so slow work waits for `save`. */
  played(choice: string): void;
  /** Makes the game safe from a kill, without waiting for the disk. Throws if it could not. */
  saveDraft(): void;
  /** Makes it safe from a power cut too. Throws if it could not. */
  save(): void;
  /** Called once, however the session ends. */
  close(): void;
}

/** What a session remembers beyond the game's own state. */
interface Past {
  readonly marks?: Iterable<Mark>;
  readonly retriedAt?: number | undefined;
  /** The choices that led to the game's present state. */
  readonly choices?: readonly string[];
}

/** A second game, shown beside the player's. */
export interface Rivalry {
  readonly rivalAt: RivalWatch;
  readonly presenter: Presenter;
}

/** One game as it is being played: the game, how it got here, and where it is kept. */
export class Session {
  /** Piped play has none, unless it asks. */
  files: GameFiles | undefined;
  /** Is called whenever there is something new to save. */
  onChange: (() => void) | undefined;
  /** Is saved with the game, and changes nothing in it. */
  rival: Rival | undefined;
  /** Is made of the `rival` when play begins. */
  rivalry: Rivalry | undefined;
  /** For another try, the turn that it went back to. The turns before that belong to the lost game. */
  retriedAt: number | undefined;
  private readonly markSet: Set<Mark>;
  private readonly taken: string[];
  private shown: Frame;
  private automaticTurns = 0;
  private isSaved = false;
  private isClosed = false;

  constructor(
    readonly ruleset: Ruleset,
    readonly game: TurnBasedGame,
    { marks = [], retriedAt, choices = [] }: Past = {},
  ) {
    this.retriedAt = retriedAt;
    this.markSet = new Set(marks);
    this.taken = [...choices];
    this.shown = game.frame(this.reveals);
  }

  static start(ruleset: Ruleset, entrant: Entrant, marks: readonly Mark[] = []): Session {
    return new Session(ruleset, ruleset.start(entrant), {
      marks: ruleset.isCustom ? [...marks, 'custom'] : marks,
    });
  }

  /** Plays these choices, as when a past game is gone over again. */
  retrace(choices: Iterable<string>): this {
    for (const choice of choices) this.play(choice);
    return this;
  }

  /** What the player is shown now. */
  get frame(): Frame {
    return this.shown;
  }

  get presenter(): Presenter {
    return (this.rivalry ?? this.ruleset).presenter;
  }

  /** Once a race is over. */
  get raceResult(): RaceResult | undefined {
    return this.rivalry?.rivalAt(this.shown).result;
  }

  get isOver(): boolean {
    return this.shown.status !== 'playing';
  }

  /** Whether the player has yet to make a choice. The screen may have made some, such as an opening double. */
  get isUnplayed(): boolean {
    return this.shown.turn <= this.automaticTurns && !this.isOver;
  }

  /** Whether its Frames show what is hidden. */
  get reveals(): boolean {
    return this.markSet.has('test');
  }

  get marks(): Mark[] {
    return MARKS.filter((mark) => this.markSet.has(mark));
  }

  get scoreMarks(): ScoreMark[] {
    return this.files?.isRepeat ? [...this.marks, 'repeat'] : this.marks;
  }

  /** The choices so far, up to the limit on recorded turns. */
  get choices(): readonly string[] {
    return this.taken;
  }

  /** Throws a RejectedChoice, and changes nothing, if the game refuses. */
  play(choice: string): void {
    this.game.play(choice);
    this.shown = this.game.frame(this.reveals);
    if (this.taken.length < REPLAY_LIMITS.turns) this.taken.push(choice);
    this.files?.played(choice);
    this.changed();
  }

  /** The next choice, if it needs no answer from the player. The caller is to play it. */
  takeAutomaticChoice(): string | undefined {
    const choice = this.ruleset.presenter.automaticChoice(this.shown);
    if (choice !== undefined) this.automaticTurns++;
    return choice;
  }

  /** Works from the normal Frame even under `--test`, so it gives nothing away. */
  hint(): Hint {
    if (!this.markSet.has('hints')) {
      this.markSet.add('hints');
      this.changed();
    }
    return this.ruleset.advisor.hint(this.game.frame());
  }

  saveDraft(): void {
    if (!this.isSaved && !this.isClosed) this.files?.saveDraft();
  }

  /** Writes what is new. If that throws, the next call tries again. */
  save(): void {
    if (!this.isSaved && !this.isClosed) this.files?.save();
    this.isSaved = true;
  }

  close(): void {
    if (!this.isClosed) this.files?.close();
    this.isClosed = true;
  }

  private changed(): void {
    this.isSaved = false;
    this.onChange?.();
  }
}
