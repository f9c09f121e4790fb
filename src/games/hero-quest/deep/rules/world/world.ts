import { type Point, sightDistance } from '../../../../../engine/grid.js';
import { stamp, symbolAt } from '../../../../../engine/map.js';
import { Board } from '../../../../../entities/board.js';
import type { Entity } from '../../../../../entities/entity.js';
import { GROUND, type PersonId } from '../../../classic/content/terms.js';
import type { Townsperson } from '../../../classic/rules/world/townspeople.js';
import { World } from '../../../classic/rules/world/world.js';
import type { NightState, NightView } from '../../schema.js';
import type { NightRulebook } from '../rulebook.js';
import { Fire } from './fire.js';
import { SideSite } from './side-site.js';

const BURNABLE = /[.^Tx]/g;

/** The land with a fire crossing it, side sites in its path, and townspeople who can each help once. */
export class BurningWorld extends World {
  readonly fire: Fire;
  readonly sites: Board<SideSite>;
  private readonly quirks: readonly string[];
  private readonly tended: PersonId[];
  private readonly sight: number;
  /** Most rows are the same from one turn to the next. */
  private readonly painted: { row: string; hour: number; burnt: string }[] = [];

  constructor(rulebook: NightRulebook, record: NightState['world']) {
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

  override siteAt(point: Point): ReturnType<World['siteAt']> {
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
  ): Pick<NightView, 'map' | 'places' | 'sites' | 'tended' | 'minutes'> {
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

  override save(): NightState['world'] {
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
