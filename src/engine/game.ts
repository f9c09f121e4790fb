import type { Luck } from './dice.js';
import { RejectedChoice } from './errors.js';
import type { Choice, Frame, GameEvent, Outcome, ScorePart, Status, View } from './frame.js';
import { Rng } from './rng.js';
import type { Progress, Settings, Snapshot } from './snapshot.js';
import { quoted } from './words.js';

/** A choice together with what taking it does. */
export interface Action {
  readonly choice: Choice;
  take(): void;
}

/** An action that is on the menu either way, but can't be taken if there is a `refusal`. */
export function offer(choice: Choice, refusal: string | undefined, take: () => void): Action {
  return {
    choice: refusal === undefined ? choice : Object.assign({}, choice, { unavailable: refusal }),
    take,
  };
}

export interface Ending extends Outcome {
  readonly status: Exclude<Status, 'playing'>;
}

export function totalOf(parts: readonly ScorePart[]): number {
  return parts.reduce((total, { points }) => total + points, 0);
}

/** A game in progress, as everything outside its own folder sees it. */
export interface Game<F extends Frame = Frame> {
  readonly settings: Settings;
  /** Takes a choice by its id, or throws a RejectedChoice and changes nothing. */
  play(id: string): void;
  /** `reveal` shows what is hidden, and changes nothing else. */
  frame(reveal?: boolean): F;
  snapshot(): Snapshot;
}

/**
 * The turn-taking that all games share. A subclass says what can be done now and what can be seen;
 * this class refuses everything else, so no game can change on a rejected choice.
 */
export abstract class TurnBasedGame<V extends View, E extends GameEvent, P extends string>
  implements Game<Frame<V, E, P>>
{
  readonly settings: Settings;
  protected readonly luck: Luck;
  private readonly rng: Rng;
  private turn: number;
  private events: E[];
  private offered: readonly Action[] | undefined;

  protected constructor(
    private readonly mode: string,
    progress: Progress<E>,
    luck?: Luck,
  ) {
    this.settings = progress.settings;
    this.turn = progress.turn;
    this.events = [...progress.events];
    this.rng = new Rng(progress.rng);
    this.luck = luck ?? this.rng;
  }

  play(id: string): void {
    if (this.ending()) throw new RejectedChoice('game-over', 'The game is over.');
    const action = this.menu().find(({ choice }) => choice.id === id);
    if (!action) throw new RejectedChoice('unknown-choice', `${quoted(id)} is not a choice here.`);
    if (action.choice.unavailable) throw new RejectedChoice('unavailable', action.choice.unavailable);
    this.turn++;
    this.events = [];
    this.offered = undefined;
    action.take();
  }

  frame(reveal = false): Frame<V, E, P> {
    const { mode, turn, events } = this;
    const view = this.view(reveal);
    const ending = this.ending();
    if (ending) {
      const { status, ...outcome } = ending;
      return { mode, turn, status, phase: 'over', events, view, choices: [], outcome };
    }
    const choices = this.menu().map(({ choice }) => choice);
    return { mode, turn, status: 'playing', phase: this.phaseName(), events, view, choices };
  }

  snapshot(): Snapshot {
    const { mode, settings, turn, events } = this;
    return { format: 1, mode, settings, turn, events, rng: this.rng.save(), state: this.save() };
  }

  protected get turnsTaken(): number {
    return this.turn;
  }

  protected emit(event: E): void {
    this.events.push(event);
  }

  /** Undefined while the game goes on. */
  protected abstract ending(): Ending | undefined;

  /** Asked only while the game goes on. */
  protected abstract phaseName(): P | 'over';

  /** Everything on the menu now, in order. Asked only while the game goes on, and rolls no dice. */
  protected abstract actions(): readonly Action[];

  /** A copy that later play won't change. */
  protected abstract view(reveal: boolean): V;

  /** A copy that later play won't change. */
  protected abstract save(): unknown;

  /** A turn's menu is built once, though both showing and playing need it. */
  private menu(): readonly Action[] {
    this.offered ??= this.actions();
    return this.offered;
  }
}

/** The progress of a game in which nothing but its opening `events` has happened. */
export function firstTurn<E extends GameEvent>(settings: Settings, events: readonly E[]): Progress<E> {
  return { settings, turn: 0, events, rng: Rng.fromSeed(settings.seed, 'play').save() };
}
