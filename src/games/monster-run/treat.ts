import type { Point } from '../../engine/grid.js';
import { Entity } from '../../entities/entity.js';
import type { TreatKind } from './content.js';
import type { TreatBonus } from './frame.js';

/** A candy or a pumpkin, lying on the path. */
export class Treat extends Entity {
  constructor(
    private readonly kind: TreatKind,
    position: Point,
  ) {
    super(position);
  }

  override get name(): string {
    return this.kind.name;
  }

  override get symbol(): string {
    return this.kind.symbol;
  }

  get bonus(): TreatBonus {
    return this.kind.bonus;
  }
}
