import { D6, loadedWith } from '../../../../engine/dice.js';
import type { Turn } from '../../../../engine/phase.js';
import { counted } from '../../../../engine/words.js';
import { finishOf, squareOf, tileAhead } from '../../shared/rules/board.js';
import type { Landing } from '../../shared/rules/entities.js';
import { rode } from '../../shared/rules/events.js';
import { Race } from '../../shared/rules/race.js';
import type { RaceRulebook } from '../../shared/rules/rulebook.js';
import { LONGEST_NIGHT, type Night } from '../content.js';
import type { DeepRaceEvent, DeepRaceFrame, DeepRaceView } from '../schema.js';

/** One way to split a round's dice. */
export interface Split {
  readonly choice: 'low' | 'high';
  readonly move: number;
  readonly fightDie: number;
}

export function splitsOf([low, high]: readonly [number, number]): [Split, Split] {
  return [
    { choice: 'low', move: low, fightDie: high },
    { choice: 'high', move: high, fightDie: low },
  ];
}

/** A double can be split only one way, which counts as `high`. */
export function isAllowed({ choice, move, fightDie }: Split): boolean {
  return choice === 'high' || move !== fightDie;
}

/** Whether a round that ends on `tile` loses the game, with `roundsLeft` still to come. */
export function isTooLate(rulebook: RaceRulebook, board: string, tile: number, roundsLeft: number): boolean {
  return finishOf(board) - tile > (D6.high + rulebook.longestRide) * roundsLeft;
}

/** How many rounds the night lasts on this board. */
export function roundsFor({ pace }: Night, board: string): number {
  return Math.min(LONGEST_NIGHT, Math.ceil((pace.rounds * finishOf(board)) / pace.tiles));
}

/** Counted from 1. A finished game is in the round that ended it. */
export function roundOf(night: Night, { status, view }: DeepRaceFrame): number {
  const roundsEnded = roundsFor(night, view.board) - view.roundsLeft;
  return status === 'lost' ? roundsEnded : roundsEnded + 1;
}

/** The race, in rounds of two dice, against the dawn. Only `deal` rolls, so no choice moves a later die. */
export class DeepRace extends Race<DeepRaceEvent> {
  private dice: DeepRaceView['dice'];
  /** What each die is for. They are null until the player has chosen. */
  private moveDie: number | null = null;
  private otherDie: number | null;
  private rounds: number;

  constructor(
    rulebook: RaceRulebook,
    readonly night: Night,
    turn: Turn<DeepRaceEvent>,
    name: string,
    saved: DeepRaceView,
  ) {
    super(rulebook, turn, name, saved);
    this.dice = saved.dice;
    this.otherDie = saved.fightDie;
    this.rounds = saved.roundsLeft;
  }

  /** Null once one of them has been moved by. */
  get dealt(): DeepRaceView['dice'] {
    return this.dice;
  }

  get fightDie(): number {
    return chosen(this.otherDie);
  }

  /** Counting this one. */
  get roundsLeft(): number {
    return this.rounds;
  }

  get isHome(): boolean {
    return this.runner.tile === finishOf(this.board);
  }

  /** Whether ending this round on `tile` would lose the game. */
  isDawnAt(tile: number): boolean {
    return isTooLate(this.rulebook, this.board, tile, this.rounds - 1);
  }

  deal(): void {
    const { luck } = this.turn;
    const [first, second] = [luck.roll(D6, "the round's first die"), luck.roll(D6, "the round's second die")];
    const dice = [Math.min(first, second), Math.max(first, second)] as const;
    const clock = this.rounds === 1 ? 'The last round' : `${counted(this.rounds, 'round')} to dawn`;
    this.dice = dice;
    this.turn.emit({ type: 'dealt', dice, text: `${clock}: you roll ${dice[0]} and ${dice[1]}.` });
  }

  choose({ move, fightDie }: Split): void {
    this.moveDie = move;
    this.otherDie = fightDie;
    this.dice = null;
  }

  override move(): Landing {
    return this.walk(chosen(this.moveDie));
  }

  override fight(): 'win' | 'lose' | 'win-ride' {
    const fight = this.attackMonster(loadedWith(this.fightDie));
    const result = this.scoreFight(fight);
    return fight.ride > 0 ? 'win-ride' : result;
  }

  /** The work of the `riding` state. Unless it is the finish, the tile where a ride ends does nothing. */
  ride(): 'stop' | 'on-finish' {
    const { runner, monsterHere } = this;
    const to = tileAhead(this.board, runner.tile, monsterHere.breed.ride);
    this.turn.emit(rode(monsterHere, runner.tile, to));
    runner.moveTo(squareOf(to));
    if (!this.isHome) return 'stop';
    this.arrive();
    return 'on-finish';
  }

  endRound(): 'dawn' | 'still-dark' {
    const isDawn = this.isDawnAt(this.runner.tile);
    this.rounds--;
    if (!isDawn) {
      this.deal();
      return 'still-dark';
    }
    this.score = 0;
    this.turn.emit({ type: 'dawn', text: this.night.dawn });
    return 'dawn';
  }

  protected override arrive(): void {
    this.score += this.night.homePoints;
    super.arrive();
  }
}

function chosen(die: number | null): number {
  if (die === null) throw new RangeError('No die has been chosen yet.');
  return die;
}
