import type { Choice } from '../../../../../engine/frame.js';
import type { Action, Phase } from '../../../../../engine/phase.js';
import { Effects } from '../../../../../entities/effect.js';
import type { PhaseName } from '../../schema.js';
import type { Quest } from '../quest.js';
import type { NextPhase } from '../roles.js';
import type { StoryDecision } from '../rulebook.js';
import { blurbOf } from '../wording.js';

/** A townsperson's question, or the evening after the tale's last boss. */
export class TalkPhase implements Phase<PhaseName> {
  constructor(private readonly quest: Quest) {}

  actions(): Action<PhaseName>[] {
    const { scene, plot, rulebook } = this.quest;
    const { homecoming } = rulebook.tale;
    if (scene === 'aftermath') {
      return [{ choice: { id: 'go-home', label: homecoming.label, hotkey: '1' }, take: () => this.goHome() }];
    }
    if (scene === 'homecoming') {
      const rest = { id: 'rest', label: homecoming.rest, hotkey: '1', detail: 'end the tale' };
      const stay = {
        id: 'continue',
        label: homecoming.continue,
        hotkey: '2',
        detail: 'play on, and stake the win',
      };
      return [
        { choice: rest, take: () => this.quest.end(plot.earnedEnding) },
        { choice: stay, take: () => this.stayUp() },
      ];
    }
    return plot.answersTo(scene).map((answer, index) => ({
      choice: this.choiceOf(answer, `${index + 1}`),
      take: () => this.decide(answer),
    }));
  }

  protected choiceOf(answer: StoryDecision, hotkey: string): Choice {
    return { id: answer.id, label: answer.name, hotkey, detail: blurbOf(this.quest.rulebook, answer) };
  }

  protected decide(decision: StoryDecision): NextPhase {
    const { quest } = this;
    quest.hero.abideBy(decision);
    this.settleUp(Math.round(new Effects([decision]).apply('gold')));
    quest.emit({ type: 'decided', decision: decision.id, text: decision.reply });
    quest.world.person(decision.asker)?.chat(quest);
    return 'explore';
  }

  protected settleUp(gold: number): void {
    this.quest.hero.earn({ gold });
  }

  private goHome(): NextPhase {
    this.quest.emit({ type: 'story', text: this.quest.rulebook.tale.homecoming.scene });
    return this.quest.converse('homecoming');
  }

  private stayUp(): NextPhase {
    const { quest } = this;
    quest.plot.playOn();
    quest.callNextBoss();
    quest.emit({ type: 'story', text: quest.rulebook.tale.homecoming.vigil });
    quest.refresh('Supper has done you good');
    return 'explore';
  }
}
