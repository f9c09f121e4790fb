import type { Choice } from '../../../../engine/frame.js';
import { remembering } from '../../../../engine/memo.js';
import type { Action, Phase } from '../../../../engine/phase.js';
import { QuestShopPhase } from '../../shared/rules/phases/shop.js';
import { QuestTalkPhase } from '../../shared/rules/phases/talk.js';
import type { StoryDecision } from '../../shared/rules/rulebook.js';
import type { Ware } from '../../shared/rules/wares.js';
import { phraseOf, summaryOf } from '../../shared/rules/wording.js';
import type { PhaseName } from '../../shared/schema.js';
import type { Tactic } from './battle/battle.js';
import { rehearse } from './battle/rehearsal.js';
import { tacticsOf } from './battle/tactics.js';
import type { ClassicQuest } from './quest.js';

/** An estimate is never shown as a certainty. */
const SUREST = 0.999;

/** Face to face with a boss, which lets the hero choose. */
export class ClassicQuestChallengePhase implements Phase<PhaseName> {
  constructor(private readonly quest: ClassicQuest) {}

  actions(): Action<PhaseName>[] {
    const { quest } = this;
    const chance = Math.min(SUREST, rehearse(quest.battle));
    return [
      {
        choice: { id: 'engage', label: 'Engage', hotkey: 'e', chance, detail: 'to win, estimated' },
        take: () => quest.engage(),
      },
      {
        choice: { id: 'retreat', label: 'Retreat', hotkey: 'r', detail: 'costs nothing' },
        take: () => quest.retreat(),
      },
    ];
  }
}

export class ClassicQuestBattlePhase implements Phase<PhaseName> {
  private readonly tactics: readonly Tactic[];

  constructor(private readonly quest: ClassicQuest) {
    this.tactics = tacticsOf(quest.rulebook);
  }

  actions(): Action<PhaseName>[] {
    const { quest } = this;
    return this.tactics.map((tactic) => ({
      choice: tactic.choiceIn(quest.battle),
      take: () => quest.fightWith(tactic),
    }));
  }
}

/** Any answer can be given, and takes no more gold than the hero has. */
export class ClassicQuestTalkPhase extends QuestTalkPhase<ClassicQuest> {
  protected override choiceOf(answer: StoryDecision, hotkey: string): Choice {
    return { id: answer.id, label: answer.name, hotkey, detail: summaryOf(this.quest.rulebook, answer) };
  }

  protected override settleUp(gold: number): void {
    this.quest.hero.earn({ gold });
  }
}

/** A store that has everything, at its list price, and never runs out. */
export class ClassicQuestShopPhase extends QuestShopPhase<ClassicQuest> {
  /** The whole list is shown again after each purchase. */
  private readonly summaryOf = remembering((ware: Ware) => summaryOf(this.quest.rulebook, ware));

  protected override wares(): readonly Ware[] {
    return this.quest.rulebook.stock;
  }

  protected override priceOf(ware: Ware): number {
    return ware.price;
  }

  protected override gainOfSelling(): string {
    const { hero, rulebook } = this.quest;
    return `+${hero.hides} ${rulebook.tale.gold}`;
  }

  protected override describe(ware: Ware): string {
    return this.summaryOf(ware);
  }

  protected override notesOn(weapon: Ware): string[] {
    const { hero, rulebook } = this.quest;
    const armed = hero.copy();
    armed.wield(weapon);
    armed.lowerWeapon();
    // Its slowness goes unsaid where the hero's gear makes up for it.
    const others = weapon.effects.filter(({ on, times = 1 }) => on !== 'blows' || times > 1);
    return [
      ...(armed.mustWindUp ? ['two turns a blow'] : []),
      ...others.map((effect) => phraseOf(rulebook, effect)),
    ];
  }
}
