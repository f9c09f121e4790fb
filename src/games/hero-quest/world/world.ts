import { type Point, sightDistance } from '../../../engine/grid.js';
import { stamp, symbolAt } from '../../../engine/map.js';
import type { Entity } from '../../../entities/entity.js';
import type { HeroQuestView, Place } from '../frame.js';
import { type BossId, PEOPLE, type PersonId, type SupplyId } from '../ids.js';
import type { WorldRecord } from '../state.js';
import type { Tale } from '../story/tale.js';
import { GROUND, LAND, SIGHT } from './ground.js';
import { Lair } from './lair.js';
import { Loot } from './loot.js';
import type { Site } from './site.js';
import { type Townsperson, townsperson } from './townspeople.js';

/** The land, what stands on it, and how much of both the hero has seen. */
export class World {
  readonly people: readonly Townsperson[];
  /** Only the current boss is in the world. */
  lair: Lair | undefined;
  private readonly chart: string[];
  private readonly loot: Loot[];

  constructor(
    private readonly record: WorldRecord,
    private readonly tale: Tale,
    boss: BossId | undefined,
  ) {
    this.chart = [...record.chart];
    this.people = PEOPLE.map((id) => townsperson(id, tale.people[id], record.people[id]));
    this.loot = record.loot.map((pile) => new Loot(pile));
    this.admit(boss, record.boss.met);
    if (record.boss.known) this.lair?.discover();
  }

  admit(boss: BossId | undefined, met = false): void {
    this.lair = boss && new Lair(boss, this.tale.foes[boss], this.record.lairs[boss], met);
  }

  groundAt(point: Point): string {
    return symbolAt(this.record.ground, point) ?? GROUND.open;
  }

  personAt(point: Point): Townsperson | undefined {
    return this.people.find((person) => person.isAt(point));
  }

  person(id: PersonId): Townsperson | undefined {
    return this.people.find((person) => person.id === id);
  }

  lootAt(point: Point): Loot | undefined {
    return this.loot.find((pile) => !pile.isEmpty && pile.isAt(point));
  }

  siteAt(point: Point): Site | undefined {
    return this.lair?.isAt(point) ? this.lair : (this.personAt(point) ?? this.lootAt(point));
  }

  leaveLoot(point: Point, items: readonly SupplyId[]): Loot {
    const pile = new Loot({ ...point, items });
    this.loot.push(pile);
    return pile;
  }

  /** Maps what can be seen from a square, and returns whoever has just come into sight. */
  lookFrom(point: Point): Townsperson[] {
    const left = Math.max(0, point.x - SIGHT);
    const right = point.x + SIGHT + 1;
    for (let y = Math.max(0, point.y - SIGHT); y <= Math.min(LAND.height - 1, point.y + SIGHT); y++) {
      const [row = '', sight = ''] = [this.chart[y], this.record.ground[y]?.slice(left, right)];
      if (!row.startsWith(sight, left)) this.chart[y] = row.slice(0, left) + sight + row.slice(right);
    }
    const sighted = this.people.filter((who) => !who.isKnown && sightDistance(who.position, point) <= SIGHT);
    for (const person of sighted) person.discover();
    return sighted;
  }

  view(hero: Entity, reveal: boolean): Pick<HeroQuestView, 'map' | 'places'> {
    const map = (reveal ? this.record.ground : this.chart).slice();
    const places: Place[] = [];
    const mapmaker = this.person('mapmaker');
    if (mapmaker && !mapmaker.isKnown) places.push({ kind: 'fire', name: 'The fire', ...mapmaker.position });
    for (const site of [...this.people, this.lair, ...this.waitingLoot()]) {
      if (!site || !(reveal || site.isKnown)) continue;
      places.push(site.describe());
      stamp(map, site.position, site.symbol);
    }
    stamp(map, hero.position, hero.symbol);
    return { map, places };
  }

  save(): WorldRecord {
    const { ground, lairs } = this.record;
    const people = { ...this.record.people };
    for (const person of this.people) people[person.id] = person.save();
    const { giant, duellist, flier, sleeper } = lairs;
    return {
      ground: [...ground],
      chart: [...this.chart],
      people,
      lairs: { giant: { ...giant }, duellist: { ...duellist }, flier: { ...flier }, sleeper: { ...sleeper } },
      boss: this.lair?.save() ?? { known: false, met: false },
      loot: this.waitingLoot().map((pile) => pile.save()),
    };
  }

  private waitingLoot(): Loot[] {
    return this.loot.filter((pile) => !pile.isEmpty);
  }
}
