import { isAvailable } from '../../../../../engine/choices.js';
import type { Choice } from '../../../../../engine/frame.js';
import type { Action } from '../../../../../engine/phase.js';
import { Effects } from '../../../../../entities/effect.js';
import { TalkPhase } from '../../../classic/rules/phases/talk.js';
import type { NextPhase } from '../../../classic/rules/roles.js';
import type { StoryDecision } from '../../../classic/rules/rulebook.js';
import type { PhaseName } from '../../../classic/schema.js';
import type { NightQuest } from '../quest.js';
import { describeEffects } from '../wording.js';

/** A side site's dilemma is put just as a townsperson's is, but its price may be paid on the spot. */
export class DilemmaPhase extends TalkPhase {
  constructor(private readonly night: NightQuest) {
    super(night);
  }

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
      this.night.emit({ type: 'notice', text: 'You leave things as they are, for now.' });
      return 'explore';
    };
    return [...answers, { choice, take }];
  }

  protected override choiceOf(answer: StoryDecision, hotkey: string): Choice {
    const { hero, rulebook } = this.night;
    const choice = { ...super.choiceOf(answer, hotkey), detail: describeEffects(rulebook, answer) };
    const price = -Math.round(new Effects([answer]).apply('gold'));
    return price > hero.funds
      ? { ...choice, unavailable: `It costs ${price}, and you have ${hero.funds}.` }
      : choice;
  }

  protected override decide(decision: StoryDecision): NextPhase {
    const { night } = this;
    const { hero, world, rulebook } = night;
    const once = new Effects([decision]);
    const site = world.sites.at(hero.position);
    if (site) world.sites.remove(site);
    const next = super.decide(decision);
    const health = Math.round(once.apply('health'));
    if (health < 0) night.hurt('It costs you', -health);
    else night.refresh('It does you good', health);
    hero.gather(Math.min(0, hero.mostFocus - hero.focus));
    night.leaveLoot((rulebook.content.decisions[decision.id]?.gives ?? []).map(rulebook.items.get));
    night.teach(once.amount('experience'));
    night.pass(once.apply('minutes'));
    return next;
  }

  protected override settleUp(gold: number): void {
    if (gold < 0) this.night.hero.pay(-gold);
    else super.settleUp(gold);
  }
}
