import { type Point, samePoint } from '../../../../engine/grid.js';
import { remembering } from '../../../../engine/memo.js';
import { choiceToLead, Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import { bearsOnLeader, choiceOfOption, nextLeader, type Terms, Trade } from '../rules/trade.js';
import type { DeepView } from '../schema.js';
import type { Errand } from './errands.js';
import type { PartyPlanner } from './party-planner.js';
import type { RelicTrials } from './relics.js';
import type { RouteMap } from './routes.js';
import { bestOf, DARK_STEP, OIL, type Option, sumOf } from './worth.js';

/** The oil in the lantern when a trade is made, and what the rest of the floor will take. */
interface Lantern {
  readonly oil: number;
  readonly needed: number;
}

/** For a trade on a floor that has yet to be reached. */
const WELL_LIT: Lantern = { oil: 1000, needed: 0 };
/** The oil that a way out takes beyond its length, in wrong turnings and battles. */
const MARGIN = 15;
/** A trade has to gain this much, so that a hint never advises one for next to nothing. */
const LEAST_GAIN = 1;

/** Weighs the options of dilemmas by their prices and gains. It lasts for as long as its PartyPlanner does. */
export class DilemmaPlanner {
  /** For each option, by who leads. Every step asks for these, and they leave out oil so that they last. */
  private readonly worths = remembering((_: Terms): number[] => []);

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: DeepView,
    private readonly planner: PartyPlanner,
    private readonly relics: RelicTrials,
  ) {}

  /** At the dilemma that the player stands on. */
  options(view: DeepView, routes: RouteMap): Option[] {
    const reason = () => 'The hint estimates that nothing here is worth its price now. It will wait for you.';
    const lantern = this.lanternAt(view.player, view, routes);
    const trades = (this.rulebook.dilemmaUnder(view)?.options ?? []).map((option, index) => ({
      choice: choiceOfOption(index),
      value: this.worthOfOption(option, view.front, lantern),
      reason: () =>
        `${option.label} (${Trade.shownBy(this.rulebook, view).describe(option)}). The hint estimates that this gains the most.`,
    }));
    const options = [
      { choice: 'leave', value: 0, reason },
      ...trades.filter(({ value }) => value > -Infinity),
    ];
    const change = this.leaderFor(view.player, view, routes);
    const choice = choiceToLead(nextLeader(view.front, view.party.length));
    return change ? [...options, { ...change, choice }] : options;
  }

  /** One for each dilemma of the floor but that underfoot. */
  errands(view: DeepView, routes: RouteMap): Errand[] {
    return view.things
      .filter((thing) => thing.type === 'dilemma')
      .filter((thing) => !samePoint(thing, view.player) && routes.canReach(thing))
      .map(({ x, y, dilemma }) => {
        const square = { x, y };
        const { value, oil } = this.bestPlan(dilemma, this.lanternAt(square, view, routes));
        const worth = Math.max(0, value);
        return {
          square,
          name: this.rulebook.dilemma(dilemma).name,
          oil,
          worth: () => worth,
          mostWorth: worth,
        };
      });
  }

  /** The change of leader, if any, to make for the dilemma on this square. */
  leaderFor(square: Point, view: DeepView, routes: RouteMap): Option | undefined {
    const thing = view.things.find((other) => samePoint(other, square));
    if (thing?.type !== 'dilemma') return undefined;
    const { front, value, option } = this.bestPlan(thing.dilemma, this.lanternAt(square, view, routes));
    if (value <= 0 || front === view.front) return undefined;
    const reason = () =>
      `Put ${this.planner.party.member(front).name} in front first. At ${this.rulebook.dilemma(thing.dilemma).name}, "${option.label}" depends on who leads.`;
    return { choice: choiceToLead(front), value, reason };
  }

  /** Of a dilemma on a floor below, if the party were to come to it as it is now. */
  worthOfDilemma(id: string): number {
    return Math.max(0, this.bestPlan(id, WELL_LIT).value);
  }

  /** Of a guardian's reward, which has no price and is never refused. */
  worthOfReward(gain: Terms['gain']): number {
    return this.worthBesideOil({ gain }, this.tradeLedBy(this.view.front)) + OIL * (gain?.oil ?? 0);
  }

  /** The best option with the best monster in front. Whoever leads now stays there, unless another does better. */
  private bestPlan(id: string, lantern: Lantern) {
    const { front: leader, party } = this.view;
    const plans = this.rulebook.dilemma(id).options.flatMap((option) => {
      const fronts = bearsOnLeader(option) ? [leader, ...party.keys()] : [leader];
      const oil = option.gain?.oil ?? 0;
      return fronts.map((front) => ({
        option,
        front,
        oil,
        value: this.worthOfOption(option, front, lantern),
      }));
    });
    return bestOf(plans);
  }

  private lanternAt(square: Point, view: DeepView, routes: RouteMap): Lantern {
    const oil = Math.max(0, view.oil - routes.oilTo(square));
    return { oil, needed: routes.oilToExitFrom(square) + MARGIN };
  }

  /** It is -Infinity for one that can't be afforded. Oil is reckoned apart, since it changes at every step. */
  private worthOfOption(terms: Terms, front: number, { oil, needed }: Lantern): number {
    const [paid, gained] = [terms.price?.oil ?? 0, terms.gain?.oil ?? 0];
    if (paid > oil) return -Infinity;
    const worthOfOil = (amount: number) => OIL * amount - DARK_STEP * Math.max(0, needed - amount);
    const goods = this.worthOfGoods(terms, front);
    return goods + worthOfOil(oil - paid + gained) - worthOfOil(oil) - LEAST_GAIN;
  }

  private worthOfGoods(terms: Terms, front: number): number {
    const known = this.worths(terms);
    if (known[front] === undefined) {
      const trade = this.tradeLedBy(front);
      known[front] = trade.refusal(terms) ? -Infinity : this.worthBesideOil(terms, trade);
    }
    return known[front];
  }

  private tradeLedBy(front: number): Trade {
    return Trade.shownBy(this.rulebook, { ...this.view, front, oil: WELL_LIT.oil });
  }

  private worthBesideOil(terms: Terms, trade: Trade): number {
    const { rulebook, view, planner, relics } = this;
    trade.tryOut(terms);
    const after = trade.party.save();
    // Relics are weighed by their own trials, so the party is appraised with those that it had.
    const { members } = new Party(rulebook, { ...after, relics: view.relics });
    const worthOfRelics = (held: readonly string[], others: readonly string[]) =>
      sumOf(held, (id) => (others.includes(id) ? 0 : relics.worthOf(id, view)));
    return (
      planner.appraiser.worthOfParty(members, trade.explorer.food) -
      planner.appraiser.worthOfParty(planner.party.members, view.food) +
      worthOfRelics(after.relics, view.relics) -
      worthOfRelics(view.relics, after.relics) +
      (terms.gain?.relicChoice ? relics.worthOfPick(view) : 0)
    );
  }
}
