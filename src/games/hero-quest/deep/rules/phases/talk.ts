import { isAvailable } from '../../../../../engine/choices.js';
import type { Choice } from '../../../../../engine/frame.js';
import type { Action, Phase } from '../../../../../engine/phase.js';
import { Effects } from '../../../../../entities/effect.js';
import type { EndingId } from '../../../shared/content/terms.js';
import { QuestTalkPhase } from '../../../shared/rules/phases/talk.js';
import type { NextPhase } from '../../../shared/rules/roles.js';
import type { StoryDecision } from '../../../shared/rules/rulebook.js';
import type { PhaseName } from '../../../shared/schema.js';
import { HOOKS } from '../../content/hooks.js';
import type { DeepPhase } from '../../schema.js';
import type { DeepQuest } from '../quest.js';
import { describeEffects } from '../wording.js';

/** A side site's dilemma is put just as a townsperson's is, but its price may be paid on the spot. */
export class DeepQuestTalkPhase extends QuestTalkPhase<DeepQuest> {
  /** Nobody is forced into an answer for want of gold. */
  override actions(): Action<PhaseName>[] {
    const answers = super.actions();
    if (answers.every(({ choice }) => isAvailable(choice))) return answers;
    const choice = {
      id: 'leave',
      label: 'Leave it for now',
      hotkey: `${answers.length + 1}`,
      detail: 'you can come back',
    };
    const take = (): NextPhase => {
      this.quest.emit({ type: 'notice', text: 'You leave things as they are, for now.' });
      return 'explore';
    };
    return [...answers, { choice, take }];
  }

  protected override choiceOf(answer: StoryDecision, hotkey: string): Choice {
    const { hero, rulebook } = this.quest;
    const choice = { id: answer.id, label: answer.name, hotkey, detail: describeEffects(rulebook, answer) };
    const price = -HOOKS.read('gold', new Effects([answer]));
    return price > hero.funds
      ? { ...choice, unavailable: `It costs ${price}, and you have ${hero.funds}.` }
      : choice;
  }

  protected override decide(decision: StoryDecision): NextPhase {
    const { quest } = this;
    const { hero, world, rulebook } = quest;
    const once = new Effects([decision]);
    const site = world.sites.at(hero.position);
    if (site) world.sites.remove(site);
    const next = super.decide(decision);
    const health = HOOKS.read('health', once);
    if (health < 0) quest.hurt('It costs you', -health);
    else quest.healHero('It does you good', health);
    hero.loseFocus(Math.max(0, hero.focus - hero.mostFocus));
    quest.leaveLoot((rulebook.content.decisions[decision.id]?.gives ?? []).map(rulebook.items.get));
    quest.gainExperience(HOOKS.read('experience', once));
    quest.pass(HOOKS.read('minutes', once));
    return next;
  }

  protected override settleUp(gold: number): void {
    if (gold < 0) this.quest.hero.pay(-gold);
    else this.quest.hero.earn({ gold });
  }
}

const RECALLED_AT_A_TIME = 3;

/** What came of the night's decisions, a few at a time, and then the ending. */
export class EpiloguePhase implements Phase<DeepPhase> {
  constructor(
    private readonly quest: DeepQuest,
    private told: number,
  ) {}

  get recalled(): number {
    return this.told;
  }

  actions(): Action<DeepPhase>[] {
    const { awaitedEnding = 'road' } = this.quest;
    return [
      { choice: { id: 'go-on', label: 'Go on', hotkey: '1' }, take: () => this.turnPage(awaitedEnding) },
    ];
  }

  turnPage(ending: EndingId): DeepPhase | 'over' {
    const page = this.quest.hero.legacies.slice(this.told, this.told + RECALLED_AT_A_TIME);
    if (page.length === 0) return this.quest.conclude(ending);
    for (const text of page) this.quest.emit({ type: 'story', text });
    this.told += page.length;
    return 'epilogue';
  }
}
