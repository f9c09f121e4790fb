import type { Step } from '../../steps.js';
import type { DecisionId } from '../ids.js';
import type { Quest } from '../quest.js';
import type { SceneId } from '../state.js';
import { answersTo, BOONS, currentBoss, DECISION_TABLE, endingFor } from '../story/decisions.js';

export function talkActions(quest: Quest, scene: SceneId): Step[] {
  const { tale, plot } = quest;
  const { homecoming } = tale;
  if (scene === 'aftermath') {
    return [{ choice: { id: 'go-home', label: homecoming.label, hotkey: '1' }, take: () => goHome(quest) }];
  }
  if (scene === 'homecoming') {
    const rest = { id: 'rest', label: homecoming.rest, hotkey: '1', detail: 'end the tale' };
    const stay = { id: 'continue', label: homecoming.continue, hotkey: '2', detail: 'play on' };
    return [
      { choice: rest, take: () => quest.end(endingFor(plot.decisions)) },
      { choice: stay, take: () => stayUp(quest) },
    ];
  }
  return answersTo(scene).map((id, index) => ({
    choice: {
      id,
      label: tale.answers[id].label,
      hotkey: `${index + 1}`,
      detail: DECISION_TABLE[id].effect(tale),
    },
    take: () => decide(quest, id),
  }));
}

function decide(quest: Quest, decision: DecisionId): void {
  const { hero, plot, tale, world } = quest;
  plot.decisions = [...plot.decisions, decision];
  if (decision === 'free-companion') hero.companion = true;
  if (decision === 'sell-companion') hero.gold += BOONS.bounty;
  quest.phase = { name: 'explore' };
  quest.emit({ type: 'decided', decision, text: tale.answers[decision].reply });
  world.person(DECISION_TABLE[decision].asker)?.chat(quest);
}

function goHome(quest: Quest): void {
  quest.emit({ type: 'story', text: quest.tale.homecoming.scene });
  quest.phase = { name: 'talk', scene: 'homecoming' };
}

function stayUp(quest: Quest): void {
  quest.plot.continued = true;
  quest.world.admit(currentBoss(quest.plot));
  quest.emit({ type: 'story', text: quest.tale.homecoming.vigil });
  quest.refresh('Supper has done you good');
  quest.phase = { name: 'explore' };
}
