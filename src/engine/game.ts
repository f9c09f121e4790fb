import type { Luck } from './dice.js';
import { RejectedChoice } from './errors.js';
import type { Choice, EventOf, Frame, GameEvent, Outcome, Status } from './frame.js';
import type { Action, Phase, Turn } from './phase.js';
import { Rng, type RngState } from './rng.js';
import type { Settings } from './settings.js';
import { quoted } from './words.js';

/**
 * A whole game at one prompt, hidden squares included, as data that survives JSON. It holds the state and
 * not just the choices, so a save opens without being played again through rules that may have changed.
 */
export interface SavedGame<S = unknown, E extends GameEvent = GameEvent> {
  /** 1 under the classic rules with no pack, and otherwise 2. */
  readonly format: 1 | 2;
  readonly mode: string;
  readonly settings: Settings;
  readonly turn: number;
  readonly events: readonly E[];
  readonly rng: RngState;
  /** The part that only its own game understands. */
  readonly state: S;
}

/** An Outcome, and whether it is a win. */
export interface Ending extends Outcome {
  readonly status: Exclude<Status, 'playing'>;
}

/** A game's phases, by name. */
export type Phases<P extends string> = Readonly<Record<P, Phase<P>>>;

/**
 * The turn-taking that all games share. A subclass gives its phases and says what can be seen; this
 * class refuses whatever the phase doesn't offer, so no game can change on a rejected choice.
 */
export abstract class TurnBasedGame<F extends Frame = Frame> {
  readonly settings: Settings;
  /** For the rules to roll dice and emit events with. The same one serves every turn. */
  protected readonly turn: Turn<EventOf<F>>;
  protected abstract readonly phases: Phases<Exclude<F['phase'], 'over'>>;
  private readonly format: SavedGame['format'];
  private readonly mode: string;
  private readonly rng: Rng;
  private turnCount: number;
  private events: EventOf<F>[];
  private offered: readonly Action[] | undefined;

  /** A new game is built as a restored one is, from turn 0. A test may give `luck` in place of the seed's dice. */
  protected constructor(
    saved: SavedGame<unknown, EventOf<F>>,
    private currentPhase: F['phase'],
    luck?: Luck,
  ) {
    this.format = saved.format;
    this.mode = saved.mode;
    this.settings = saved.settings;
    this.turnCount = saved.turn;
    this.events = [...saved.events];
    this.rng = new Rng(saved.rng);
    this.turn = { luck: luck ?? this.rng, emit: (event) => this.events.push(event) };
  }

  /** Takes a choice by its id, or throws a RejectedChoice and changes nothing. */
  play(id: string): void {
    if (this.currentPhase === 'over') throw new RejectedChoice('game-over', 'The game is over.');
    const action = this.menu().find(({ choice }) => choice.id === id);
    if (!action) throw new RejectedChoice('unknown-choice', `${quoted(id)} is not a choice here.`);
    if (action.choice.unavailable) throw new RejectedChoice('unavailable', action.choice.unavailable);
    this.turnCount++;
    this.events = [];
    this.offered = undefined;
    this.currentPhase = action.take();
  }

  /** `reveal` shows what is hidden, and changes nothing else. */
  frame(reveal = false): F {
    // It is made of the parts of an F, which TypeScript can't put back together.
    return this.frameShowing(this.view(reveal)) as F;
  }

  snapshot(): SavedGame {
    const { format, mode, settings, turnCount: turn, events } = this;
    return { format, mode, settings, turn, events, rng: this.rng.save(), state: this.save() };
  }

  protected get phase(): F['phase'] {
    return this.currentPhase;
  }

  /** For a constructor that can tell the phase only once it has built the game. */
  protected enter(phase: F['phase']): void {
    this.currentPhase = phase;
  }

  protected get turnsTaken(): number {
    return this.turnCount;
  }

  /** What the player can see, as a copy that later play won't change. */
  protected abstract view(reveal: boolean): F['view'];

  /** Asked only once the game is over. */
  protected abstract ending(): Ending;

  /** The `state` of a SavedGame, as a copy that later play won't change. */
  protected abstract save(): unknown;

  private frameShowing(view: F['view']): Frame {
    const { mode, turnCount: turn, currentPhase: phase, events } = this;
    if (phase !== 'over') {
      return {
        mode,
        turn,
        status: 'playing',
        phase,
        events,
        view,
        choices: this.menu().map(choiceOf),
      };
    }
    const { status, ...outcome } = this.ending();
    return { mode, turn, status, phase, events, view, choices: [], outcome };
  }

  /** A turn's menu is built once, though both showing and playing need it. */
  private menu(): readonly Action[] {
    // Partial, since `over` has no phase.
    const phases: Partial<Phases<string>> = this.phases;
    this.offered ??= phases[this.currentPhase]?.actions() ?? [];
    return this.offered;
  }
}

function choiceOf({ choice }: Action): Choice {
  return choice;
}
