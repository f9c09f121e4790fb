import { Boss } from '../../../../entities/boss.js';
import type { Hook } from '../content/terms.js';
import type { BossRow } from '../content/types.js';
import type { FoeState } from '../schema.js';
import { breedOf, type Deed, type Foe } from './foe.js';
import type { Rulebook } from './rulebook.js';

/** He never leaves his door, and rises again when he is beaten. */
export class Skeletor extends Boss<Hook> implements Foe {
  readonly id: string;
  readonly row: BossRow;
  readonly moves: readonly string[];
  readonly mood = 'idle';
  readonly facing = null;
  readonly isUnwary = false;
  readonly staysPut = true;
  readonly guardsExit = true;
  readonly food = 0;
  readonly greeting: string;
  stage = 0;
  noted: FoeState['noted'] = 'seen';

  constructor(
    rulebook: Rulebook,
    private readonly saved: FoeState,
  ) {
    const row = rulebook.content.boss;
    super(breedOf(row, rulebook.bossEffects), { x: saved.x, y: saved.y });
    this.id = row.id;
    this.row = row;
    this.greeting = row.greeting;
    this.moves = row.moves;
  }

  get rising(): Foe['rising'] {
    return this.row.risings[this.stage - 1];
  }

  get risingsLeft(): number {
    return this.row.risings.length - this.stage;
  }

  takeTurn(): Deed {
    return undefined;
  }

  hear(): void {}

  dazzle(): void {}

  save(): FoeState {
    return this.saved;
  }

  protected override onDefeated(): void {
    if (this.risingsLeft === 0) return;
    this.stage++;
    this.heal();
  }
}
