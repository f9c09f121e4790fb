import { type Point, samePoint, sightDistance } from '../../../../engine/grid.js';
import { stamp, symbolAt, UNSEEN } from '../../../../engine/map.js';
import { capitalised } from '../../../../engine/words.js';
import { Board } from '../../../../entities/board.js';
import { HEARD } from '../content/symbols.js';
import type { BattleState, DeepView, FloorId, FloorState, KnownFoe, PlainEventType } from '../schema.js';
import type { Explorer } from './explorer.js';
import type { Foe } from './foe.js';
import { foeOf } from './foes.js';
import { around, Ground } from './ground.js';
import { listSights, type Narrator, type Sight } from './narrator.js';
import { Octopod, type Surroundings } from './octopod.js';
import type { Party } from './party.js';
import type { DeepDungeonRulebook } from './rulebook.js';
import { type Thing, thingOf } from './things.js';

/** One floor: its ground, all that stands on it, and how much of that the player knows. */
export class Floor implements Surroundings {
  readonly id: FloorId;
  readonly ground: Ground;
  readonly things = new Board<Thing>();
  readonly foes = new Board<Foe>();
  steps: number;
  private roaming: readonly Octopod[] = [];
  private charted: readonly string[];
  /** A step may look around twice, and the same light shows nothing new. */
  private lastLit: { position: Point; sight: number } | undefined;

