import type { Direction } from '../../engine/grid.js';
import { capitalised, withArticle } from '../../engine/words.js';
import { CATCHES_TO_EVOLVE, isFriendly, nameOf, SKELETOR } from './content.js';
import { type Champion, type Combatant, type Denizen, statsOf } from './creatures.js';
import { catches, powerOf, wounds } from './formulas.js';
import type { BattleRound, DungeonEvent, EvolvedMonster, FriendlyMonster } from './frame.js';
import { monsterText, oddsText, pluralOf, statsText } from './wording.js';

export function woke(name: string): DungeonEvent {
  const text =
    `${name} wakes in the dark. Skeletor guards the one exit, in the right wall, ` +
    'and only a monster evolved from five of a kind can fight him.';
  return { type: 'woke', text };
}

export function moved(direction: Direction, isNew: boolean): DungeonEvent {
  return { type: 'moved', direction, isNew, text: `You step ${direction}.` };
}

export function warning(isNew: boolean): DungeonEvent {
  const text = isNew
    ? 'Bones rattle, very close: Skeletor is next to you! You mark the exit behind him on your map.'
    : 'Bones rattle: Skeletor is next to you.';
  return { type: 'warning', isNew, text };
}

export function met(monster: Denizen): DungeonEvent {
  return { type: 'met', kind: monster.breed.kind, isNew: !monster.isKnown, text: meetingText(monster) };
}

function meetingText(monster: Denizen): string {
  if (monster.title === monster.name) return `${monsterText(SKELETOR)} bars the way out.`;
  const stats = statsOf(monster);
  if (!isFriendly(stats)) return `${capitalised(withArticle(monsterText(stats)))} attacks!`;
  return monster.isKnown
    ? `The ${monsterText(stats)} is still here.`
    : `You meet a friendly ${monsterText(stats)}.`;
}

export function thrownBack(): DungeonEvent {
  const text = 'You have no evolved monster. He laughs, and throws you back to where you woke.';
  return { type: 'thrown-back', text };
}

export function rolled(value: number, monster: FriendlyMonster): DungeonEvent {
  const verdict = catches(value, monster) ? 'enough' : 'too low';
  return { type: 'rolled', value, text: `You roll ${value} against skill ${monster.skill}: ${verdict}.` };
}

export function caught({ kind }: FriendlyMonster, count: number): DungeonEvent {
  return { type: 'caught', kind, text: `You catch the ${nameOf(kind)}: ${count} of ${CATCHES_TO_EVOLVE}.` };
}

export function fled({ kind }: FriendlyMonster): DungeonEvent {
  return { type: 'fled', kind, text: `The ${nameOf(kind)} flees for good.` };
}

export function left({ kind }: FriendlyMonster): DungeonEvent {
  return { type: 'left', kind, text: `You leave the ${nameOf(kind)}. It will wait here.` };
}

export function evolved(monster: EvolvedMonster, replaced: Champion | undefined): DungeonEvent {
  const text =
    `Your five ${pluralOf(monster.kind)} evolve into one: ${statsText(monster)}. ` +
    `Its chance against Skeletor is ${oddsText(monster)}.` +
    (replaced ? ` It replaces ${replaced.title}.` : '');
  return { type: 'evolved', kind: monster.kind, text };
}

export function round(played: BattleRound, fighter: Combatant, foe: Denizen): DungeonEvent {
  const { die, foeDie, total, foeTotal, health, foeHealth } = played;
  const sums = `${die} + ${fighter.power} = ${total} against ${foeDie} + ${powerOf(foe.breed)} = ${foeTotal}`;
  let result = 'a tie';
  if (wounds(total, foeTotal)) result = `${foe.title} down to ${foeHealth}`;
  if (wounds(foeTotal, total)) result = `${fighter.title} down to ${health}`;
  return { type: 'round', ...played, text: `${sums}: ${result}.` };
}

export function battleEnded(fighter: Combatant, foe: Denizen): DungeonEvent {
  const { kind } = foe.breed;
  return !fighter.isDefeated
    ? { type: 'victory', kind, text: `${capitalised(fighter.title)} beat ${foe.title}!` }
    : {
        type: 'defeat',
        kind,
        text: `${capitalised(foe.title)} beat ${fighter.title}. The dungeon keeps you.`,
      };
}

export function escaped(name: string): DungeonEvent {
  return { type: 'escaped', text: `The bones clatter to the floor, and ${name} walks out into daylight.` };
}

export function stranded(): DungeonEvent {
  const text =
    'Too few friendly monsters are left to make five of any kind. ' +
    'With no evolved monster, there is no way past Skeletor.';
  return { type: 'stranded', text };
}
