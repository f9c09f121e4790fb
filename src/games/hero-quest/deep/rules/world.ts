import { type Point, sightDistance, walkingDistance } from '../../../../engine/grid.js';
import { stamp, symbolAt } from '../../../../engine/map.js';
import { Board, type Occupant } from '../../../../entities/board.js';
import { Entity } from '../../../../entities/entity.js';
import { GROUND, type PersonId } from '../../shared/content/terms.js';
import type { Adventure, NextPhase } from '../../shared/rules/roles.js';
import type { Townsperson } from '../../shared/rules/world/townspeople.js';
import { QuestWorld } from '../../shared/rules/world/world.js';
import type { DeepState, DeepView } from '../schema.js';
import type { DeepQuestRulebook } from './rulebook.js';

export const HOUR = 60;

/** On the map, ground that the fire has passed over. */
export const ASH = ',';

/** A ring of flame that moves out by one square each hour. Wet ground never burns. */
export class Fire {
  constructor(
    private readonly origin: Point,
    private readonly depth: number,
    private elapsed: number,
  ) {}

  /** Below 0 if more time has been won back than had passed. */
  get minutes(): number {
    return this.elapsed;
  }

  get hour(): number {
    return Math.max(0, Math.floor(this.elapsed / HOUR));
  }

  pass(minutes: number): void {
    this.elapsed += minutes;
  }

  /** The minute at which it reaches a square. */
  arrivalAt(point: Point): number {
    return HOUR * walkingDistance(this.origin, point);
  }

  /** What has become of `ground` on this square. */
  over(point: Point, ground: string): string {
    const behind = this.hour - walkingDistance(this.origin, point);
    if (behind < 0 || ground === GROUND.wet) return ground;
    return behind < this.depth ? GROUND.fire : ASH;
  }
}

type SiteRecord = DeepState['world']['sites'][number];

/** A place that puts one dilemma to the hero, unless the fire comes first. */
class SideSite extends Entity implements Occupant<Adventure, NextPhase> {
  readonly id: string;

  constructor(
    { id, x, y, known }: SiteRecord,
    private readonly title: string,
  ) {
    super({ x, y });
    this.id = id;
    if (known) this.discover();
  }

  override get name(): string {
    return this.title;
  }

  override get symbol(): string {
    return '!';
  }

  meet(quest: Adventure): NextPhase {
    quest.emit({
      type: 'story',
      text: quest.rulebook.tale.questions[this.id] ?? `You come to ${this.name}.`,
    });
    return quest.startTalk(this.id);
  }

  save(): SiteRecord {
    return { id: this.id, ...this.position, known: this.isKnown };
  }
}

const BURNABLE = /[.^Tx]/g;

/** The land with a fire crossing it, side sites in its path, and townspeople who can each help once. */
export class BurningWorld extends QuestWorld {
  readonly fire: Fire;
  readonly sites: Board<SideSite>;
  private readonly quirks: readonly string[];
  private readonly tended: PersonId[];
  private readonly sight: number;
  /** Most rows are the same from one turn to the next. */
  private readonly painted: { row: string; hour: number; burnt: string }[] = [];

  constructor(rulebook: DeepQuestRulebook, record: DeepState['world']) {
    super(rulebook, record);
    this.fire = new Fire(record.people.mapmaker, rulebook.content.night.fireDepth, record.minutes);
    this.sites = new Board(record.sites.map((site) => new SideSite(site, rulebook.nameOf(site.id))));
    this.quirks = record.quirks;
    this.tended = [...record.tended];
    this.sight = rulebook.content.land.sight;
  }

  /** The quirk that this world has dealt to the boss of this number. */
  quirkOf(rank: number): string | null {
    return this.quirks[rank - 1] ?? null;
  }

  hasTended({ id }: Townsperson): boolean {
    return this.tended.includes(id);
  }

  useCareOf({ id }: Townsperson): void {
    this.tended.push(id);
  }

  override groundAt(point: Point): string {
    return this.fire.over(point, super.groundAt(point));
  }

  /** Whatever is marked on a square keeps the flames off it. */
  isBurning(point: Point): boolean {
    return this.groundAt(point) === GROUND.fire && !this.siteAt(point)?.isKnown;
  }

  override siteAt(point: Point): ReturnType<QuestWorld['siteAt']> {
    return this.sites.at(point) ?? super.siteAt(point);
  }

  override lookFrom(point: Point, sight = this.sight): Townsperson[] {
    for (const site of this.sites) if (sightDistance(site.position, point) <= sight) site.discover();
    return super.lookFrom(point, sight);
  }

  /** Removes the side sites that the fire has reached, but for the one at `spared`, and returns them. */
  burnSites(spared: Point): SideSite[] {
    const { fire, sites } = this;
    const lost = [...sites].filter(
      (site) => fire.arrivalAt(site.position) <= fire.minutes && !site.isAt(spared),
    );
    for (const site of lost) sites.remove(site);
    return lost;
  }

  override view(
    hero: Entity,
    reveal: boolean,
  ): Pick<DeepView, 'map' | 'places' | 'sites' | 'tended' | 'minutes'> {
    const { map: unburnt, places } = super.view(hero, reveal);
    const map = unburnt.map((row, y) => this.burn(row, y));
    const shown = [...this.sites].filter(({ isKnown }) => reveal || isKnown);
    for (const { position, symbol } of shown)
      if (symbolAt(map, position) !== hero.symbol) stamp(map, position, symbol);
    const sites = shown.map(({ id, name, position }) => ({
      id,
      name,
      ...position,
      burnsAt: this.fire.arrivalAt(position),
    }));
    return {
      map,
      places,
      sites,
      tended: [...this.tended],
      minutes: Math.max(0, Math.floor(this.fire.minutes)),
    };
  }

  override save(): DeepState['world'] {
    const sites = [...this.sites].map((site) => site.save());
    return {
      ...super.save(),
      minutes: this.fire.minutes,
      sites,
      quirks: [...this.quirks],
      tended: [...this.tended],
    };
  }

  private burn(row: string, y: number): string {
    const { hour } = this.fire;
    const last = this.painted[y];
    if (last?.row === row && last.hour === hour) return last.burnt;
    const burnt = row.replace(BURNABLE, (ground, x: number) => this.fire.over({ x, y }, ground));
    this.painted[y] = { row, hour, burnt };
    return burnt;
  }
}
