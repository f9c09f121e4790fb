import type { Choice } from '../../../../../engine/frame.js';
import type { Action, Phase } from '../../../../../engine/phase.js';
import { drinkChoice } from '../../../shared/rules/phases/bag.js';
import type { DeepPhase } from '../../schema.js';
import type { DeepQuestBattle } from '../battle/battle.js';
import { describeCost, describeForecast, forecast } from '../battle/forecast.js';
import type { DeepQuest } from '../quest.js';
import type { BattleAction } from '../rulebook.js';
import { describeSkill } from '../wording.js';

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
  constructor(private readonly quest: DeepQuest) {}

  actions(): Action<DeepPhase>[] {
    const { quest } = this;
    const { battle } = quest;
    const actionsOf = (actions: readonly BattleAction[]) =>
      actions.map((action) => ({ choice: choiceOf(battle, action), take: () => quest.fightWith(action) }));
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
}

function choiceOf(battle: DeepQuestBattle, action: BattleAction): Choice {
  const { hero, leader } = battle;
  const { rulebook } = hero;
  const { id, name: label, kind, supply, cost } = action;
  const hotkey =
    kind === 'skill' ? `${battle.actions.indexOf(action) + 1}` : supply ? supply.row.hotkey : id.charAt(0);
  const choice = hotkey ? { id, label, hotkey } : { id, label };
  if (!battle.allows(action)) {
    if (kind === 'run') return { ...choice, unavailable: `There is no running from ${leader.title}.` };
    if (!supply)
      return {
        ...choice,
        detail: `needs ${cost} ${rulebook.tale.focus}`,
        unavailable: `You have ${hero.focus} ${rulebook.tale.focus}.`,
      };
    return supply.healing > 0
      ? drinkChoice(hero, supply)
      : { ...choice, unavailable: `You have no ${label}.` };
  }
  const seen = forecast(battle, action);
  if (kind === 'run') {
    const chance = battle.chanceToEscape;
    const risk = chance < 1 ? describeCost(seen) : undefined;
    return { ...choice, chance, detail: leader.describeEscape(rulebook.tale, risk, seen.isFatal) };
  }
  const summary = describeForecast(battle, action, seen);
  return { ...choice, detail: kind === 'skill' ? `${summary}; ${describeSkill(rulebook, action)}` : summary };
}
