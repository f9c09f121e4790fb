import { type Advice, Advisor } from '../../../../engine/advisor.js';
import { findChoice } from '../../../../engine/choices.js';
import { isDirection, type Point, samePoint, step, walkingDistance } from '../../../../engine/grid.js';
import { midSentence } from '../rules/narrator.js';
import { isChangeOfLeader } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepDungeonFrame, DeepView, FloorId, KnownFoe } from '../schema.js';
import { BattleAdvice } from './battle-advice.js';
import type { Errand, ErrandPlanner } from './errands.js';
import { PlannerCache } from './planner-cache.js';
import { bestOf, OIL, type Option } from './worth.js';

/** For `guessCost`: the points of win chance that 1 health is roughly worth, and that some plain errors cost. */
const POINTS = { health: 0.6, healthAgainstBoss: 1.5, wastedStep: 0.3, riskyStep: 4, unreadyForBoss: 20 };

/** Weighs the choices of any Frame. */
export class DeepDungeonAdvisor extends Advisor<DeepDungeonFrame> {
  private readonly cache: PlannerCache;

  constructor(private readonly rulebook: DeepDungeonRulebook) {
    super();
    this.cache = new PlannerCache(rulebook);
  }

  override advise(frame: DeepDungeonFrame): Advice {
    return bestOf(this.options(frame));
  }

  /** The random bot leaves the lead alone, or it would spend half of its turns on that. */
  protected override chooseAtRandom(frame: DeepDungeonFrame, random: () => number): string {
    const choices = frame.choices.filter(({ id }) => !isChangeOfLeader(id));
    return super.chooseAtRandom({ ...frame, choices }, random);
  }

  override guessCost(frame: DeepDungeonFrame, choice: string): number {
    const { phase, view } = frame;
    if (phase === 'explore') return this.guessCostOnFoot(frame, choice);
    // Whatever is put off can still be done a step or two later.
    if (choice === 'back' || choice === 'leave')
      return phase === 'feed' || phase === 'evolve' ? 0 : 2 * POINTS.wastedStep;
    const options = this.options(frame, choice);
    const best = bestOf(options);
    const loss = Math.max(0, best.value - (options.find((option) => option.choice === choice) ?? best).value);
    const isBoss = view.battle && this.rulebook.isBoss(view.battle);
    return Math.min(100, loss * (isBoss ? POINTS.healthAgainstBoss : POINTS.health));
  }

  override describePosition({ phase, view }: DeepDungeonFrame): string {
    const { rulebook } = this;
    const wild = phase === 'friendly' && wildUnderfoot(view);
    const dilemma = phase === 'dilemma' && rulebook.dilemmaUnder(view);
    if (view.battle) return `Against ${rulebook.oneOf(view.battle.breed)}`;
    if (wild) return `Meeting ${wild.name} the ${rulebook.form({ kind: wild.kind, rank: 0 }).name}`;
    if (dilemma) return `At ${dilemma.name}`;
    if (phase === 'relic') return 'Choosing a relic';
    return phase === 'stair' ? `At ${this.exitName(view.player, view)}` : `On floor ${view.floor}`;
  }

  override describeChoice(frame: DeepDungeonFrame, choice: string): string {
    const { view } = frame;
    const foe = foeMetBy(choice, view);
    if (foe?.breed) return `Attacking ${this.rulebook.oneOf(foe.breed)}`;
    if (!isDirection(choice) || choice !== this.advise(frame).choice)
      return super.describeChoice(frame, choice);
    const errands = this.errandsIn(view);
    return `Heading for ${errands.next()?.name ?? this.exitName(errands.routes.exit, view)}`;
  }

  override safeMoment({ events, view }: DeepDungeonFrame): string | undefined {
    const hasDescended = events.some(({ type }) => type === 'descended');
    return hasDescended ? `the stair down to ${this.floorName(view)}` : undefined;
  }

  /** On foot it gives only the choice that it would make, and in battle that and the one that is `asked` about. */
  options({ phase, view }: DeepDungeonFrame, asked?: string): Option[] {
    const { rulebook, cache } = this;
    if (view.battle) return new BattleAdvice(rulebook, view, view.battle, this).options(asked);
    if (phase === 'relic') return cache.relics.options(view);
    const { party, dilemmas } = cache.plannersFor(view);
    if (phase === 'evolve') return party.evolveOptions(this.thriftIn(view) < 1);
    if (phase === 'feed') return party.feedOptions(this.thriftIn(view));
    if (phase === 'friendly') return party.catchOptions(wildUnderfoot(view));
    if (phase === 'dilemma') return dilemmas.options(view, this.errandsIn(view).routes);
    return phase === 'stair' ? this.atStair(view) : [this.tendParty(view) ?? this.onFoot(view)];
  }

  errandsIn(view: DeepView): ErrandPlanner {
    return this.cache.errandsIn(view);
  }

  private guessCostOnFoot(frame: DeepDungeonFrame, choice: string): number {
    if (choice === 'feed' || choice === 'evolve' || isChangeOfLeader(choice)) return 0;
    const foe = foeMetBy(choice, frame.view);
    if (foe && this.rulebook.standsGuard(foe)) return POINTS.unreadyForBoss;
    // The detail of a step is a warning.
    if (choice === 'whistle' || findChoice(frame, choice)?.detail) return POINTS.riskyStep;
    return frame.view.oil === 0 ? POINTS.riskyStep / 2 : POINTS.wastedStep;
  }

