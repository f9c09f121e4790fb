import { type Point, walkingDistance } from '../../../../engine/grid.js';
import { Effects } from '../../../../entities/effect.js';
import { Entity } from '../../../../entities/entity.js';
import { HOOKS, type Hook } from '../content/hooks.js';
import type { DeepState } from '../schema.js';
import type { Ground } from './ground.js';
import type { DeepDungeonRulebook } from './rulebook.js';

/** The player, who carries the lantern and the food. The party does all the fighting, so this is no Creature. */
export class Explorer extends Entity {
  override readonly name = 'you';
  override readonly symbol = '@';
  oil: number;
  food: number;
  private effects = new Effects<Hook>();

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    { player, oil, food, relics }: Pick<DeepState, 'player' | 'oil' | 'food' | 'relics'>,
  ) {
    super(player);
    this.oil = oil;
    this.food = food;
    this.carry(relics);
  }

  /** These are now all the relics that bear on the lantern. */
  carry(relics: readonly string[]): void {
    this.effects = new Effects([{ name: 'the party', effects: this.rulebook.sharedEffects(relics) }]);
  }

  get isInTheDark(): boolean {
    return this.oil === 0;
  }

  /** In the dark, they can still feel the squares around them. */
  get sight(): number {
    return this.isInTheDark ? 1 : Math.min(this.rulebook.grid.width, Math.max(1, this.stat('sight')));
  }

  stat(hook: Hook): number {
    return HOOKS.read(hook, this.effects, this.rulebook.base(hook));
  }

  /** Whether the dark bites on the step of this number. */
  isBittenOn(steps: number): boolean {
    return this.isInTheDark && steps % Math.max(1, this.stat('dark-steps')) === 0;
  }

  moveTo(point: Point): void {
    this.place = point;
  }

  sees(point: Point, ground: Ground): boolean {
    return ground.isLit(this.place, this.sight, point);
  }

  hears(point: Point): boolean {
    return walkingDistance(this.place, point) <= this.stat('hearing');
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
