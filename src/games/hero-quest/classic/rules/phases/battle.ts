import type { Action, Phase } from '../../../../../engine/phase.js';
import type { PhaseName } from '../../schema.js';
import type { Tactic } from '../battle/battle.js';
import { REHEARSALS, rehearse } from '../battle/rehearsal.js';
import { tacticsOf } from '../battle/tactics.js';
import type { Quest } from '../quest.js';

/** An estimate is never shown as a certainty. */
const SUREST = 0.999;

/** Face to face with a foe that lets the hero choose. */
export class ChallengePhase implements Phase<PhaseName> {
  constructor(private readonly quest: Quest) {}

  actions(): Action<PhaseName>[] {
    const { quest } = this;
    const { encounter } = quest;
    const { title } = encounter.battle.foe;
    const chance = Math.min(SUREST, rehearse(encounter.battle).won / REHEARSALS);
    return [
      {
        choice: { id: 'engage', label: 'Engage', hotkey: 'e', chance, detail: 'to win, estimated' },
        take() {
          quest.emit({ type: 'notice', text: `You step forward, and ${title} turns to meet you.` });
          return 'battle';
        },
      },
      {
        choice: { id: 'retreat', label: 'Retreat', hotkey: 'r', detail: 'costs nothing' },
        take() {
          quest.emit({ type: 'retreated', text: `You back away, and ${title} lets you go.` });
          return encounter.withdraw();
        },
      },
    ];
  }
}

export class BattlePhase implements Phase<PhaseName> {
  private readonly tactics: readonly Tactic[];

  constructor(private readonly quest: Quest) {
    this.tactics = tacticsOf(quest.rulebook);
  }

  actions(): Action<PhaseName>[] {
    const { encounter } = this.quest;
    return this.tactics.map((tactic) => ({
      choice: tactic.choiceIn(encounter.battle),
      take: () => encounter.take(tactic),
    }));
  }
}
