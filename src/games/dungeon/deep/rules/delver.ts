import { Dice } from '../../../../engine/dice.js';
import { Hero } from '../../../../entities/hero.js';
import type { Hook } from '../content/terms.js';
import type { DescentState } from '../schema.js';
import type { Rulebook } from './rulebook.js';

/** The player, who carries the lantern and the food, and leaves the fighting to the party. */
export class Delver extends Hero<Hook> {
  oil: number;
  food: number;

  constructor(
    private readonly rulebook: Rulebook,
    { player, oil, food, relics }: Pick<DescentState, 'player' | 'oil' | 'food' | 'relics'>,
  ) {
    super('you', player, 1);
    this.oil = oil;
    this.food = food;
    for (const source of rulebook.sharedSources(relics)) this.effects.add(source);
  }

  override get attackDice(): Dice {
    return Dice.fixed(0);
  }

  get isInTheDark(): boolean {
    return this.oil === 0;
  }

  /** In the dark, they can still feel the squares around them. */
  get sight(): number {
    return this.isInTheDark ? 1 : Math.min(this.rulebook.grid.width, Math.max(1, this.stat('sight')));
  }

  stat(hook: Hook): number {
    const { effects, rulebook } = this;
    // This one is added to a foe's own range, so it alone may be less than nothing.
    return hook === 'noticed'
      ? Math.round(effects.apply(hook, rulebook.base(hook)))
      : effects.amount(hook, rulebook.base(hook));
  }

  /** In a swap, whoever leaves is sent off with food. */
  priceOfCatch(isSwap: boolean): { food: number; oil: number } {
    const { oil, partingGift } = this.rulebook.content;
    return { food: this.stat('bait') + (isSwap ? partingGift : 0), oil: oil.coaxing };
  }

  /** Returns how much there was to burn. */
  burn(oil: number): number {
    const burnt = Math.min(oil, this.oil);
    this.oil -= burnt;
    return burnt;
  }
}
