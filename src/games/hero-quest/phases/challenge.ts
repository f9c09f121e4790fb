import type { Step } from '../../steps.js';
import { REHEARSALS, rehearse } from '../battle/rehearsal.js';
import type { Confrontation, Quest } from '../quest.js';
import { fallBack } from './aftermath.js';

/** An estimate is never shown as a certainty. */
const SUREST = 0.999;

export function challengeActions(quest: Quest, meeting: Confrontation): Step[] {
  const { battle } = meeting;
  const { won } = rehearse(quest.hero.save(), battle.save());
  const chance = Math.min(SUREST, won / REHEARSALS);
  const engage = () => {
    quest.phase = { ...meeting, name: 'battle' };
    quest.emit({ type: 'notice', text: `You step forward, and ${battle.foe.title} turns to meet you.` });
  };
  const retreat = () => {
    quest.emit({ type: 'retreated', text: `You back away, and ${battle.foe.title} lets you go.` });
    fallBack(quest, battle.foe);
  };
  return [
    {
      choice: { id: 'engage', label: 'Engage', hotkey: 'e', chance, detail: 'to win, estimated' },
      take: engage,
    },
    { choice: { id: 'retreat', label: 'Retreat', hotkey: 'r', detail: 'costs nothing' }, take: retreat },
  ];
}
