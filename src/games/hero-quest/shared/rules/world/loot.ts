import type { Point } from '../../../../../engine/grid.js';
import { Entity } from '../../../../../entities/entity.js';
import type { Place, WorldRecord } from '../../schema.js';
import type { Adventure, NextPhase, Site } from '../roles.js';
import { idsOf, namedAll, type Owner, type Ware } from '../wares.js';

/** What a boss dropped, waiting until there is room for it. */
export class Loot extends Entity implements Site {
  constructor(
    { x, y }: Point,
    private items: readonly Ware[],
  ) {
    super({ x, y });
    this.discover();
  }

  override get name(): string {
    return 'Loot';
  }

  override get symbol(): string {
    return '*';
  }

  get isEmpty(): boolean {
    return this.items.length === 0;
  }

  hasRoomIn(owner: Owner): boolean {
    return this.items.some((item) => !item.obstacleFor(owner));
  }

  meet(quest: Adventure): NextPhase {
    quest.emit({ type: 'notice', text: `Waiting here (*): ${namedAll(this.items)}.` });
    return 'explore';
  }

  /** Hands over all that fits, and keeps the rest. */
  giveTo(quest: Adventure): void {
    const taken: Ware[] = [];
    const left: Ware[] = [];
    for (const item of this.items) {
      const fits = !item.obstacleFor(quest.hero);
      if (fits) item.giveTo(quest.hero);
      (fits ? taken : left).push(item);
    }
    this.items = left;
    if (taken.length > 0)
      quest.emit({ type: 'collected', items: idsOf(taken), text: `You take ${namedAll(taken)}.` });
    if (!this.isEmpty) this.meet(quest);
  }

  describe(): Place {
    return { kind: 'loot', name: this.name, ...this.save() };
  }

  save(): WorldRecord['loot'][number] {
    return { ...this.position, items: idsOf(this.items) };
  }
}