  /** If the game was saved in a `battle`, one of the foes is in it. */
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    saved: FloorState,
    battle?: BattleState | null,
  ) {
    const { floor, floorName } = saved;
    this.id = { floor, ...(floorName && { floorName }) };
    this.ground = new Ground(rulebook, saved.ground);
    this.steps = saved.steps;
    this.charted = saved.chart;
    for (const foe of saved.foes) {
      const itsBattle = battle && samePoint(battle, foe) ? battle : undefined;
      if (rulebook.standsGuard(foe)) this.foes.add(foeOf(rulebook, saved, foe, itsBattle));
      else this.addOctopod(new Octopod(rulebook, saved, foe, itsBattle));
    }
    for (const { thing: state, isKnown } of saved.things) {
      const thing = this.things.add(thingOf(rulebook, state));
      if (isKnown) thing.discover();
    }
  }

  /** Its depth. */
  get number(): number {
    return this.id.floor;
  }

  /** The foes that roam. */
  get octopods(): readonly Octopod[] {
    return this.roaming;
  }

  /** The ground that has been seen. It is replaced when more is, so that Frames can share it. */
  get chart(): readonly string[] {
    return this.charted;
  }

  removeFoe(foe: Foe): void {
    this.foes.remove(foe);
    this.roaming = this.roaming.filter((other) => other !== foe);
  }

  /** Looks and listens, puts what is new on the player's map, and says so. */
  lookAround(explorer: Explorer, party: Party, narrator: Narrator): void {
    const seen: Sight[] = [];
    const tips: [topic: string, text: string][] = [];
    for (const square of this.chartWhatIsLit(explorer)) {
      const [thing, terrain] = [this.things.at(square), this.ground.at(square)];
      if (terrain.tip) tips.push([terrain.name, terrain.tip]);
      if (thing && !thing.isKnown) seen.push(thing);
      thing?.discover();
    }

    const heard: [type: PlainEventType, text: string][] = [];
    for (const thing of this.things) {
      if (thing.isKnown || !thing.call || !explorer.hears(thing.position)) continue;
      thing.discover();
      const isStranger = thing.recruit && party.family(thing.recruit.kind).length === 0;
      const text = `${capitalised(thing.call)}: ${thing.name} (${thing.symbol}).`;
      heard.push([isStranger ? 'overheard' : 'heard', text]);
    }
    const recognised: Sight[] = [];
    for (const octopod of this.roaming) {
      if (octopod.noted === 'seen') continue;
      const isSeen = explorer.sees(octopod.position, this.ground);
      if (isSeen || (this.rulebook.content.keenEars && explorer.hears(octopod.position))) {
        octopod.noted = 'seen';
        (isSeen ? seen : recognised).push({ name: octopod.indefiniteTitle, symbol: octopod.symbol });
        tips.push([octopod.breed.id, `${capitalised(octopod.indefiniteTitle)} ${octopod.row.summary}.`]);
      } else if (octopod.noted === 'not' && explorer.hears(octopod.position)) {
        octopod.noted = 'heard';
        const { foe, foeSound } = this.rulebook.content.words;
        heard.push(['overheard', `${capitalised(foeSound)}: some ${foe} (${HEARD}).`]);
      }
    }

    if (seen.length > 0) narrator.say('sighted', `You see ${listSights(seen)}.`);
    if (recognised.length > 0) narrator.say('sighted', `You hear ${listSights(recognised)}.`);
    for (const [type, text] of heard) narrator.say(type, text);
    for (const [topic, text] of tips) narrator.tip(topic, text);
  }

  knownFoes(explorer: Explorer, reveal = false): KnownFoe[] {
    const isKnown = ({ staysOnMap, position }: Foe) =>
      reveal || staysOnMap || explorer.hears(position) || explorer.sees(position, this.ground);
    return [...this.foes].filter(isKnown).map((foe) => foe.shown(reveal));
  }

  view(explorer: Explorer, reveal: boolean): Pick<DeepView, 'chart' | 'map' | 'things' | 'foes'> {
    const chart = reveal ? this.ground.rows : this.charted;
    const map = [...chart];
    const things = [...this.things].filter((thing) => reveal || thing.isKnown);
    const foes = this.knownFoes(explorer, reveal);
    for (const thing of things) stamp(map, thing.position, thing.symbol);
    for (const foe of foes) stamp(map, foe, (foe.breed && this.foes.at(foe)?.symbol) ?? HEARD);
    stamp(map, explorer.position, explorer.symbol);
    return {
      chart,
      map,
      things: things.map((thing) => thing.shown(reveal || this.isCharted(thing.position))),
      foes,
    };
  }

  save(): FloorState {
    return {
      ...this.id,
      steps: this.steps,
      ground: this.ground.rows,
      chart: this.charted,
      things: [...this.things].map(({ state: thing, isKnown }) => ({ thing, isKnown })),
      foes: [...this.foes].map((foe) => foe.save()),
    };
  }

  private addOctopod(octopod: Octopod): void {
    this.foes.add(octopod);
    this.roaming = [...this.roaming, octopod];
  }

  private isCharted(point: Point): boolean {
    return symbolAt(this.charted, point) !== UNSEEN;
  }

  /** Returns the squares that are new. */
  private chartWhatIsLit({ position, sight }: Explorer): Point[] {
    const { ground } = this;
    if (this.lastLit?.position === position && this.lastLit.sight === sight) return [];
    this.lastLit = { position, sight };
    const lit: Point[] = [];
    for (let y = position.y - sight; y <= position.y + sight; y++) {
      const row = this.charted[y] ?? '';
      for (let x = position.x - sight; x <= position.x + sight; x++)
        if (row[x] === UNSEEN && ground.isLit(position, sight, { x, y })) lit.push({ x, y });
    }
    // Light spills a square round corners, so that a room has its walls, and no holes behind its pillars.
    const catchesSpill = (point: Point) =>
      !this.isCharted(point) &&
      (ground.at(point).blocksSight === true || sightDistance(position, point) <= sight);
    const spill = [
      position,
      ...lit.filter((point) => ground.isOpen(point) && !ground.at(point).blocksSight),
    ].flatMap((point) => around(point, 1, catchesSpill));
    const chart = [...this.charted];
    const added = [...lit, ...spill].filter((point) => {
      if (symbolAt(chart, point) !== UNSEEN) return false;
      stamp(chart, point, ground.symbolAt(point));
      return true;
    });
    if (added.length > 0) this.charted = chart;
    return added;
  }
}
