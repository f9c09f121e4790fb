import { type Direction, describeWay, type Point, samePoint } from '../../../../engine/grid.js';
import type { Atlas } from '../advice/atlas.js';
import type { Battle } from '../rules/battle.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { DescentView, KnownFoe, KnownThing, Member } from '../schema.js';

/** Somewhere that the player knows of, and may want to go. */
export interface Place {
  readonly square: Point;
  readonly name: string;
  readonly oil: number;
}

/** The phrases that the screen, line mode and screen readers share. */
export class Words {
  constructor(private readonly rulebook: Rulebook) {}

  thing(thing: KnownThing): string {
    if (thing.type === 'supply') return this.rulebook.supply(thing.supply).name;
    if (thing.type !== 'wild') return thing.type;
    const { name } = this.rulebook.form({ kind: thing.kind, rank: 0 });
    return thing.quirk ? `${this.rulebook.quirk(thing.quirk).name} ${name}` : name;
  }

  /** "Marcher, facing left". */
  foe({ breed, mood, heading }: KnownFoe): string {
    if (!breed) return 'Octopod, unseen';
    const doing = mood === 'idle' ? heading && `facing ${heading}` : mood;
    return this.rulebook.foe(breed).name + (doing ? `, ${doing}` : '');
  }

  /** The foes that move, nearest first. */
  octopods({ foes, player }: DescentView): KnownFoe[] {
    const distance = ({ x, y }: Point) => Math.abs(x - player.x) + Math.abs(y - player.y);
    return foes.filter((foe) => !this.rulebook.guardsExit(foe)).sort((a, b) => distance(a) - distance(b));
  }

  /** The stair, or the boss. */
  wayOn({ floor }: DescentView, atlas: Atlas): Place {
    const name = this.rulebook.isLastFloor(floor) ? this.rulebook.content.boss.name : 'stair';
    return { square: atlas.exit, name, oil: atlas.oilTo(atlas.exit) };
  }

  /** All the rest, nearest first. */
  places({ things, player }: DescentView, atlas: Atlas): Place[] {
    return things
      .filter((thing) => thing.type !== 'stair' && !samePoint(thing, player))
      .map((thing) => ({ square: thing, name: this.thing(thing), oil: atlas.oilTo(thing) }))
      .sort((a, b) => a.oil - b.oil);
  }

  /** "3 right, 2 up, and on". */
  route(directions: readonly Direction[]): string {
    const legs: { direction: Direction; steps: number }[] = [];
    for (const direction of directions) {
      const leg = legs.at(-1);
      if (leg?.direction === direction) leg.steps++;
      else legs.push({ direction, steps: 1 });
    }
    const told = legs.slice(0, 3).map(({ direction, steps }) => `${steps} ${direction}`);
    return told.join(', ') + (legs.length > told.length ? ', and on' : '');
  }

  whereIs(foe: KnownFoe, { player }: DescentView): string {
    return `${this.foe(foe)}: ${describeWay(player, foe)}`;
  }

  /** What sets this foe apart just now, beside its health and its moves. */
  foeNotes(battle: Battle): string[] {
    const { foe, venom, reaped } = battle;
    const armour = foe.maxHealth - foe.damageFrom(foe.maxHealth);
    return [
      ...(battle.canBeStopped ? [] : ["can't be stopped now"]),
      ...(venom > 0 ? [`venom ${venom}`] : []),
      ...(armour > 0 ? [`armour ${armour}`] : []),
      ...(foe.risingsLeft > 0 ? ['will rise again'] : []),
      ...(reaped > 0 ? [`+${reaped} power from your fallen`] : []),
    ];
  }

  /** "Crush 7", or "Flail 2 to everyone". */
  intent(battle: Battle, turnsAhead: number, inFull: boolean): string {
    const { name, summary } = battle.intent(turnsAhead);
    const force = battle.threat(turnsAhead);
    const brief = force > 0 ? `${name} ${force}` : name;
    return inFull && summary ? `${brief}${force > 0 ? ' ' : ': '}${summary}` : brief;
  }

  /** The rest of the foe's round. */
  laterIntents(battle: Battle): string {
    return Array.from({ length: Math.min(3, battle.movesInARound) }, (_, index) =>
      this.intent(battle, index + 1, false),
    ).join(', ');
  }

  move(member: Pick<Member, 'kind' | 'rank'>): string {
    const { name, summary } = this.rulebook.form(member).move;
    return `${name}: ${summary}`;
  }

  quirk(id: string): string {
    const { name, summary } = this.rulebook.quirk(id);
    return `${name}: ${summary}`;
  }
}
