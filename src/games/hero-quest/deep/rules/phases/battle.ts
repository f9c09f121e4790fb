import type { Choice } from '../../../../../engine/frame.js';
import type { Action, Phase } from '../../../../../engine/phase.js';
import { drinkChoice } from '../../../classic/rules/phases/bag.js';
import type { NightPhase } from '../../schema.js';
import { forecast } from '../battle/forecast.js';
import { gistOf, tollOf } from '../battle/gist.js';
import type { Melee } from '../battle/melee.js';
import type { NightQuest } from '../quest.js';
import type { HeroDeed } from '../rulebook.js';
import { describeSkill } from '../wording.js';

export class NightChallengePhase implements Phase<NightPhase> {
  constructor(private readonly quest: NightQuest) {}

  actions(): Action<NightPhase>[] {
    const { quest } = this;
    const { title } = quest.melee.leader.foe;
    return [
      {
        choice: { id: 'engage', label: 'Engage', hotkey: 'e' },
        take() {
          quest.emit({ type: 'notice', text: `You step forward, and ${title} turns to meet you.` });
          quest.explain('boss');
          return 'battle';
        },
      },
      {
        choice: { id: 'retreat', label: 'Retreat', hotkey: 'r', detail: 'it grows by the hour' },
        take() {
          quest.emit({ type: 'retreated', text: `You back away, and ${title} lets you go.` });
          return quest.withdraw();
        },
      },
    ];
  }
}

export class MeleePhase implements Phase<NightPhase> {
  constructor(private readonly quest: NightQuest) {}

  actions(): Action<NightPhase>[] {
    const { quest } = this;
    const { melee } = quest;
    const actionsOf = (deeds: readonly HeroDeed[]) =>
      deeds.map((deed) => ({ choice: choiceOf(melee, deed), take: () => quest.fightWith(deed) }));
    // If a small screen must scroll the menu, it is the items that go, and the status shows those.
    return [
      ...actionsOf(melee.deeds.filter(({ supply }) => !supply)),
      ...this.aiming(),
      ...actionsOf(melee.deeds.filter(({ supply }) => supply)),
    ];
  }

  private aiming(): Action<NightPhase>[] {
    const { quest } = this;
    const { melee } = quest;
    const other = melee.otherTarget;
    if (!other) return [];
    const { name, title } = melee.called(other);
    const detail = `${name} (free)`;
    const take = (): NightPhase => {
      melee.aimAt(other);
      quest.tell({ type: 'aimed', text: `You turn to ${title}.` });
      return 'battle';
    };
    return [{ choice: { id: 'target', label: 'Target', hotkey: 't', aliases: ['switch'], detail }, take }];
  }
}

function choiceOf(melee: Melee, deed: HeroDeed): Choice {
  const { hero, leader } = melee;
  const { rulebook } = hero;
  const { id, name: label, occasion, supply, cost } = deed;
  const hotkey =
    occasion === 'skill' ? `${melee.deeds.indexOf(deed) + 1}` : supply ? supply.row.hotkey : id.charAt(0);
  const choice = hotkey ? { id, label, hotkey } : { id, label };
  if (!melee.allows(deed)) {
    if (occasion === 'run')
      return { ...choice, unavailable: `There is no running from ${leader.foe.title}.` };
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
  const seen = forecast(melee, deed);
  if (occasion === 'run') {
    const chance = melee.chanceToEscape;
    // A narrow menu stops at the first semicolon, and only death matters more than a boss's healing.
    if (melee.isDuel && !(chance < 1 && seen.isFatal))
      return { ...choice, chance, detail: `to flee, boss heals${chance < 1 ? `; or ${tollOf(seen)}` : ''}` };
    const risk = chance < 1 ? `to flee, or ${tollOf(seen)}` : 'to flee';
    return { ...choice, chance, detail: `${risk}; ${leader.foe.priceOfRunning(rulebook)}` };
  }
  const gist = gistOf(melee, deed, seen);
  return { ...choice, detail: occasion === 'skill' ? `${gist}; ${describeSkill(rulebook, deed)}` : gist };
}
