import type { Ware } from './wares.js';

/** Some wares, with their ids as Frames and saves list them. It never changes, so Frames can share the list. */
export class Inventory {
  private constructor(
    readonly wares: readonly Ware[],
    readonly ids: readonly string[],
  ) {}

  static of(ids: readonly string[], find: (id: string) => Ware): Inventory {
    const wares: Ware[] = [];
    for (const id of ids) wares.push(find(id));
    return new Inventory(wares, ids);
  }

  has(ware: Ware): boolean {
    return this.wares.includes(ware);
  }

  with(ware: Ware): Inventory {
    return new Inventory([...this.wares, ware], [...this.ids, ware.id]);
  }

  without(ware: Ware): Inventory {
    const slot = this.wares.indexOf(ware);
    return slot < 0 ? this : new Inventory(this.wares.toSpliced(slot, 1), this.ids.toSpliced(slot, 1));
  }
}
