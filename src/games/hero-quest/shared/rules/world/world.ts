import { type Point, sightDistance } from '../../../../../engine/grid.js';
import { stamp, symbolAt } from '../../../../../engine/map.js';
import { Latest } from '../../../../../engine/memo.js';
import { capitalised } from '../../../../../engine/words.js';
import { Board, type Occupant } from '../../../../../entities/board.js';
import type { Entity } from '../../../../../entities/entity.js';
import { GROUND, PEOPLE } from '../../content/terms.js';
import type { Place, QuestView, WorldRecord } from '../../schema.js';
import type { QuestBoss } from '../foes.js';
import type { Adventure, NextPhase, Site } from '../roles.js';
import type { QuestRulebook } from '../rulebook.js';
import { Loot } from './loot.js';
import { type Townsperson, TRADES } from './townspeople.js';

/** The land, what stands on it, and how much of both the hero has seen. */
export class QuestWorld {
  readonly people: readonly Townsperson[];
  private nextBoss: QuestBoss | undefined;
  private loot: readonly Loot[];
  private readonly board: Board<Site>;
  private chart: readonly string[];
  /** The map without the hero, which stays the same through a battle, and through most steps. */
  private readonly backdrop = new Latest<readonly string[]>();

  constructor(
    private readonly rulebook: QuestRulebook,
    private readonly record: WorldRecord,
  ) {
    this.chart = record.chart;
    this.people = PEOPLE.map((id) => new TRADES[id](id, rulebook.tale.people[id], record.people[id]));
    this.loot = record.loot
      .filter(({ items }) => items.length > 0)
      .map((pile) => new Loot(pile, pile.items.map(rulebook.items.get)));
    this.board = new Board<Site>([...this.loot, ...this.people]);
  }

  /** Only the next boss is in the world. */
  get boss(): QuestBoss | undefined {
    return this.nextBoss;
  }

  /** A boss that is newer than the save waits in the last lair that the save has. */
  lairOf(boss: string): Point {
    const { lairs, people } = this.record;
    return lairs[boss] ?? Object.values(lairs).at(-1) ?? people.mapmaker;
  }

  placeBoss(boss: QuestBoss | undefined): void {
    if (this.nextBoss) this.board.remove(this.nextBoss);
    if (boss) this.board.add(boss);
    this.nextBoss = boss;
  }

  groundAt(point: Point): string {
    return symbolAt(this.record.ground, point) ?? GROUND.open;
  }

  siteAt(point: Point): Occupant<Adventure, NextPhase> | undefined {
    return this.board.at(point);
  }

  personAt(point: Point): Townsperson | undefined {
    return this.people.find((person) => person.isAt(point));
  }

  person(id: string): Townsperson | undefined {
    return this.people.find((person) => person.id === id);
  }

  lootAt(point: Point): Loot | undefined {
    return this.loot.find((pile) => pile.isAt(point));
  }

  /** Keeps a pile on its square for as long as anything is left in it. */
  settle(pile: Loot): void {
    if (pile.isEmpty) {
      this.loot = this.loot.filter((other) => other !== pile);
      this.board.remove(pile);
    } else if (!this.loot.includes(pile)) {
      this.loot = [...this.loot, pile];
      if (!this.board.at(pile.position)) this.board.add(pile);
    }
  }

  /** Maps what can be seen from a square, and returns whoever has just come into sight. */
  lookFrom(point: Point, sight = this.rulebook.content.land.sight): Townsperson[] {
    const left = Math.max(0, point.x - sight);
    const right = point.x + sight + 1;
    for (let y = Math.max(0, point.y - sight); y <= Math.min(this.chart.length - 1, point.y + sight); y++) {
      const [row = '', seen = ''] = [this.chart[y], this.record.ground[y]?.slice(left, right)];
      if (!row.startsWith(seen, left))
        this.chart = this.chart.with(y, row.slice(0, left) + seen + row.slice(right));
    }
    const sighted = this.people.filter((who) => !who.isKnown && sightDistance(who.position, point) <= sight);
    for (const person of sighted) person.discover();
    return sighted;
  }

  view(hero: Entity, reveal: boolean): Pick<QuestView, 'map' | 'places'> {
    const ground = reveal ? this.record.ground : this.chart;
    const shown: Site[] = [];
    for (const person of this.people) if (reveal || person.isKnown) shown.push(person);
    if (this.nextBoss && (reveal || this.nextBoss.isKnown)) shown.push(this.nextBoss);
    shown.push(...this.loot);
    const map = this.backdrop.get([ground, ...shown], () => withSites(ground, shown)).slice();
    stamp(map, hero.position, hero.symbol);
    const mapmaker = this.person('mapmaker');
    const places: Place[] = [];
    if (mapmaker && !mapmaker.isKnown)
      places.push({
        kind: 'fire',
        name: capitalised(this.rulebook.tale.ground.fire.name),
        ...mapmaker.position,
      });
    for (const site of shown) places.push(site.describe());
    return { map, places };
  }

  save(): WorldRecord {
    const people = { ...this.record.people };
    for (const person of this.people) people[person.id] = person.save();
    return {
      ground: [...this.record.ground],
      chart: [...this.chart],
      people,
      lairs: this.record.lairs,
      boss: { known: this.nextBoss?.isKnown ?? false, met: this.nextBoss?.hasMetHero ?? false },
      loot: this.loot.map((pile) => pile.save()),
    };
  }
}

function withSites(ground: readonly string[], sites: readonly Site[]): string[] {
  const map = [...ground];
  for (const { position, symbol } of sites) stamp(map, position, symbol);
  return map;
}