  private atStair(view: DeepView): Option[] {
    const { party: planner, stairs } = this.cache.plannersFor(view);
    const errands = this.errandsIn(view);
    const [errand, { exit }] = [errands.next(), errands.routes];
    const reason = () => 'The hint sees nothing left on this floor that is worth the oil.';
    const options = [{ choice: 'descend', value: 0, reason }];
    if (errand) {
      // An errand that is left undone is lost, and a short supper may be the price.
      const value = errand.worth() + planner.party.hungerWith(view.food) * view.party.length;
      const whyStay = () => `First go to ${errand.name}, ${errands.distanceTo(errand.square)}.`;
      options.unshift({ choice: 'back', value, reason: whyStay });
    }
    if (!samePoint(exit, view.player)) {
      const gain = stairs.worthOfStair(exit, view) - stairs.worthOfStair(view.player, view);
      const whyMove = () =>
        `The hint estimates that ${this.exitName(exit, view)} is the better way. It is ${errands.distanceTo(exit)}.`;
      options.push({ choice: 'back', value: gain - OIL * errands.routes.oilTo(exit), reason: whyMove });
    }
    return options;
  }

  /** An evolution or a meal, if one is due before the next step. */
  tendParty(view: DeepView): Option | undefined {
    const { party } = this.cache.plannersFor(view);
    const thrift = this.thriftIn(view);
    const evolving = bestOf(party.evolveOptions(thrift < 1));
    if (evolving.choice === 'evolve') return evolving;
    const meal = bestOf(party.feedOptions(thrift));
    return meal.choice === 'back' ? undefined : { ...meal, choice: 'feed' };
  }

  private onFoot(view: DeepView): Option {
    const errands = this.errandsIn(view);
    const { routes } = errands;
    const errand = errands.next();
    const square = errand?.square ?? routes.exit;
    const [direction = 'wait'] = routes.routeTo(square);
    const goal = errand?.name ?? this.exitName(routes.exit, view);
    const reason = () => this.whyWalk(view, errands, errand);
    const sneak = errands.insteadOf(direction, square, goal);
    const choice = sneak?.choice ?? direction;
    const option = { choice, value: 0, reason: sneak?.reason ?? reason, searchWork: errands.searchWork };
    if (!isDirection(choice)) return option;
    const { dilemmas } = this.cache.plannersFor(view);
    return dilemmas.leaderFor(step(view.player, choice), view, routes) ?? option;
  }

  private whyWalk(view: DeepView, errands: ErrandPlanner, errand: Errand | undefined): string {
    const { exit } = errands.routes;
    const [way, distance] = [this.exitName(exit, view), errands.distanceTo(errand?.square ?? exit)];
    if (errand)
      return `Make for ${errand.name}, ${distance}. The hint rates it worth the detour, on the way to ${way}.`;
    if (this.rulebook.exitsIn(view).length > 1)
      return `Make for ${way}, ${distance}. The hint estimates that it is the better stair for you.`;
    return `Make for ${way}, ${distance}. The hint sees nothing else here that is worth the oil.`;
  }

  /** How much to keep back for later: less than 1 if the next step is onto the boss, or a dangerous guardian. */
  private thriftIn(view: DeepView): number {
    const { rulebook, cache } = this;
    const beside = view.foes.filter(
      (foe) => walkingDistance(foe, view.player) === 1 && rulebook.standsGuard(foe),
    );
    if (beside.length === 0) return 1;
    const errands = this.errandsIn(view);
    const foe = beside.find((other) => samePoint(other, errands.routes.exit));
    if (!foe?.breed || errands.next()) return 1;
    return rulebook.isBoss(foe) ? 0 : cache.guardians.thriftBefore(foe.breed, view);
  }

  private exitName(exit: Point, view: DeepView): string {
    const { rulebook } = this;
    if (rulebook.isLastFloor(view.floor)) return rulebook.bossIn(view).name;
    const stair = rulebook.stairAt(view, exit);
    const name = stair?.to ? `the stair to ${this.floorName(rulebook.below(view, stair))}` : 'the stair';
    const guardian = rulebook.guardianOn(view, exit);
    return guardian ? `${guardian.name}, on ${name}` : name;
  }

  /** As it reads inside a sentence. */
  private floorName(at: FloorId): string {
    return midSentence(this.rulebook.floor(at).name);
  }
}

/** Only an edited file has none. */
function wildUnderfoot({ things, player }: DeepView) {
  const [wild] = things.flatMap((thing) =>
    thing.type === 'wild' && thing.name && thing.quirk && samePoint(thing, player)
      ? [{ kind: thing.kind, name: thing.name, quirk: thing.quirk }]
      : [],
  );
  return wild;
}

/** The foe that a choice would step onto, if any. */
function foeMetBy(choice: string, { foes, player }: DeepView): KnownFoe | undefined {
  return isDirection(choice) ? foes.find((foe) => samePoint(foe, step(player, choice))) : undefined;
}
