import type { Choice } from '../../../../../engine/frame.js';
import type { Action, Phase } from '../../../../../engine/phase.js';
import { Effects } from '../../../../../entities/effect.js';
import type { PhaseName } from '../../schema.js';
import type { Quest } from '../quest.js';
import type { NextPhase } from '../roles.js';
import type { StoryDecision } from '../rulebook.js';

/** A townsperson's question, or the evening after the tale's last boss. */
export abstract class QuestTalkPhase<Q extends Quest> implements Phase<PhaseName> {
  constructor(protected readonly quest: Q) {}

  actions(): Action<PhaseName>[] {
    const { scene, hero, plot, rulebook } = this.quest;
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
        { choice: rest, take: () => this.quest.end(rulebook.endingFor(hero.decisions)) },
        { choice: stay, take: () => this.stayUp() },
      ];
    }
    return plot.answersTo(scene).map((answer, index) => ({
      choice: this.choiceOf(answer, `${index + 1}`),
      take: () => this.decide(answer),
    }));
  }

  protected abstract choiceOf(answer: StoryDecision, hotkey: string): Choice;

  /** Gives the hero this much gold, or takes it away. */
  protected abstract settleUp(gold: number): void;

  protected decide(decision: StoryDecision): NextPhase {
    const { quest } = this;
    quest.hero.decide(decision);
    this.settleUp(quest.rulebook.hooks.read('gold', new Effects([decision])));
    quest.emit({ type: 'decided', decision: decision.id, text: decision.reply });
    quest.world.person(decision.asker)?.chat(quest);
    return 'explore';
  }

  private goHome(): NextPhase {
    this.quest.emit({ type: 'story', text: this.quest.rulebook.tale.homecoming.scene });
    return this.quest.startTalk('homecoming');
  }

  private stayUp(): NextPhase {
    const { quest } = this;
    quest.plot.playOn();
    quest.placeNextBoss();
    quest.emit({ type: 'story', text: quest.rulebook.tale.homecoming.vigil });
    quest.healHero('Supper has done you good');
    return 'explore';
  }
}
