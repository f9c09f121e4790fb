import type { Choice } from '../../../../engine/frame.js';
import type { Action, Phase } from '../../../../engine/phase.js';
import type { PhaseName } from '../../schema.js';
import type { Battle } from '../battle/battle.js';
import { chanceToHitFoe, rangeToFoe, rangeToHero } from '../battle/odds.js';
import { REHEARSALS, rehearse } from '../battle/rehearsal.js';
import type { Quest } from '../quest.js';
import type { Ware } from '../wares.js';
import { span } from '../wording.js';
import { drinkChoice, supplyChoice } from './bag.js';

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
  constructor(private readonly quest: Quest) {}

  actions(): Action<PhaseName>[] {
    const { encounter, rulebook } = this.quest;
    return rulebook.tactics.map((id) => ({
      choice: choiceOf(encounter.battle, id),
      take: () => encounter.take(id),
    }));
  }
}

function choiceOf(battle: Battle, id: string): Choice {
  const { rulebook, hero, foe, move } = battle;
  switch (id) {
    case 'fight':
      return { id, label: 'Fight', hotkey: 'f', chance: chanceToHitFoe(battle), detail: blowOf(battle) };
    case 'run':
      return {
        id,
        label: 'Run',
        hotkey: 'r',
        chance: battle.chanceToEscape,
        detail: foe.priceOfRunning(rulebook),
      };
    case 'guard': {
      const detail = `take ${span(rangeToHero(battle, true))}${move.ifGuarded ? ', stagger it' : ''}`;
      return { id, label: 'Guard', hotkey: 'g', detail };
    }
    default: {
      const supply = rulebook.items.get(id);
      return supply.affects('blast') ? throwChoice(battle, supply) : drinkChoice(hero, supply);
    }
  }
}

function blowOf(battle: Battle): string {
  const { mustWindUp, blowsPerTurn } = battle.hero;
  if (mustWindUp) return 'winds up first';
  if (chanceToHitFoe(battle) === 0) return 'out of reach';
  const repeats = blowsPerTurn > 2 ? `, ${blowsPerTurn} times` : ', twice';
  return `deal ${span(rangeToFoe(battle))}${blowsPerTurn > 1 ? repeats : ''}`;
}

function throwChoice(battle: Battle, bomb: Ware): Choice {
  return battle.canThrow(bomb)
    ? supplyChoice(bomb, { detail: `kills it (${bomb.countOn(battle.hero)} left)` })
    : supplyChoice(bomb, { unavailable: battle.foe.immunityTo(bomb) ?? `You have no ${bomb.name}.` });
}
