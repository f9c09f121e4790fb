import { type Advice, Advisor } from '../../../../engine/advisor.js';
import { findChoice } from '../../../../engine/choices.js';
import { isDirection, samePoint, step, walkingDistance } from '../../../../engine/grid.js';
import { Latest } from '../../../../engine/memo.js';
import { choiceFor, FIGHT, PartyBattle, type Play } from '../rules/battle.js';
import { describeForecast, forecastOf } from '../rules/forecast.js';
import { isChangeOfLeader } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { BattleState, DeepDungeonFrame, DeepView, KnownFoe } from '../schema.js';
import { type Effort, TurnSearch } from './battle-search.js';
import { ErrandPlanner } from './errands.js';
import { PartyPlanner, partyFactsIn } from './party-planner.js';
import { RelicTrials } from './relics.js';
import { KnownMap, RouteMap } from './routes.js';
import { bestOf, OIL, type Option } from './worth.js';

/** A foe that is fled is still there, and so is whatever it was in the way of. */
const COST_OF_FLEEING = 26;

const AGAINST_OCTOPOD: Effort = { turns: 5, lines: 3 };
const AGAINST_BOSS: Effort = { turns: 8, lines: 5 };

/** For `guessCost`: the points of win chance that 1 health is roughly worth, and that some plain errors cost. */
const POINTS = { health: 0.6, healthAgainstBoss: 1.5, wastedStep: 0.3, riskyStep: 4, unreadyForBoss: 20 };

/** Weighs the choices of any Frame. */
export class DeepDungeonAdvisor extends Advisor<DeepDungeonFrame> {
  private readonly relics: RelicTrials;
  // Most steps change neither the party nor the chart.
  private readonly planner = new Latest<PartyPlanner>();
  private readonly knownMap = new Latest<KnownMap>();

  constructor(private readonly rulebook: DeepDungeonRulebook) {
    super();
    this.relics = new RelicTrials(rulebook);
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
    const wild = phase === 'friendly' && this.wildUnderfoot(view);
    if (view.battle) return `Against ${rulebook.oneOf(view.battle.breed)}`;
    if (wild) return `Meeting ${wild.name} the ${rulebook.form({ kind: wild.kind, rank: 0 }).name}`;
    if (phase === 'relic') return 'Choosing a relic';
    return phase === 'stair' ? 'At the stair' : `On floor ${view.floor}`;
  }

  override describeChoice(frame: DeepDungeonFrame, choice: string): string {
    const { view } = frame;
    const foe = foeMetBy(choice, view);
    if (foe?.breed) return `Attacking ${this.rulebook.oneOf(foe.breed)}`;
    if (!isDirection(choice) || choice !== this.advise(frame).choice)
      return super.describeChoice(frame, choice);
    return `Heading for ${this.errandsIn(view).next()?.name ?? this.exitName(view)}`;
  }

  override safeMoment({ events, view }: DeepDungeonFrame): string | undefined {
    const hasDescended = events.some(({ type }) => type === 'descended');
    return hasDescended
      ? `the stair down to ${this.rulebook.floor(view).name.replace(/^The/, 'the')}`
      : undefined;
  }

  /** On foot it gives only the choice that it would make, and in battle that and the one that is `asked` about. */
  options({ phase, view }: DeepDungeonFrame, asked?: string): Option[] {
    const { rulebook } = this;
    if (view.battle) return this.inBattle(view, view.battle, asked);
    if (phase === 'relic') return this.relics.options(view);
    const planner = this.plannerOf(view);
    if (phase === 'evolve') return this.evolving(view, planner);
    if (phase === 'feed') return planner.feedOptions(this.isAtLastDoor(view));
    if (phase === 'friendly') return planner.catchOptions(this.wildUnderfoot(view));
    const errands = new ErrandPlanner(rulebook, view, planner, this.knownMapOf(view));
    return phase === 'stair' ? this.atStair(view, planner, errands) : [this.onFoot(view, planner, errands)];
  }

  errandsIn(view: DeepView): ErrandPlanner {
    return new ErrandPlanner(this.rulebook, view, this.plannerOf(view), this.knownMapOf(view));
  }

  private inBattle(view: DeepView, state: BattleState, asked?: string): Option[] {
    const { flare } = this.rulebook.content.oil;
    const battle = PartyBattle.shownBy(this.rulebook, view, state);
    const isBoss = this.rulebook.isBoss(state);
    if (isBoss && !battle.hasChoice) {
      const reason = () => `No move is ready, so fight (${describeForecast(forecastOf(battle, FIGHT))}).`;
      return [{ choice: choiceFor(FIGHT), value: 0, reason }];
    }
    const effort = isBoss ? AGAINST_BOSS : AGAINST_OCTOPOD;
    const search = new TurnSearch(battle, isBoss);
    const best = search.best(effort);
    const others = battle.plays().filter((play) => choiceFor(play) === asked && play !== best.play);
    const options = [best, ...others.map((play) => search.best(effort, [play]))].map(({ play, value }) => ({
      choice: choiceFor(play),
      value,
      reason: () => this.whyPlay(battle, play, effort.turns),
    }));
    if (isBoss || view.oil < flare) return options;
    const value = search.standing() - flare * OIL - COST_OF_FLEEING;
    const isFutile =
      value > bestOf(options).value &&
      !this.errandsIn(view).isTooStrong(state) &&
      this.barsTheWay(view, state);
    const reason = () => `Fleeing burns ${flare} oil. The hint estimates that fighting on would cost more.`;
    return [
      ...options,
      { choice: 'flee', value: isFutile ? bestOf(options).value - flare * OIL : value, reason },
    ];
  }

