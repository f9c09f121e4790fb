import {
  type Direction,
  describeWay,
  type Point,
  samePoint,
  walkingDistance,
} from '../../../../engine/grid.js';
import { remembering } from '../../../../engine/memo.js';
import { legsOf } from '../../shared/view/lists.js';
import type { RouteMap } from '../advice/routes.js';
import { reachableIn } from '../rules/drawn-floor.js';
import type { Foe } from '../rules/foe.js';
import type { FoeMoves } from '../rules/foe-moves.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, KnownFoe, KnownThing, Member } from '../schema.js';

/** Somewhere that the player knows of, and may want to go. */
export interface Place {
  readonly square: Point;
  readonly name: string;
  readonly oil: number;
}

/** The phrases that the screen, line mode and screen readers share. */
export class Phrases {
  private readonly reachableIn = remembering((map: readonly string[]) => reachableIn(this.rulebook, map));

  constructor(private readonly rulebook: DeepDungeonRulebook) {}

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
  octopods({ foes, player }: DeepView): KnownFoe[] {
    return foes
      .filter((foe) => !this.rulebook.isBoss(foe))
      .sort((a, b) => walkingDistance(a, player) - walkingDistance(b, player));
  }

  /** The stair, or the boss. */
  exit({ floor }: DeepView, routes: RouteMap): Place {
    const name = this.rulebook.isLastFloor(floor) ? this.rulebook.content.boss.name : 'stair';
    return { square: routes.exit, name, oil: routes.oilTo(routes.exit) };
  }

  /** The things that there may be a way to. A drawn floor can wall off one that is heard all the same. */
  thingsInReach(view: DeepView, routes: RouteMap): KnownThing[] {
    const { things, player } = view;
    const { map } = this.rulebook.floor(view);
    return things.filter(
      (thing) =>
        !samePoint(thing, player) && routes.canReach(thing) && (!map || this.reachableIn(map)(thing)),
    );
  }

  /** All but the way out, nearest first. */
  places(view: DeepView, routes: RouteMap): Place[] {
    return this.thingsInReach(view, routes)
      .filter((thing) => thing.type !== 'stair')
      .map((thing) => ({ square: thing, name: this.thing(thing), oil: routes.oilTo(thing) }))
      .sort((a, b) => a.oil - b.oil);
  }

  /** "3 right, 2 up, and on". */
  route(directions: readonly Direction[]): string {
    const legs = legsOf(directions);
    return [...legs.slice(0, 3), ...(legs.length > 3 ? ['and on'] : [])].join(', ');
  }

  whereIs(foe: KnownFoe, { player }: DeepView): string {
    return `${this.foe(foe)}: ${describeWay(player, foe)}`;
  }

  /** What sets this foe apart just now, beside its health and its moves. */
  foeNotes(foe: Foe): string[] {
    const { wariness, poison, rage } = foe.statuses;
    const armour = foe.maxHealth - foe.damageFrom(foe.maxHealth);
    return [
      wariness.note,
      poison.note,
      armour > 0 ? `armour ${armour}` : undefined,
      foe.livesLeft > 1 ? 'will rise again' : undefined,
      rage.note,
    ].filter((note) => note !== undefined);
  }

  nextMove({ moves }: Foe): string {
    return describeMove(moves, 0);
  }

  /** The foe's next few moves after that. */
  laterMoves({ moves }: Foe): string {
    return moves.order
      .slice(0, 3)
      .map((_, index) => describeMove(moves, index + 1))
      .join(', ');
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

/** "Crush 7", "Flail 2 to everyone" or "Knit (heals 5)". */
function describeMove(moves: FoeMoves, turnsAhead: number): string {
  const [{ name, summary }, force] = [moves.next(turnsAhead), moves.forceOfNext(turnsAhead)];
  if (force > 0) return `${name} ${force} ${summary}`.trimEnd();
  return summary ? `${name} (${summary})` : name;
}
