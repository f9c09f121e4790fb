import { D6, type Luck } from '../../engine/dice.js';
import { Hero } from '../../entities/hero.js';
import type { TreatBonus } from './frame.js';
import type { Treat } from './treat.js';

/** The hero of Monster Run, whom a lost fight sends back but never wounds. The path is one row. */
export class Runner extends Hero {
  private eaten: TreatBonus = 0;

  constructor(
    name: string,
    tile: number,
    private carried: TreatBonus,
  ) {
    super(name, { x: tile, y: 0 }, 1);
  }

  get tile(): number {
    return this.position.x;
  }

  get treat(): TreatBonus {
    return this.carried;
  }

  /** What the next strike will add to its die. */
  get boost(): TreatBonus {
    return this.eaten;
  }

  take(treat: Treat): void {
    this.carried = treat.bonus;
  }

  eatTreat(): void {
    this.eaten = this.carried;
    this.carried = 0;
  }

  /** A die, plus a treat just eaten, which lasts for this one strike. */
  override strike(luck: Luck): number {
    const total = luck.roll(D6) + this.eaten;
    this.eaten = 0;
    return total;
  }
}
