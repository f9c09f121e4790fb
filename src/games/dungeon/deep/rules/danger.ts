import { type Point, samePoint, walkingDistance } from '../../../../engine/grid.js';
import { counted } from '../../../../engine/words.js';
import type { Habit } from '../content/shape.js';
import type { DeepView, KnownFoe } from '../schema.js';
import { Explorer } from './explorer.js';
import { Ground } from './ground.js';
import { notices, stridesOn } from './habits.js';
import type { DeepDungeonRulebook } from './rulebook.js';

/** How things will stand once the player is on a square. */
export interface Arrival {
  /** They hold still if what lies there puts a question. */
  readonly foesMove: boolean;
  readonly isLit: boolean;
}

/** What the foes that the player knows of would do about a step. It works from the view, so it gives nothing away. */
export class Danger {
  private readonly ground: Ground;
  private readonly extraRange: number;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: Pick<DeepView, 'chart' | 'foes' | 'steps'>,
    private readonly explorer: Explorer,
  ) {
    this.ground = new Ground(rulebook, view.chart);
    this.extraRange = explorer.stat('noticed');
  }

  static shownBy(rulebook: DeepDungeonRulebook, view: DeepView): Danger {
    return new Danger(rulebook, view, new Explorer(rulebook, view));
  }

  /** Whether a foe that has yet to notice the player would, if they stood here. */
  wouldNotice(foe: KnownFoe, player: Point, isLit = this.explorer.oil > 1): boolean {
    return (foe.mood === 'asleep' || foe.mood === 'idle') && this.senses(foe, player, isLit);
  }

  /** Whether a hunter could reach the player, round any `obstacles`, if they stood here after their next step. */
  wouldCatch(foe: KnownFoe, player: Point, obstacles: readonly Point[] = []): boolean {
    const habit = this.habitOf(foe);
    if (!habit || foe.mood !== 'hunting') return false;
    const strides = stridesOn(habit, this.view.steps + 1);
    if (walkingDistance(foe, player) > strides) return false;
    const way = this.rulebook.grid.route(
      foe,
      (point) => samePoint(point, player),
      (point) =>
        this.ground.suits(habit, point) && !obstacles.some((other) => samePoint(other, point))
          ? 1
          : undefined,
    );
    return way !== undefined && way.length <= strides;
  }

  /** A few words of warning about standing here next, if any are due. */
  warningAt(square: Point, arrival: Arrival): string | undefined {
    const { foes } = this.view;
    const name = ({ breed }: KnownFoe) => this.rulebook.foe(breed ?? '').name;
    const met = foes.find((foe) => samePoint(foe, square));
    if (met && this.rulebook.standsGuard(met)) return `face ${name(met)}, with no fleeing and no feeding`;
    if (met)
      return `${met.mood === 'asleep' || met.mood === 'idle' ? 'surprise' : 'attack'} the ${name(met)}`;
    const movers = arrival.foesMove ? foes : [];
    const hunters = movers.filter((foe) => this.wouldCatch(foe, square));
    // One that has lost the scent makes for where it last had it, and another foe may stand or step in its way.
    const surest = hunters.find(
      (foe) =>
        walkingDistance(foe, square) === 1 ||
        (this.senses(foe, square, arrival.isLit) &&
          this.wouldCatch(foe, square, foes) &&
          !foes.some((other) => this.couldCutIn(other, foe, square))),
    );
    const hunter = surest ?? hunters[0];
    if (hunter) return `the ${name(hunter)} ${surest ? 'will' : 'may'} reach you`;
    const watcher = movers.find((foe) => this.wouldNotice(foe, square, arrival.isLit));
    if (watcher) return `the ${name(watcher)} will ${watcher.mood === 'asleep' ? 'wake' : 'notice'}`;
    return this.noiseWarningAt(square);
  }

  /** Even if no known foe would hear the step, it may bring one into earshot. */
  noiseWarningAt(square: Point): string | undefined {
    const { isNoisy, name } = this.ground.at(square);
    if (!isNoisy || this.explorer.isAt(square)) return undefined;
    // A foe that has not been seen may be deaf.
    const isSure = this.listenersTo(square).some(({ breed }) => breed);
    return `the ${name} ${isSure ? 'will' : 'may'} be heard`;
  }

  /** The known foes that a noise on this square would draw. One that has not been seen is taken to have ears. */
  listenersTo(square: Point): KnownFoe[] {
    const hearing = this.explorer.stat('hearing');
    const canHear = (foe: KnownFoe) => foe.mood !== 'dazzled' && (!foe.breed || this.habitOf(foe)?.range);
    return this.view.foes.filter((foe) => walkingDistance(foe, square) <= hearing && canHear(foe));
  }

  /** Says whom a whistle would bring. Only keen ears can be sure of all that is in earshot. */
  lureNote(): string | undefined {
    const { rulebook, explorer } = this;
    if (!rulebook.content.keenEars) return undefined;
    const distance = (foe: Point) => walkingDistance(foe, explorer.position);
    const [nearest, ...others] = this.listenersTo(explorer.position).sort(
      (a, b) => distance(a) - distance(b),
    );
    if (!nearest) return undefined;
    const more = others.length > 0 ? `, and ${others.length} more` : '';
    // Sound goes through walls, but the foe has to walk round them.
    return `calls the ${rulebook.foe(nearest.breed ?? '').name}, at least ${counted(distance(nearest), 'step')} off${more}`;
  }

  /** Whether `other` could, by moving first, get nearer to the player than `hunter` is. */
  private couldCutIn(other: KnownFoe, hunter: KnownFoe, player: Point): boolean {
    const habit = this.habitOf(other);
    if (!habit || other === hunter || other.mood === 'asleep' || other.mood === 'dazzled') return false;
    const nearest = walkingDistance(other, player) - stridesOn(habit, this.view.steps + 1);
    return nearest < walkingDistance(hunter, player);
  }

  private habitOf({ breed }: KnownFoe): Habit | undefined {
    return this.rulebook.content.breeds[breed ?? '']?.habit;
  }

  private senses(foe: KnownFoe, player: Point, isLit: boolean): boolean {
    const habit = this.habitOf(foe);
    if (!habit) return false;
    const sighting = {
      ground: this.ground,
      from: foe,
      heading: foe.heading ?? 'left',
      player,
      isLit,
    };
    return notices(habit, this.extraRange, sighting);
  }
}
