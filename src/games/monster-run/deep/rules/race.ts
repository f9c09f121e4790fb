import { D6, loadedWith } from '../../../../engine/dice.js';
import type { Turn } from '../../../../engine/phase.js';
import { counted } from '../../../../engine/words.js';
import type { PassingTrigger } from '../../classic/rules/machine.js';
import { finishOf } from '../../classic/rules/path.js';
import { Race } from '../../classic/rules/race.js';
import type { DeepRaceEvent, DeepRaceView } from '../schema.js';
import { isTooLate, type NightRulebook, type Split } from './rulebook.js';

/** The race, in rounds of two dice, against the dawn. Only `deal` rolls, so no choice moves a later die. */
export class NightRace extends Race {
  private dice: DeepRaceView['dice'];
  private split: Pick<Split, 'move' | 'fightDie'>;
  private rounds: number;

  constructor(
    override readonly rulebook: NightRulebook,
    private readonly nightTurn: Turn<DeepRaceEvent>,
    name: string,
    saved: DeepRaceView,
  ) {
    super(rulebook, nightTurn, name, saved);
    this.dice = saved.dice;
    this.split = { move: 0, fightDie: saved.fightDie ?? D6.low };
    this.rounds = saved.roundsLeft;
  }

  /** Null once one of them has been moved by. */
  get dealt(): DeepRaceView['dice'] {
    return this.dice;
  }

  get fightDie(): number {
    return this.split.fightDie;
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
    return isTooLate(this.board, tile, this.rounds - 1);
  }

  deal(): void {
    const { luck } = this.nightTurn;
    const [first, second] = [luck.roll(D6), luck.roll(D6)];
    const dice = [Math.min(first, second), Math.max(first, second)] as const;
    const clock = this.rounds === 1 ? 'The last round' : `${counted(this.rounds, 'round')} to dawn`;
    this.dice = dice;
    this.nightTurn.emit({ type: 'dealt', dice, text: `${clock}: you roll ${dice[0]} and ${dice[1]}.` });
  }

  choose(split: Split): void {
    this.split = split;
    this.dice = null;
  }

  walkByChosenDie(): PassingTrigger {
    return this.walk(this.split.move);
  }

  fightWithOtherDie(): PassingTrigger {
    return this.settle(this.clash(loadedWith(this.split.fightDie)));
  }

  endRound(): 'dawn' | 'still-dark' {
    const isDawn = this.isDawnAt(this.runner.tile);
    this.rounds--;
    if (!isDawn) {
      this.deal();
      return 'still-dark';
    }
    this.score = 0;
    this.nightTurn.emit({ type: 'dawn', text: this.rulebook.night.dawn });
    return 'dawn';
  }

  protected override arrive(): void {
    this.score += this.rulebook.night.homePoints;
    super.arrive();
  }
}
