import { percent } from '../../../../engine/words.js';
import { HOOKS } from '../content/hooks.js';
import type { DeepQuestBattle } from '../rules/battle/battle.js';
import type { DeepFoe } from '../rules/battle/foes.js';

/** The move and what it would do to this hero unblocked, such as "slam for 27" or "swarm for 3 x 5". */
export function headlineOf(battle: DeepQuestBattle, foe: DeepFoe): string {
  const { name } = foe.moves.current;
  const { blows } = foe.moves.stats;
  if (blows === 0) return `${name}, no attack`;
  return `${name} for ${blows > 1 ? `${blows} x ` : ''}${battle.woundFrom(foe)}`;
}

/** All else that the move does and what answers it, read from the same figures as the rules use. */
export function notesOn(battle: DeepQuestBattle, foe: DeepFoe): string[] {
  const { tale, moves } = battle.hero.rulebook;
  const { ifGuarded, next } = foe.moves.current;
  const { poise, stats } = foe.moves;
  const { blows, opening, thorns, feeding, fury, drain, theft, soothe } = stats;
  return [
    battle.hero.chanceToHit(foe) === 0 && 'out of reach',
    piercingOf(foe),
    opening !== 1 && `takes ${Number(opening.toFixed(2))}x damage`,
    thorns > 0 && `hitting it costs ${thorns}`,
    feeding > 0 && `heals ${feeding}`,
    fury > 0 && `gains ${fury} attack`,
    blows > 0 && drain > 0 && `drains ${drain} ${tale.focus} unless blocked`,
    blows > 0 && theft > 0 && `steals ${theft} ${tale.gold} unless blocked`,
    soothe > 0 && `heals YOU ${soothe} unless blocked`,
    poise > 0 && `deal ${poise} first to stop it`,
    ifGuarded !== undefined && 'a block staggers it',
    ...(next ? foe.moves.supposing(moves.get(next), () => warningOf(battle, foe)) : []),
  ].filter((note) => typeof note === 'string');
}

function piercingOf({ moves }: DeepFoe): string | false {
  const { blows, pierce } = moves.stats;
  return (
    blows > 0 && pierce > 0 && (pierce === 1 ? 'ignores blocks' : `ignores ${percent(pierce)} of a block`)
  );
}

/** A move that is one turn off, with what must be known now to be ready for it. */
function warningOf(battle: DeepQuestBattle, foe: DeepFoe): (string | false)[] {
  const { poise } = foe.moves;
  const piercing = piercingOf(foe);
  return [
    `then ${headlineOf(battle, foe)}`,
    piercing && `which ${piercing}`,
    poise > 0 && `unless dealt ${poise} on that turn`,
  ];
}

/** What is so of the foe whatever its move. */
export function statusOf(foe: DeepFoe): string[] {
  const { armour, ward } = foe.moves.stats;
  const { turningPoint } = foe.moves;
  return [
    armour > 0 && `armour ${armour}`,
    HOOKS.read('chance-to-run', foe.effects, 1) === 0 && 'no escape',
    ward > 0 && (ward === 1 ? 'blast-proof' : `blasts -${percent(ward)}`),
    ...foe.poison.describe(),
    turningPoint !== undefined && `${foe.describeNextStage()} at ${turningPoint}`,
  ].filter((note) => typeof note === 'string');
}
