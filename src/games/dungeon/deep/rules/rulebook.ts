import { required } from '../../../../engine/errors.js';
import { Grid, type Point } from '../../../../engine/grid.js';
import { remembering } from '../../../../engine/memo.js';
import { withArticle } from '../../../../engine/words.js';
import type { EffectSource } from '../../../../entities/effect.js';
import type { Hook } from '../content/hooks.js';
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
} from '../content/shape.js';
import { SIZE } from '../content/symbols.js';
import type { DeepView, KnownFoe, Member } from '../schema.js';

export type Source = EffectSource<Hook>;

/** The content at one difficulty, and the ways to look things up in it. */
export class DeepDungeonRulebook {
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
  readonly sharedEffects = remembering(
    (relics: readonly string[]): EffectRows =>
      [this.content.darkness, ...this.handicaps, ...relics.map((id) => this.relic(id))].flatMap(
        ({ effects }) => effects,
      ),
  );

  /** Counting from 1. */
  floor(number: number): FloorRow {
    return required(this.content.floors[number - 1], 'such floor');
  }

  isLastFloor(number: number): boolean {
    return number === this.content.floors.length;
  }

  /** How many catches went into a monster of this rank. */
  catchesIn(rank: number): number {
    return this.content.evolveAt[rank - 1] ?? 1;
  }

  kind(id: string): Kind {
    return required(this.content.kinds[id], id);
  }

  form({ kind, rank }: Pick<Member, 'kind' | 'rank'>): Form {
    return this.kind(kind).forms[rank];
  }

  quirk(id: string): Quirk {
    return required(this.content.quirks[id], id);
  }

  /** For a monster whose quirk is not known. The last of the built-in ones changes nothing in battle. */
  get plainQuirk(): string {
    return required(Object.keys(this.content.quirks).at(-1), 'quirk');
  }

  relic(id: string): Relic {
    return required(this.content.relics[id], id);
  }

  supply(id: string): Supply {
    return required(this.content.supplies[id], id);
  }

  terrain(symbol: string): Terrain {
    return required(this.content.terrains[symbol], symbol);
  }

  breed(id: string): BreedRow {
    return required(this.content.breeds[id], id);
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

  /** A Frame or a save is plain data, and names a foe only by its breed. This is the one way to tell a boss there. */
  isBoss({ breed }: Pick<KnownFoe, 'breed'>): boolean {
    return breed === this.content.boss.id;
  }

  /** The stair, or the boss. */
  exitIn({ things, foes, player }: DeepView): Point {
    const { x, y } =
      things.find(({ type }) => type === 'stair') ?? foes.find((foe) => this.isBoss(foe)) ?? player;
    return { x, y };
  }

  /** Whether a noise could draw any of these. One that has only been heard is on the move, and so could be. */
  canAnyHear(foes: readonly KnownFoe[]): boolean {
    return foes.some((foe) => !this.isBoss(foe));
  }

  /** All that bears on the Octopods of a floor at this difficulty. */
  octopodEffects(floor: number): EffectRows {
    return [...this.floor(floor).onOctopods, ...this.handicaps.flatMap(({ onOctopods = [] }) => onOctopods)];
  }

  /** All that bears on the boss at this difficulty. */
  get bossEffects(): EffectRows {
    return [...this.content.boss.effects, ...this.handicaps.flatMap(({ onBoss = [] }) => onBoss)];
  }

  foeMove(id: string): FoeMove {
    return required(this.content.foeMoves[id], id);
  }
}
