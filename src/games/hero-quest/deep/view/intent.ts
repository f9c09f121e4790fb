import { percent } from '../../../../engine/words.js';
import type { Opponent } from '../rules/battle/opponent.js';
import type { NightRulebook } from '../rules/rulebook.js';

/** The move and its damage, such as "slam 27" or "swarm 3 x 5". */
export function headlineOf({ move, blows, force }: Opponent): string {
  if (blows === 0) return `${move.name}, no attack`;
  return `${move.name} for ${blows > 1 ? `${blows} x ` : ''}${force}`;
}

/** All else that the move does and what answers it, read from the hooks that the rules will ask. */
export function notesOn({ tale, intents }: NightRulebook, opponent: Opponent): string[] {
  const { foe, move, poise, opening, blows } = opponent;
  const amount = foe.effects.apply.bind(foe.effects);
  const pierce = blows > 0 ? amount('pierce') : 0;
  const sequel = move.next && opponent.supposing(intents.get(move.next), () => headlineOf(opponent));
  return [
    amount('chance-to-be-hit', 1) === 0 && 'out of reach',
    pierce > 0 && (pierce >= 1 ? 'ignores blocks' : `ignores ${percent(pierce)} of a block`),
    opening !== 1 && `takes ${Number(opening.toFixed(2))}x damage`,
    amount('thorns') > 0 && `hitting it costs ${amount('thorns')}`,
    amount('feeding') > 0 && `heals ${amount('feeding')}`,
    amount('fury') > 0 && `gains ${amount('fury')} attack`,
    amount('drain') > 0 && `drains ${amount('drain')} ${tale.focus} unless blocked`,
    poise > 0 && `${poise} damage stops it`,
    move.ifGuarded !== undefined && 'a block staggers it',
    sequel && `then ${sequel}`,
  ].filter((note) => typeof note === 'string');
}

/** What is so of the foe whatever its move. */
export function conditionOf({ armour, poison, stage, stages, turningPoint }: Opponent): string[] {
  return [
    armour > 0 && `armour ${armour}`,
    poison > 0 && `poison ${poison}`,
    stage < stages.length && `changes at ${turningPoint}`,
  ].filter((note) => typeof note === 'string');
}
