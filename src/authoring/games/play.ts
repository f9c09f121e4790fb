import type { Luck } from '../../engine/dice.js';
import { RejectedChoice } from '../../engine/errors.js';
import { type Ending, type Phases, type SavedGame, TurnBasedGame } from '../../engine/game.js';
import type { Action } from '../../engine/phase.js';
import { copyOf } from '../../engine/plain-data.js';
import { validated } from '../../engine/schema.js';
import { quoted } from '../../engine/words.js';
import type { Game, Start } from '../kit/game.js';
import { runUserCode } from '../modules/guard.js';
import { ANSWERS, type Design, speechSchema } from './answers.js';
import { checkedLuck } from './kit-checks.js';
import type { UserFrame, UserState, UserView } from './schema.js';
import type { UserCode } from './user-code.js';

const METHODS = ['actions', 'draw', 'score', 'ending', 'save', 'view', 'phase'] as const;
const MOST_SAID = 500;

/** Takes turns for a user's Game, as a TurnBasedGame does for any other. */
export class UserGame extends TurnBasedGame<UserFrame> {
  private readonly game: Game;
  /** How much has been said by the action that is being taken, if one is. */
  private said: number | undefined;
  /** The game before a turn that failed halfway. That is what is saved, so it can be resumed once the fault is fixed. */
  private fallback: SavedGame | undefined;

  constructor(
    private readonly design: Design,
    private readonly code: UserCode,
    saved: SavedGame<UserState>,
    luck?: Luck,
  ) {
    super(saved, 'over', luck);
    const start: Start<unknown> = {
      state: copyOf(saved.state.saved ?? null),
      playerName: saved.settings.name,
      luck: checkedLuck(() => this.duringAction('roll dice').luck),
      say: (text) => this.say(text),
    };
    const what = saved.turn > 0 ? 'making the game from its save' : 'making the game';
    this.game = this.asGame(code.call(what, () => new design.game(start)));
    this.enter(this.nextPhase());
  }

  override play(id: string): void {
    this.fallback = this.snapshot();
    try {
      runUserCode(() => {
        super.play(id);
        // The turn is not whole until it can be shown.
        this.frame();
      });
    } catch (error) {
      if (error instanceof RejectedChoice) this.fallback = undefined;
      throw error;
    }
    this.fallback = undefined;
  }

  override snapshot(): SavedGame {
    return this.fallback ?? super.snapshot();
  }

  protected get phases(): Phases<string> {
    return { [this.phase]: { actions: () => this.actions() } };
  }

  protected view(reveal: boolean): UserView {
    const { code, game } = this;
    const data = code.askForData('view()', () => game.view(reveal));
    const lines = code.ask('draw()', ANSWERS.draw, () => game.draw(reveal));
    return {
      ...code.ask('view()', ANSWERS.view, () => data),
      score: this.score(),
      goal: this.design.goal,
      lines,
    };
  }

  protected ending(): Ending {
    const ending = this.endingIfAny();
    if (!ending) throw this.code.fault('ending() gave an ending, and then none. It must change nothing.');
    return ending;
  }

  protected save(): UserState {
    const saved = this.code.askForData('save()', () => this.game.save());
    return { saved, score: this.score(), ...(this.phase === 'over' && { ending: this.ending() }) };
  }

  private actions(): Action[] {
    let given: ReturnType<Game['actions']> = [];
    const checked = this.code.ask('actions()', ANSWERS.actions, () => (given = this.game.actions()));
    if (checked.every(({ unavailable }) => unavailable)) {
      throw this.code.fault(
        'This is a dead end: actions() has nothing that can be taken, and ending() gives no ending. Add an action that lets the player continue, or end the game here.',
      );
    }
    return checked.map(({ take, ...choice }, index) => ({
      choice: copyOf(choice),
      take: () => this.take(choice.id, () => take.call(given[index])),
    }));
  }

  private take(id: string, work: () => unknown): string {
    this.said = 0;
    try {
      this.code.call(`the action ${quoted(id)}`, work);
    } finally {
      this.said = undefined;
    }
    return this.nextPhase();
  }

  private nextPhase(): string {
    return this.endingIfAny() ? 'over' : this.code.ask('phase()', ANSWERS.phase, () => this.game.phase());
  }

  private score(): number {
    // Adding 0 turns -0, which JSON lacks, into 0.
    return this.code.ask('score()', ANSWERS.score, () => this.game.score()) + 0;
  }

  private endingIfAny(): Ending | undefined {
    const ending = this.code.ask('ending()', ANSWERS.ending, () => this.game.ending() || undefined);
    return (
      ending && { ...ending, scoreParts: ending.scoreParts ?? [{ label: 'Points', points: this.score() }] }
    );
  }

  private say(speech: unknown): void {
    const turn = this.duringAction('say things');
    for (const text of validated(speechSchema, [speech], 'What was given to say()').filter(Boolean)) {
      this.said = (this.said ?? 0) + 1;
      if (this.said > MOST_SAID)
        throw new Error(`It has said ${MOST_SAID} things in one turn. Is this an endless loop`);
      turn.emit({ type: 'said', text });
    }
  }

  /** Anything else may be called any number of times, and so would make a different game each time. */
  private duringAction(deed: string): typeof this.turn {
    if (this.said !== undefined) return this.turn;
    throw new Error(
      `Only an action's take() may ${deed}. Do it there or in setUp, and keep the result in the state.`,
    );
  }

  private asGame(made: unknown): Game {
    const isGame = (value: unknown): value is Game =>
      METHODS.every((name) => typeof Object(value)[name] === 'function');
    if (isGame(made)) return made;
    const name = METHODS.find((method) => typeof Object(made)[method] !== 'function');
    throw this.code.fault(
      `The game has no method ${name}(). Its class must extend Game and have one, and no field may be called ${name}.`,
    );
  }
}
