import {
  type Direction,
  describeWay,
  type Point,
  samePoint,
  walkingDistance,
} from '../../../../engine/grid.js';
import { remembering } from '../../../../engine/memo.js';
import { percent } from '../../../../engine/words.js';
import { legsOf } from '../../shared/view/lists.js';
import type { RouteMap } from '../advice/routes.js';
import { HOOKS } from '../content/hooks.js';
import { reachableIn } from '../rules/drawn-floor.js';
import type { Foe } from '../rules/foe.js';
import type { FoeMoves } from '../rules/foe-moves.js';
import { midSentence } from '../rules/narrator.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, KnownFoe, KnownStair, KnownThing, Member } from '../schema.js';

const GREAT_BLOW = 10_000;
const SOME_VENOM = 6;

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
    if (thing.type === 'casket') return this.rulebook.content.words.casket;
    if (thing.type === 'dilemma') return this.rulebook.dilemma(thing.dilemma).name;
    if (thing.type === 'stair') return stairName(thing);
    const { name } = this.rulebook.form({ kind: thing.kind, rank: 0 });
    return thing.quirk ? `${this.rulebook.quirk(thing.quirk).name} ${name}` : name;
  }

  /** "Marcher, facing left". Keen ears tell where a hunter is going, which may be to a whistle. */
  foe({ breed, mood, heading, goal }: KnownFoe, player: Point): string {
    if (!breed) return `${this.rulebook.content.words.foe}, unseen`;
    const { name } = this.rulebook.foe(breed);
    if (goal) return `${name}, heading for ${samePoint(goal, player) ? 'you' : 'where you were'}`;
    const doing = mood === 'idle' ? heading && `facing ${heading}` : mood;
    return name + (doing ? `, ${doing}` : '');
  }

  /** The foes that move, nearest first. */
  octopods({ foes, player }: DeepView): KnownFoe[] {
    return foes
      .filter((foe) => !this.rulebook.standsGuard(foe))
      .sort((a, b) => walkingDistance(a, player) - walkingDistance(b, player));
  }

  /** The stairs, or the boss. */
  exits(view: DeepView, routes: RouteMap): Place[] {
    const { rulebook } = this;
    const stairs = rulebook.stairsIn(view);
    const placeAt = (square: Point, name: string) => ({ square, name, oil: routes.oilTo(square) });
    if (stairs.length > 0) return stairs.map((stair) => placeAt(stair, stairName(stair)));
    return [placeAt(routes.exit, rulebook.isLastFloor(view.floor) ? rulebook.bossIn(view).name : 'stair')];
  }

  /** What is known of the stair on this square, beside its name: the kind of floor below, and who guards it. */
  stairNotes(view: DeepView, square: Point): string[] {
    const { rulebook } = this;
    const stair = rulebook.stairAt(view, square);
    const summary = stair && rulebook.floor(rulebook.below(view, stair)).summary;
    const guardian = rulebook.guardianOn(view, square);
    return [...(summary ? [summary] : []), ...(guardian ? [`guarded by ${guardian.name}`] : [])];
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
    return `${this.foe(foe, player)}: ${describeWay(player, foe)}`;
  }

  /** What sets this foe apart just now, beside its health and its moves. */
  foeNotes(foe: Foe): string[] {
    const { wariness, poison, rage } = foe.statuses;
    return [
      wariness.note,
      poison.note,
      ...defencesOf(foe),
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

/** "stair", or "stair to the Larder" where it could lead elsewhere. */
function stairName({ to }: KnownStair): string {
  return to ? `stair to ${midSentence(to)}` : 'stair';
}

/** What a foe does against any attack, whatever move it makes: "armour 2", "immune to venom". */
export function defencesOf(foe: Foe): string[] {
  // Two blows that are greater than any armour show what it takes off, and what share gets through.
  const [great, greater] = [foe.damageFrom(GREAT_BLOW), foe.damageFrom(2 * GREAT_BLOW)];
  const share = (greater - great) / GREAT_BLOW;
  const armour = share > 0 ? Math.round(GREAT_BLOW - great / share) : 0;
  const venom = HOOKS.read('venom-taken', foe.effects, SOME_VENOM);
  const spikes = HOOKS.read('spikes', foe.effects);
  const healing = HOOKS.read('mend', foe.effects);
  return [
    armour > 0 && `armour ${armour}`,
    share === 0 && `takes at most ${great} a blow`,
    share > 0 && share !== 1 && `takes ${percent(share)} of a blow`,
    venom === 0 && 'immune to venom',
    venom > 0 && venom !== SOME_VENOM && (venom > SOME_VENOM ? 'weak to venom' : 'resists venom'),
    HOOKS.read('stun-taken', foe.effects, 1) === 0 && "can't be stopped",
    spikes > 0 && `spikes ${spikes}`,
    healing > 0 && `heals ${healing} a turn`,
  ].filter((note) => note !== false);
}

/** "Crush 7", "Flail 2 to everyone" or "Knit (heals 5)". */
function describeMove(moves: FoeMoves, turnsAhead: number): string {
  const [{ name, summary }, force] = [moves.next(turnsAhead), moves.forceOfNext(turnsAhead)];
  if (force > 0) return `${name} ${force} ${summary}`.trimEnd();
  return summary ? `${name} (${summary})` : name;
}
