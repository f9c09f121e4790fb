import { Grid } from '../../../../engine/grid.js';
import { withArticle } from '../../../../engine/words.js';
import type { EffectSource } from '../../../../entities/effect.js';
import type { Hook } from '../content/terms.js';
import { SIZE } from '../content/terms.js';
import type {
  BreedRow,
  DeepContent,
  EffectRows,
  FloorRow,
  FoeMove,
  FoeRow,
  Form,
  Handicap,
  Kind,
  Quirk,
  Relic,
  Supply,
  Terrain,
} from '../content/types.js';
import type { KnownFoe, Member } from '../schema.js';

export type Source = EffectSource<Hook>;

/** The content at one difficulty, and the ways to look things up in it. */
export class Rulebook {
  readonly grid: Grid;
  readonly handicaps: readonly Handicap[];

  constructor(
    readonly content: DeepContent,
    difficulty = 1,
  ) {
    this.grid = new Grid(SIZE.width, SIZE.height);
    this.handicaps = content.handicaps.slice(0, difficulty - 1);
  }

  base(hook: Hook): number {
    return this.content.base[hook] ?? 0;
  }

  /** All that bears on the whole party, and on the lantern. */
  sharedSources(relics: readonly string[]): Source[] {
    return [this.content.darkness, ...this.handicaps, ...relics.map((id) => this.relic(id))];
  }

  /** Counting from 1. */
  floor(number: number): FloorRow {
    return found(this.content.floors[number - 1], `floor ${number}`);
  }

  isLastFloor(number: number): boolean {
    return number === this.content.floors.length;
  }

  /** How many catches went into a monster of this rank. */
  catchesIn(rank: number): number {
    return this.content.evolveAt[rank - 1] ?? 1;
  }

  kind(id: string): Kind {
    return found(this.content.kinds[id], id);
  }

  form({ kind, rank }: Pick<Member, 'kind' | 'rank'>): Form {
    return this.kind(kind).forms[rank];
  }

  quirk(id: string): Quirk {
    return found(this.content.quirks[id], id);
  }

  relic(id: string): Relic {
    return found(this.content.relics[id], id);
  }

  supply(id: string): Supply {
    return found(this.content.supplies[id], id);
  }

  terrain(symbol: string): Terrain {
    return found(this.content.terrains[symbol], symbol);
  }

  breed(id: string): BreedRow {
    return found(this.content.breeds[id], id);
  }

  /** A breed, or the boss. */
  foe(id: string): FoeRow {
    return this.content.breeds[id] ?? this.content.boss;
  }

  /** "a Rattler", or "Skeletor". */
  oneOf(id: string): string {
    const breed = this.content.breeds[id];
    return breed ? withArticle(breed.name) : this.content.boss.name;
  }

  /** `Foe.guardsExit`, for where there is only a view's or a save's word for the foe. */
  guardsExit({ breed }: Pick<KnownFoe, 'breed'>): boolean {
    return breed === this.content.boss.id;
  }

  /** Whether a noise could draw any of these. One that has only been heard is on the move, and so could be. */
  canAnyHear(foes: readonly KnownFoe[]): boolean {
    return foes.some(({ breed }) => breed === null || breed in this.content.breeds);
  }

  /** All that bears on the boss at this difficulty. */
  get bossEffects(): EffectRows {
    return [...this.content.boss.effects, ...this.handicaps.flatMap(({ onBoss = [] }) => onBoss)];
  }

  foeMove(id: string): FoeMove {
    return found(this.content.foeMoves[id], id);
  }
}

export function found<T>(row: T | undefined, what: string): T {
  if (row === undefined) throw new RangeError(`There is no ${what}.`);
  return row;
}
