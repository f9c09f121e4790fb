import { percent } from '../../../../engine/words.js';
import type { Melee } from '../rules/battle/melee.js';
import type { Opponent } from '../rules/battle/opponent.js';

/** The move and what it would do to this hero unblocked, such as "slam for 27" or "swarm for 3 x 5". */
export function headlineOf(melee: Melee, opponent: Opponent): string {
  const { move, blows } = opponent;
  if (blows === 0) return `${move.name}, no attack`;
  return `${move.name} for ${blows > 1 ? `${blows} x ` : ''}${melee.woundFrom(opponent)}`;
}

/** All else that the move does and what answers it, read from the hooks that the rules will ask. */
export function notesOn(melee: Melee, opponent: Opponent): string[] {
  const { tale, nightMoves } = melee.hero.rulebook;
  const { foe, move, poise, opening } = opponent;
  const amount = foe.effects.apply.bind(foe.effects);
  return [
    amount('chance-to-be-hit', 1) === 0 && 'out of reach',
    piercingOf(opponent),
    opening !== 1 && `takes ${Number(opening.toFixed(2))}x damage`,
    amount('thorns') > 0 && `hitting it costs ${amount('thorns')}`,
    amount('feeding') > 0 && `heals ${amount('feeding')}`,
    amount('fury') > 0 && `gains ${amount('fury')} attack`,
    amount('drain') > 0 && `drains ${amount('drain')} ${tale.focus} unless blocked`,
    poise > 0 && `${poise} damage stops it`,
    move.ifGuarded !== undefined && 'a block staggers it',
    ...(move.next ? opponent.supposing(nightMoves.get(move.next), () => warningOf(melee, opponent)) : []),
  ].filter((note) => typeof note === 'string');
}

function piercingOf({ foe, blows }: Opponent): string | false {
  const pierce = blows > 0 ? foe.effects.apply('pierce') : 0;
  return pierce > 0 && (pierce >= 1 ? 'ignores blocks' : `ignores ${percent(pierce)} of a block`);
}

/** A move that is one turn off, with what must be known now to be ready for it. */
function warningOf(melee: Melee, opponent: Opponent): (string | false)[] {
  const { poise } = opponent;
  const piercing = piercingOf(opponent);
  return [
    `then ${headlineOf(melee, opponent)}`,
    piercing && `which ${piercing}`,
    poise > 0 && `unless dealt ${poise} on that turn`,
  ];
}

/** What is so of the foe whatever its move. */
export function conditionOf({ foe, armour, ward, poison, stage, stages, turningPoint }: Opponent): string[] {
  return [
    armour > 0 && `armour ${armour}`,
    foe.effects.apply('chance-to-run', 1) === 0 && 'no escape',
    ward > 0 && (ward >= 1 ? 'blast-proof' : `blasts -${percent(ward)}`),
    poison > 0 && `poison ${poison}`,
    stage < stages.length &&
      `${stages[stage]?.escort && !foe.isDecisive ? 'calls help' : 'changes'} at ${turningPoint}`,
  ].filter((note) => typeof note === 'string');
}
