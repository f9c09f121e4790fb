import type { Choice } from '../../../../../engine/frame.js';
import { remembering } from '../../../../../engine/memo.js';
import type { Action, Phase } from '../../../../../engine/phase.js';
import { percent } from '../../../../../engine/words.js';
import type { DeepPhase } from '../../schema.js';
import { describeCost, describeForecast, forecast } from '../battle/forecast.js';
import type { DeepQuest } from '../quest.js';
import type { BattleAction } from '../rulebook.js';
import { describeEffects, describeSkill, withBlock, withPrice } from '../wording.js';

export class DeepQuestChallengePhase implements Phase<DeepPhase> {
  constructor(private readonly quest: DeepQuest) {}

  actions(): Action<DeepPhase>[] {
    const { quest } = this;
    return [
      { choice: { id: 'engage', label: 'Engage', hotkey: 'e' }, take: () => quest.engage() },
      {
        choice: { id: 'retreat', label: 'Retreat', hotkey: 'r', detail: 'it grows by the hour' },
        take: () => quest.retreat(),
      },
    ];
  }
}

export class DeepQuestBattlePhase implements Phase<DeepPhase> {
  /** The menu says it again on every turn. */
  private readonly describeSkill = remembering((skill: BattleAction) =>
    describeSkill(this.quest.rulebook, skill),
  );

  constructor(private readonly quest: DeepQuest) {}

  actions(): Action<DeepPhase>[] {
    const { quest } = this;
    const { battle } = quest;
    const actionsOf = (actions: readonly BattleAction[]) =>
      actions.map((action) => ({ choice: this.choiceOf(action), take: () => quest.fightWith(action) }));
    // If a small screen must scroll the menu, it is the items that go, and the status shows those.
    return [
      ...actionsOf(battle.actions.filter(({ supply }) => !supply)),
      ...this.aiming(),
      ...actionsOf(battle.actions.filter(({ supply }) => supply)),
    ];
  }

  private aiming(): Action<DeepPhase>[] {
    const { quest } = this;
    const { battle } = quest;
    const other = battle.otherTarget;
    if (!other) return [];
    const { name, title } = battle.namesOf(other);
    const detail = `${name} (free)`;
    const take = (): DeepPhase => {
      battle.aimAt(other);
      quest.emit({ type: 'aimed', text: `You turn to ${title}.` });
      return 'battle';
    };
    return [{ choice: { id: 'target', label: 'Target', hotkey: 't', aliases: ['switch'], detail }, take }];
  }

  private choiceOf(action: BattleAction): Choice {
    const { battle } = this.quest;
    const { id, name, kind, supply } = action;
    const price = this.priceOf(action);
    // A narrow menu has no room for it in the forecast.
    const label = price > 0 ? `${name} $${price}` : name;
    const hotkey =
      kind === 'skill' ? `${battle.actions.indexOf(action) + 1}` : supply ? supply.row.hotkey : id.charAt(0);
    return Object.assign(
      hotkey ? { id, label, hotkey } : { id, label },
      battle.allows(action) ? this.outlookOf(action) : this.refusalOf(action),
    );
  }

  /** What the hero would pay, with perks and handicaps counted, or else the price that they can't meet. */
  private priceOf(action: BattleAction): number {
    const { battle, hero } = this.quest;
    if (action.price > hero.funds || action.kind === 'run') return action.price;
    // What a perk earns on the same turn is no discount.
    return Math.max(action.price, Math.min(hero.funds, -battle.statsWith(action).takings));
  }

  private outlookOf(action: BattleAction): Partial<Choice> {
    const { battle, rulebook } = this.quest;
    const seen = forecast(battle, action);
    if (action.kind === 'run') {
      const chance = battle.chanceToEscape;
      const risk = chance < 1 ? describeCost(seen) : undefined;
      return { chance, detail: battle.leader.describeEscape(rulebook.tale, risk, seen.isFatal) };
    }
    const summary = describeForecast(battle, action, seen);
    if (action.effects.some(({ on }) => on === 'block'))
      return { detail: `${summary}; ${this.describeBlock(action)}` };
    if (action.kind !== 'skill') return { detail: summary };
    return { detail: `${summary}; ${this.describeSkill(withPrice(action, this.priceOf(action)))}` };
  }

  /** Unlike other skills, a block changes with the hero's gear, and from turn to turn. */
  private describeBlock(action: BattleAction): string {
    const { battle, rulebook } = this.quest;
    const actual = withBlock(action, battle.statsWith(action).block);
    const effects =
      action.kind === 'skill' ? describeSkill(rulebook, actual) : describeEffects(rulebook, actual);
    return `${effects}; a block next turn is ${percent(1 - rulebook.content.night.tiredBlock)} weaker`;
  }

  private refusalOf({ name, kind, supply, cost, price }: BattleAction): Partial<Choice> {
    const { hero, opponent, rulebook } = this.quest;
    const { focus, gold } = rulebook.tale;
    if (kind === 'run') return { unavailable: `There is no running from ${opponent.title}.` };
    if (!supply && cost <= hero.focus)
      return { detail: `needs ${price} ${gold}`, unavailable: `You have only ${hero.funds} to spend.` };
    if (!supply) return { detail: `needs ${cost} ${focus}`, unavailable: `You have ${hero.focus} ${focus}.` };
    return {
      unavailable: hero.supplies.includes(supply) ? 'You are at full health.' : `You have no ${name}.`,
    };
  }
}
