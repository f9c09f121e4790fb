import { findChoice } from '../../../../engine/choices.js';
import { costliest, emptyReview, type Misstep, type Review, type Step } from '../../../../engine/review.js';
import { counted, listed } from '../../../../engine/words.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { BattleState, DeepDungeonFrame, DeepView } from '../schema.js';
import { bestOf, type Option } from './worth.js';

const UNIT = 'health';
/** Anything less is within the error of the judge's own estimates. */
const LEAST_COST = 1;
/** What losing a monster costs, beside its health. */
const A_LIFE = 15;

interface Judge {
  options(frame: DeepDungeonFrame, asked: string): Option[];
  inBattle(view: DeepView, state: BattleState): Option[];
}

/** Sets each choice beside the judge's, and each foe's order of moves beside the others that it could have had. */
export class DeepDungeonReviewer {
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly judge: Judge,
  ) {}

  review(steps: readonly Step<DeepDungeonFrame>[]): Review {
    if (steps.length === 0) return emptyReview(UNIT, 'No choice has been made yet.');
    const missteps = [...steps.flatMap((step) => this.misstep(step)), ...this.darkSpells(steps)];
    const decisionCost = missteps.reduce((total, { cost }) => total + cost, 0);
    const openings = steps.flatMap(({ before, after: { view } }) =>
      view.battle && !before.view.battle ? [this.luckOf(view, view.battle)] : [],
    );
    const luck = Math.round(openings.reduce((total, share) => total + share, 0)) || 0;
    const summary = [
      `Luck: in ${counted(openings.length, 'battle')}, the order of the foes' moves ${luck < 0 ? 'cost' : 'saved'} you about ${Math.abs(luck)} health.`,
      missteps.length > 0
        ? `Decisions: ${counted(missteps.length, 'choice')} cost about ${decisionCost} health in all.`
        : 'Decisions: the hint would have done no better.',
    ];
    const notCovered =
      'These are estimates. They leave out the way you walked by lantern light, and what each floor held.';
    return { unit: UNIT, luck, decisionCost, summary, missteps: costliest(missteps), notCovered };
  }

  private misstep({ before, choice, after }: Step<DeepDungeonFrame>): Misstep[] {
    if (before.phase === 'explore') return [];
    const options = this.judge.options(before, choice);
    const [best, chosen] = [bestOf(options), options.find((option) => option.choice === choice)];
    // No choice can lose more than the whole party.
    const stake = before.view.party.reduce((total, { maxHealth }) => total + maxHealth, 0);
    const cost = Math.round(Math.min(stake, best.value - (chosen ?? best).value));
    if (cost < LEAST_COST) return [];
    const label = (id: string) => {
      const { label = id, detail } = findChoice(before, id) ?? {};
      return before.view.battle && detail ? `${label} (${detail})` : label;
    };
    const { battle, floor } = before.view;
    const where = battle ? `Against ${this.rulebook.oneOf(battle.breed)}` : `On floor ${floor}`;
    const margin = cost < stake ? `by about ${cost} health` : 'by far';
    const horizon = battle ? ', once the next few turns are played out' : '';
    const text = `${where}, you chose ${label(choice)}. ${label(best.choice)} was better ${margin}${horizon}.`;
    return [{ turn: after.turn, cost, text }];
  }

  /** Walking with no oil counts as one choice for each floor, made when the first bite came. */
  private darkSpells(steps: readonly Step<DeepDungeonFrame>[]): Misstep[] {
    const healthOf = ({ party }: DeepView) => party.reduce((total, { health }) => total + health, 0);
    return this.rulebook.content.floors.flatMap(({ name }, index) => {
      const bites = steps.filter(
        ({ before, after }) =>
          before.phase === 'explore' &&
          before.view.floor === index + 1 &&
          healthOf(after.view) < healthOf(before.view),
      );
      const taken = bites.reduce(
        (total, { before, after }) => total + healthOf(before.view) - healthOf(after.view),
        0,
      );
      const lost = bites.flatMap(({ before, after }) => after.view.fallen.slice(before.view.fallen.length));
      const text = `${name} outlasted your oil, and the dark took ${listed([`${taken} health`, ...lost])}.`;
      return bites[0] ? [{ turn: bites[0].after.turn, cost: taken + A_LIFE * lost.length, text }] : [];
    });
  }

  /** Beside the same round begun at each of its moves. */
  private luckOf(view: DeepView, battle: BattleState): number {
    const { order } = battle;
    const values = order.map((_, start) => {
      const turned = { ...battle, order: [...order.slice(start), ...order.slice(0, start)] };
      return Math.max(0, bestOf(this.judge.inBattle(view, turned)).value);
    });
    return (values[0] ?? 0) - values.reduce((total, value) => total + value, 0) / values.length;
  }
}
