import { capitalised } from '../../../../../engine/words.js';
import { onDrink } from '../../../rules/battle/commentary.js';
import type { MeleeFact } from '../../schema.js';
import type { Deed, NightRulebook } from '../rulebook.js';
import type { Opponent } from './opponent.js';

/** Puts a fact into words. It must be asked as the fact happens, while the foe's move is still the same. */
export function commentOn(
  rulebook: NightRulebook,
  deed: Deed,
  fact: MeleeFact,
  { foe, move, blows }: Opponent,
): string {
  const { tale } = rulebook;
  const { id, part } = foe.breed.kind;
  const title = capitalised(foe.title);
  switch (fact.type) {
    case 'attack':
      if (fact.by === 'hero')
        return fact.hit ? `You hit ${foe.title} for ${fact.damage}.` : `You cannot reach ${foe.title}.`;
      if (fact.damage === 0) return `${title} does you no harm.`;
      return `${title} hits you${blows > 1 ? ` ${blows} times` : ''} for ${fact.damage}${blows > 1 ? ' in all' : ''}.`;
    case 'harmed':
      return {
        burst: `${title} is blasted for ${fact.damage}.`,
        poison: `${title} loses ${fact.damage} to poison.`,
        reflect: `You return ${fact.damage} to ${foe.title}.`,
        thorns: `Striking it costs you ${fact.damage}.`,
      }[fact.cause];
    case 'used':
      return deed.supply ? `You throw ${deed.supply.named()}.` : (tale.flavour[deed.id] ?? `${deed.name}!`);
    case 'drank':
      return onDrink(rulebook, fact);
    case 'leeched':
      return `You regain ${fact.healed} health.`;
    case 'drained':
      return `You lose ${fact.amount} ${tale.focus}.`;
    case 'enraged':
      return `${title} gains ${fact.amount} attack.`;
    case 'ran':
      return fact.escaped ? `You get away from ${foe.title}.` : 'You run, but are cut off.';
    case 'fed':
      return `${title} regains ${fact.healed} health.`;
    case 'telegraph':
      return `${title} ${tale.tells[move.id] ?? move.tell}.`;
    case 'stopped':
      return `You stop ${foe.title} short!`;
    case 'felled':
      return `${title} falls.`;
    case 'staged':
      return [part.bloodied, tale.turnings[id] ?? `${title} changes its ways.`].filter(Boolean).join(' ');
    case 'joined':
      return `${capitalised(foe.indefiniteTitle)} joins in.`;
    case 'revived':
      return tale.revival;
    default:
      return 'You guard.';
  }
}
