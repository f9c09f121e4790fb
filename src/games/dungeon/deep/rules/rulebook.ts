import { required } from '../../../../engine/errors.js';
import { Grid, type Point, samePoint } from '../../../../engine/grid.js';
import { remembering } from '../../../../engine/memo.js';
import { withArticle } from '../../../../engine/words.js';
import type { EffectSource } from '../../../../entities/effect.js';
import { poolsOf } from '../content/depths.js';
import type { Hook } from '../content/hooks.js';
import type {
  BossRow,
  BreedRow,
  DeepContent,
  DilemmaRow,
  EffectRows,
  FloorRow,
  FoeMove,
  FoeRow,
  Form,
  GuardianRow,
  Handicap,
  Kind,
  Quirk,
  Relic,
  Supply,
  Terrain,
} from '../content/shape.js';
import { SIZE } from '../content/symbols.js';
import type { DeepView, FloorId, KnownFoe, KnownStair, Member } from '../schema.js';

export type Source = EffectSource<Hook>;

/** The content at one difficulty, and the ways to look things up in it. */
export class DeepDungeonRulebook {
  readonly grid: Grid;
  readonly handicaps: readonly Handicap[];
  /** All that the seed may draw. */
  readonly bosses: readonly BossRow[];
  private readonly guardians: readonly GuardianRow[];
  private readonly pools: readonly (readonly FloorRow[])[];

  constructor(
    readonly content: DeepContent,
    difficulty = 1,
  ) {
    this.grid = new Grid(SIZE.width, SIZE.height);
    this.handicaps = content.handicaps.slice(0, difficulty - 1);
    const pool = withIds(content.bosses);
    this.bosses = pool.length > 0 ? pool : [content.boss];
    this.guardians = withIds(content.guardians);
    this.pools = poolsOf(content.floors);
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

  /** How many floors one game goes through. */
  get depth(): number {
    return this.pools.length;
  }

  /** Those that the seed may draw for this depth, counting from 1. */
  floorsAt(depth: number): readonly FloorRow[] {
    return this.pools[depth - 1] ?? [];
  }

  floor({ floor, floorName }: FloorId): FloorRow {
    const pool = this.floorsAt(floor);
    return required(floorName ? pool.find(({ name }) => name === floorName) : pool[0], 'such floor');
  }

  /** Where a stair of this floor leads. */
  below({ floor }: FloorId, { to }: Pick<KnownStair, 'to'>): FloorId {
    return { floor: floor + 1, ...(to && { floorName: to }) };
  }

  isLastFloor(depth: number): boolean {
    return depth === this.depth;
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

  /** The ids of those that a stair or a casket may offer to a party that has these. */
  relicsToFind(held: readonly string[]): string[] {
    return Object.keys(this.content.relics).filter((id) => !this.relic(id).isReserved && !held.includes(id));
  }

  dilemma(id: string): DilemmaRow {
    return required(this.content.dilemmas[id], id);
  }

  dilemmaUnder({ things, player }: DeepView): DilemmaRow | undefined {
    const thing = things.find((each) => samePoint(each, player));
    return thing?.type === 'dilemma' ? this.dilemma(thing.dilemma) : undefined;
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

  boss(id: string): BossRow {
    return required(
      this.bosses.find((boss) => boss.id === id),
      id,
    );
  }

  /** The one that waits at the end of this game. */
  bossIn({ boss }: Pick<DeepView, 'boss'>): BossRow {
    return boss ? this.boss(boss) : this.content.boss;
  }

  /** Whether the player is told at the start who waits. */
  get isBossAnnounced(): boolean {
    const { bosses, boss } = this.content;
    return Object.keys(bosses).length > 0 || boss.warning !== undefined;
  }

  guardian(id: string): GuardianRow {
    return required(
      this.guardians.find((guardian) => guardian.id === id),
      id,
    );
  }

  /** The one that still stands on this square, if any does. */
  guardianOn({ foes }: Pick<DeepView, 'foes'>, square: Point): GuardianRow | undefined {
    const breed = foes.find((foe) => samePoint(foe, square))?.breed;
    return this.guardians.find(({ id }) => id === breed);
  }

  /** A breed, a guardian or a boss. */
  foe(id: string): FoeRow {
    const { breeds, guardians, bosses, boss } = this.content;
    return breeds[id] ?? guardians[id] ?? bosses[id] ?? boss;
  }

  /** "a Rattler", or "Skeletor". */
  oneOf(id: string): string {
    const { name } = this.foe(id);
    return this.content.breeds[id] ? withArticle(name) : name;
  }

  /** A Frame or a save is plain data, and names a foe only by its breed. This is the one way to tell a boss there. */
  isBoss({ breed }: Pick<KnownFoe, 'breed'>): boolean {
    return this.bosses.some(({ id }) => id === breed);
  }

  isGuardian({ breed }: Pick<KnownFoe, 'breed'>): boolean {
    return this.guardians.some(({ id }) => id === breed);
  }

  /** Whether it is a boss or a guardian, which never moves, and can't be fled from. */
  standsGuard(foe: Pick<KnownFoe, 'breed'>): boolean {
    return this.isBoss(foe) || this.isGuardian(foe);
  }

  stairsIn({ things }: Pick<DeepView, 'things'>): KnownStair[] {
    return things.filter((thing) => thing.type === 'stair');
  }

  stairAt(view: DeepView, square: Point): KnownStair | undefined {
    return this.stairsIn(view).find((stair) => samePoint(stair, square));
  }

  /** The stairs, or the boss. */
  exitsIn(view: DeepView): Point[] {
    const exits = [...this.stairsIn(view), ...view.foes.filter((foe) => this.isBoss(foe))];
    return exits.map(({ x, y }) => ({ x, y }));
  }

  /** The first of those. */
  exitIn(view: DeepView): Point {
    return this.exitsIn(view)[0] ?? view.player;
  }

  /** Whether a noise could draw any of these. One that has only been heard is on the move, and so could be. */
  canAnyHear(foes: readonly KnownFoe[]): boolean {
    return foes.some((foe) => !this.standsGuard(foe));
  }

  /** All that bears on the Octopods of a floor at this difficulty. */
  octopodEffects(at: FloorId): EffectRows {
    return [...this.floor(at).onOctopods, ...this.handicapsOn('onOctopods')];
  }

  /** What this difficulty does to one sort of foe. */
  handicapsOn(foes: 'onOctopods' | 'onGuardians' | 'onBoss'): EffectRows {
    return this.handicaps.flatMap((handicap) => handicap[foes] ?? []);
  }

  foeMove(id: string): FoeMove {
    return required(this.content.foeMoves[id], id);
  }
}

function withIds<Row>(table: Readonly<Record<string, Row>>): (Row & { id: string })[] {
  return Object.entries(table).map(([id, row]) => ({ ...row, id }));
}