  private guessCostOnFoot(frame: DeepDungeonFrame, choice: string): number {
    if (choice === 'feed' || choice === 'evolve' || isChangeOfLeader(choice)) return 0;
    const foe = foeMetBy(choice, frame.view);
    if (foe && this.rulebook.isBoss(foe)) return POINTS.unreadyForBoss;
    // The detail of a step is a warning.
    if (choice === 'whistle' || findChoice(frame, choice)?.detail) return POINTS.riskyStep;
    return frame.view.oil === 0 ? POINTS.riskyStep / 2 : POINTS.wastedStep;
  }

  private knownMapOf(view: DeepView): KnownMap {
    const exit = this.rulebook.exitIn(view);
    return this.knownMap.get(
      [exit.x, exit.y, view.chart],
      () => new KnownMap(this.rulebook, view.chart, exit),
    );
  }

  private plannerOf(view: DeepView): PartyPlanner {
    const facts = partyFactsIn(this.rulebook, view, this.knownMapOf(view).unseenShare);
    const inputs: unknown[] = [
      facts.relics,
      facts.floor,
      facts.food,
      facts.lying,
      facts.hidden,
      ...facts.wilds,
    ];
    for (const { name, kind, rank, quirk, health, growth } of facts.party)
      inputs.push(name, kind, rank, quirk, health, growth);
    return this.planner.get(inputs, () => new PartyPlanner(this.rulebook, facts));
  }

  private whyPlay(battle: PartyBattle, play: Play, depth: number): string {
    const { name, form } = battle.actorOf(play);
    const deed = play === FIGHT ? `let ${name} fight` : `use ${name}'s ${form.move.name}`;
    const outcome = describeForecast(forecastOf(battle, play));
    return `Against ${battle.foe.moves.next().name}, ${deed} (${outcome}). The hint rates that best, looking ${depth} turns ahead.`;
  }

  /** Whether the player would only walk back into it, once it was dazzled. */
  private barsTheWay(view: DeepView, { x, y, breed }: BattleState): boolean {
    const foes = [{ x, y, breed, mood: 'dazzled', heading: null } as const];
    const routes = new RouteMap(this.rulebook, { ...view, foes }, () => 30, this.knownMapOf(view));
    return routes.isGuarded(routes.exit);
  }

  private evolving(view: DeepView, planner: PartyPlanner): Option[] {
    const options = planner.evolveOptions();
    if (!this.isAtLastDoor(view)) return options;
    return options.map((option) =>
      option.choice === 'evolve' ? { ...option, value: bestOf(options).value + 1 } : option,
    );
  }

  /** An errand that is left undone is lost, and a short supper may be the price. */
  private atStair(view: DeepView, { party }: PartyPlanner, errands: ErrandPlanner): Option[] {
    const errand = errands.next();
    const reason = () => 'The hint sees nothing left on this floor that is worth the oil.';
    const descending = { choice: 'descend', value: 0, reason };
    if (!errand) return [descending];
    const value = errand.worth() + party.hungerWith(view.food) * party.members.length;
    const whyStay = () => `First go to ${errand.name}, ${errands.distanceTo(errand.square)}.`;
    return [{ choice: 'back', value, reason: whyStay }, descending];
  }

  private onFoot(view: DeepView, planner: PartyPlanner, errands: ErrandPlanner): Option {
    const evolving = planner.party.kindToEvolve && bestOf(this.evolving(view, planner));
    if (evolving && evolving.choice === 'evolve') return evolving;
    const meal = bestOf(planner.feedOptions(this.isAtLastDoor(view)));
    if (meal.choice !== 'back') return { ...meal, choice: 'feed' };

    const { routes } = errands;
    const errand = errands.next();
    const square = errand?.square ?? routes.exit;
    const [choice = 'wait'] = routes.routeTo(square);
    const sneaking = errands.stealth?.insteadOf(choice, square, errand?.name ?? this.exitName(view));
    if (sneaking) return sneaking;
    const reason = () => {
      const exit = this.exitName(view);
      return errand
        ? `Make for ${errand.name}, ${errands.distanceTo(square)}. The hint rates it worth the detour, on the way to ${exit}.`
        : `Make for ${exit}, ${errands.distanceTo(square)}. The hint sees nothing else here that is worth the oil.`;
    };
    return { choice, value: 0, reason };
  }

  private exitName({ floor }: DeepView): string {
    return this.rulebook.isLastFloor(floor) ? this.rulebook.content.boss.name : 'the stair';
  }

  /** Whether the next step is the one onto the boss. */
  private isAtLastDoor(view: DeepView): boolean {
    const { foes, player } = view;
    const isBeside = foes.some((foe) => this.rulebook.isBoss(foe) && walkingDistance(foe, player) === 1);
    return isBeside && !this.errandsIn(view).next();
  }

  /** Only an edited file has none. */
  private wildUnderfoot({ things, player }: DeepView) {
    const [wild] = things.flatMap((thing) =>
      thing.type === 'wild' && thing.name && thing.quirk && samePoint(thing, player)
        ? [{ kind: thing.kind, name: thing.name, quirk: thing.quirk }]
        : [],
    );
    return wild;
  }
}

/** The foe that a choice would step onto, if any. */
function foeMetBy(choice: string, { foes, player }: DeepView): KnownFoe | undefined {
  return isDirection(choice) ? foes.find((foe) => samePoint(foe, step(player, choice))) : undefined;
}
