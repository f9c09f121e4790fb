import { capitalised } from '../../../../../engine/words.js';
import { onDrink } from '../../../shared/rules/wording.js';
import type { DeepBattleFact } from '../../schema.js';
import type { BattleAction } from '../rulebook.js';
import type { DeepQuestBattle } from './battle.js';
import type { DeepFoe } from './foes.js';

/** Puts a fact into words. It must be asked as the fact happens, while the foe's move is still the same. */
export function commentOn(
  battle: DeepQuestBattle,
  action: BattleAction,
  fact: DeepBattleFact,
  foe: DeepFoe,
): string {
  const { rulebook } = battle.hero;
  const {
    current: move,
    stats: { blows },
  } = foe.moves;
  const { tale } = rulebook;
  const { id, part } = foe.breed.kind;
  const { title } = battle.namesOf(foe);
  const subject = capitalised(title);
  switch (fact.type) {
    case 'attack':
      if (fact.by === 'hero')
        return fact.hit ? `You hit ${title} for ${fact.damage}.` : `You cannot reach ${title}.`;
      if (fact.damage === 0) return `${subject} does you no harm.`;
      return `${subject} hits you${blows > 1 ? ` ${blows} times` : ''} for ${fact.damage}${blows > 1 ? ' in all' : ''}.`;
    case 'harmed':
      return {
        burst:
          fact.damage > 0 ? `${subject} is blasted for ${fact.damage}.` : `${subject} shrugs off the blast.`,
        poison: foe.poison.narrate(subject, fact.damage),
        reflect: `You return ${fact.damage} to ${title}.`,
        thorns: `Striking it costs you ${fact.damage}.`,
      }[fact.cause];
    case 'used':
      return action.supply
        ? `You throw ${action.supply.named()}.`
        : (tale.flavour[action.id] ?? `${action.name}!`);
    case 'drank':
      return onDrink(rulebook, fact);
    case 'leeched':
      return `You regain ${fact.healed} health.`;
    case 'drained':
      return `You lose ${fact.amount} ${tale.focus}.`;
    case 'gained-gold':
      return `You gain ${fact.amount} ${tale.gold}.`;
    case 'lost-gold':
      return `You part with ${fact.amount} ${tale.gold}.`;
    case 'enraged':
      return foe.fury.narrate(subject, fact.amount);
    case 'ran':
      return fact.escaped ? 'You get away.' : 'You run, but are cut off.';
    case 'fed':
      return `${subject} regains ${fact.healed} health.`;
    case 'telegraph':
      return `${subject} ${tale.tells[move.id] ?? move.tell}.`;
    case 'stopped':
      return `You stop ${title} short!`;
    case 'felled':
      return `${subject} falls.`;
    case 'staged':
      return [part.bloodied, tale.turnings[id] ?? `${subject} changes its ways.`].filter(Boolean).join(' ');
    case 'joined':
      return `${capitalised(foe.indefiniteTitle)} joins in.`;
    case 'revived':
      return `${tale.revival} You have ${battle.hero.health} health.`;
    default:
      return 'You guard.';
  }
}
