import { D6, type Luck } from '../../engine/dice.js';
import { type Action, type Ending, TurnBasedGame } from '../../engine/game.js';
import type { Progress } from '../../engine/snapshot.js';
import { Monster } from '../../entities/monster.js';
import { MODE_ID, type Spook, spookShownAs, treatShownAs } from './content.js';
import * as events from './events.js';
import { advance, finishOf, pointsFor, RUN_BACK, retreat, setbackFor, wins } from './formulas.js';
import type { MonsterRunEvent, MonsterRunPhase, MonsterRunView } from './frame.js';
import { type Decision, type PassingState, type RestingState, type Result, StateMachine } from './machine.js';
import { choiceFor } from './menu.js';
import { Runner } from './runner.js';
import { Treat } from './treat.js';

/** Nothing in Monster Run is hidden, so its whole state is the view and the phase. */
export interface RaceState extends MonsterRunView {
  readonly phase: RestingState;
}

/** What each decision and each passing state does. The state machine says which comes next. */
export class MonsterRunGame extends TurnBasedGame<MonsterRunView, MonsterRunEvent, MonsterRunPhase> {
  private readonly board: string;
  private readonly runner: Runner;
  private readonly machine: StateMachine;
  private score: number;
  /** The tiles that the coming retreat will give up. */
  private setback = 0;

  constructor(progress: Progress<MonsterRunEvent>, state: RaceState, luck?: Luck) {
    super(MODE_ID, progress, luck);
    this.board = state.board;
    this.score = state.score;
    this.runner = new Runner(progress.settings.name, state.position, state.treat);
    this.machine = new StateMachine(state.phase, (passing) => this.pass(passing));
  }

  protected override ending(): Ending | undefined {
    if (this.machine.state !== 'over') return undefined;
    const scoreParts = [{ label: 'Points from fights', points: this.score }];
    return { status: 'won', cause: 'reached the finish', scoreParts };
  }

  protected override phaseName(): RestingState {
    return this.machine.state;
  }

  protected override actions(): Action[] {
    const view = this.view();
    return this.machine.decisions.map((decision) => ({
      choice: choiceFor(decision, view),
      take: () => {
        this.act(decision);
        this.machine.decide(decision);
      },
    }));
  }

  protected override view(): MonsterRunView {
    return { board: this.board, position: this.runner.tile, score: this.score, treat: this.runner.treat };
  }

  protected override save(): RaceState {
    return { ...this.view(), phase: this.machine.state };
  }

  private act(decision: Decision): void {
    switch (decision) {
      case 'take':
        this.emit(events.took(this.treatHere(), this.runner.treat));
        this.runner.take(this.treatHere());
        break;
      case 'ignore':
        this.emit(events.ignored(this.treatHere()));
        break;
      case 'boost':
        this.runner.eatTreat();
        break;
      case 'run':
        this.emit(events.ran(this.monsterHere()));
        this.setback = RUN_BACK;
        break;
    }
  }

  private pass(state: PassingState): Result {
    switch (state) {
      case 'moving':
        return this.walk();
      case 'fighting':
        return this.fight();
      case 'retreating':
        this.moveTo(retreat(this.runner.tile, this.setback));
        return 'stop';
    }
  }

  private walk(): Result {
    const die = this.luck.roll(D6);
    this.emit(events.rolled(die));
    this.moveTo(advance(this.board, this.runner.tile, die));
    if (this.runner.tile === finishOf(this.board)) {
      this.emit(events.finished(this.score));
      return 'on-finish';
    }
    if (treatShownAs(this.symbolHere)) {
      this.emit(events.metTreat(this.treatHere()));
      return 'on-treat';
    }
    if (spookShownAs(this.symbolHere)) {
      this.emit(events.metMonster(this.monsterHere()));
      return 'on-monster';
    }
    return 'on-empty';
  }

  private fight(): Result {
    const monster = this.monsterHere();
    const { boost } = this.runner;
    const total = this.runner.strike(this.luck);
    const power = monster.strike(this.luck);
    this.emit(events.rolled(total - boost));
    this.emit(events.fought(monster, total, boost, power));
    this.score += pointsFor(total, power);
    this.setback = setbackFor(total, power);
    return wins(total, power) ? 'win' : 'lose';
  }

  private moveTo(tile: number): void {
    this.emit(events.moved(this.runner.tile, tile));
    this.runner.moveTo({ x: tile, y: 0 });
  }

  private get symbolHere(): string {
    return this.board.charAt(this.runner.tile);
  }

  /** The board never changes, so each landing meets a treat or a monster as good as new. */
  private treatHere(): Treat {
    const kind = treatShownAs(this.symbolHere);
    if (!kind) throw new RangeError('There is no treat on this tile.');
    return new Treat(kind, this.runner.position);
  }

  private monsterHere(): Monster<Spook> {
    const breed = spookShownAs(this.symbolHere);
    if (!breed) throw new RangeError('There is no monster on this tile.');
    return new Monster(breed, this.runner.position);
  }
}
