import type { Adventurer } from '../adventurer.js';
import type { Place } from '../frame.js';
import type { SupplyId } from '../ids.js';
import type { Quest } from '../quest.js';
import type { LootRecord } from '../state.js';
import { namedAll } from '../story/phrases.js';
import { Site } from './site.js';

/** What a boss dropped, waiting until there is room for it. */
export class Loot extends Site {
  private items: readonly SupplyId[];

  constructor({ x, y, items }: LootRecord) {
    super({ x, y });
    this.items = [...items];
  }

  override get name(): string {
    return 'Loot';
  }

  override get symbol(): string {
    return '*';
  }

  override get isKnown(): boolean {
    return true;
  }

  get isEmpty(): boolean {
    return this.items.length === 0;
  }

  hasRoomIn(hero: Adventurer): boolean {
    return this.items.some((item) => !hero.obstacleTo(item));
  }

  override visitedBy(quest: Quest): void {
    quest.emit({ type: 'notice', text: `Waiting here (*): ${namedAll(quest.tale, this.items)}.` });
  }

  /** Hands over all that fits, and keeps the rest. */
  yieldTo(quest: Quest): void {
    const taken: SupplyId[] = [];
    const left: SupplyId[] = [];
    for (const item of this.items) {
      const fits = !quest.hero.obstacleTo(item);
      if (fits) quest.hero.receive(item);
      (fits ? taken : left).push(item);
    }
    this.items = left;
    if (taken.length > 0) {
      quest.emit({ type: 'collected', items: taken, text: `You take ${namedAll(quest.tale, taken)}.` });
    }
    if (!this.isEmpty) this.visitedBy(quest);
  }

  override describe(): Place {
    return { kind: 'loot', name: this.name, ...this.save() };
  }

  save(): LootRecord {
    return { ...this.position, items: [...this.items] };
  }
}
