import type { Choice } from '../../../engine/frame.js';
import { capitalised, withArticle } from '../../../engine/words.js';
import type { Step } from '../../steps.js';
import { type Battle, type BattleResult, type Report, TACTICS, type Tactic } from '../battle/battle.js';
import { isBoss } from '../battle/foes.js';
import { MOVE_TABLE } from '../battle/moves.js';
import { chanceToEscape, chanceToHitFoe, rangeToFoe, rangeToHero } from '../battle/odds.js';
import { meetBeast } from '../battle/summon.js';
import type { Confrontation, Quest } from '../quest.js';
import { Commentary } from '../story/commentary.js';
import { span } from '../story/phrases.js';
import { conclude } from './aftermath.js';
import { drinkChoice } from './bag.js';

export function startEncounter(quest: Quest): void {
  const { hero, tale, luck } = quest;
  const battle = meetBeast(hero, tale.foes, luck);
  const { kind, name } = battle.foe.breed;
  const warning = battle.foe.ambushes(hero) ? ' It is quicker than you!' : '';
  const text = `${capitalised(withArticle(name))} ${tale.foes[kind].entrance}${warning}`;
  quest.emit({ type: 'encounter', kind, text });
  const meeting: Confrontation = { name: 'battle', battle, lacked: [] };
  quest.phase = meeting;
  playTurn(quest, meeting, (report) => battle.open(luck, report));
}

export function battleActions(quest: Quest, meeting: Confrontation): Step[] {
  const { battle } = meeting;
  return TACTICS.map((tactic) => ({
    choice: choiceOf(quest, battle, tactic),
    take: () => playTurn(quest, meeting, (report) => battle.take(tactic, quest.luck, report)),
  }));
}

function playTurn(
  quest: Quest,
  meeting: Confrontation,
  turn: (report: Report) => BattleResult | undefined,
): void {
  const { foe } = meeting.battle;
  const isFresh = () => foe.health > foe.maxHealth / 2;
  const wasFresh = isFresh();
  const commentary = new Commentary(quest.tale, meeting.battle);
  const result = turn((fact) => quest.emit({ ...fact, text: commentary.on(fact) }));
  if (result) conclude(quest, meeting, result);
  else if (wasFresh && !isFresh() && isBoss(foe.breed.kind)) {
    quest.emit({ type: 'story', text: quest.tale.foes[foe.breed.kind].bloodied });
  }
}

function choiceOf(quest: Quest, battle: Battle, id: Tactic): Choice {
  switch (id) {
    case 'fight':
      return { id, label: 'Fight', hotkey: 'f', chance: chanceToHitFoe(battle), detail: blowOf(battle) };
    case 'bomb':
      return { id, label: quest.tale.items[id], hotkey: 'b', ...bombing(quest, battle) };
    case 'run': {
      const detail = battle.foe.recoversWhenLeft ? 'the foe recovers' : `no ${quest.tale.hide}s`;
      return { id, label: 'Run', hotkey: 'r', chance: chanceToEscape(battle), detail };
    }
    case 'potion':
    case 'super-potion':
      return drinkChoice(quest, id);
    case 'guard': {
      const stagger = MOVE_TABLE[battle.move].ifGuarded ? ', stagger it' : '';
      return { id, label: 'Guard', hotkey: 'g', detail: `take ${span(rangeToHero(battle, true))}${stagger}` };
    }
  }
}

function blowOf(battle: Battle): string {
  const { hero } = battle;
  if (hero.mustWindUp) return 'winds up first';
  if (chanceToHitFoe(battle) === 0) return 'out of reach';
  return `deal ${span(rangeToFoe(battle))}${hero.blowsPerTurn > 1 ? ', twice' : ''}`;
}

function bombing({ tale, hero }: Quest, battle: Battle): Pick<Choice, 'detail' | 'unavailable'> {
  const obstacle = battle.obstacleTo('bomb');
  if (obstacle === 'bombproof') return { unavailable: `${tale.items.bomb}s don't work on a boss.` };
  return obstacle
    ? { unavailable: `You have no ${tale.items.bomb}.` }
    : { detail: `kills it (${hero.count('bomb')} left)` };
}
