import { tryOut } from '../../../../engine/undo.js';
import { percent } from '../../../../engine/words.js';
import { HOOKS } from '../content/hooks.js';
import type { DeepQuestBattle } from '../rules/battle/battle.js';
import type { DeepFoe } from '../rules/battle/foes.js';
import type { DeepMove } from '../rules/rulebook.js';
import { describeCondition } from '../rules/wording.js';

/** The move and what it would do to this hero unblocked, such as "slam for 27" or "swarm for 3 x 5". */
export function headlineOf(battle: DeepQuestBattle, foe: DeepFoe, wound = battle.woundFrom(foe)): string {
  const { current, stats } = foe.moves;
  return stats.blows === 0 ? `${current.name}, no attack` : `${current.name} for ${blowsOf(foe, wound)}`;
}

function blowsOf({ moves }: DeepFoe, wound: number): string {
  const { blows } = moves.stats;
  return blows > 1 ? `${blows} x ${wound}` : `${wound}`;
}

/** All else that the move does and what answers it, read from the same figures as the rules use. */
export function notesOn(battle: DeepQuestBattle, foe: DeepFoe): string[] {
  const { tale, moves } = battle.hero.rulebook;
  const { ifGuarded, next } = foe.moves.current;
  const { poise, stats } = foe.moves;
  const { blows, thorns, feeding, fury, drain, theft, soothe } = stats;
  const piercing = piercingOf(foe);
  return [
    battle.hero.chanceToHit(foe) === 0 && 'out of reach',
    // A block still prevents a theft or a drain, and still staggers.
    piercing && `damage ${piercing}`,
    ...exposureOf(foe),
    thorns > 0 && `hitting it costs ${thorns}`,
    feeding > 0 && `heals ${feeding}`,
    fury > 0 && `gains ${fury} attack`,
    blows > 0 && drain > 0 && `an unblocked hit drains ${drain} ${tale.focus}`,
    blows > 0 && theft > 0 && `an unblocked hit steals ${theft} ${tale.gold}`,
    soothe > 0 && `heals YOU ${soothe} unless blocked`,
    poise > 0 && `deal ${poise} first to stop it`,
    blows > 0 && ifGuarded !== undefined && 'a block staggers it',
    ...(next ? warningOf(battle, foe, moves.get(next)) : []),
  ].filter((note) => typeof note === 'string');
}

/** How much it suffers from what the hero does, apart from armour. */
function exposureOf({ moves }: DeepFoe): string[] {
  const { opening, damageCap, ward } = moves.stats;
  const times = Number(opening.toFixed(2));
  if (damageCap === undefined) return times === 1 ? [] : [`takes ${times}x damage`];
  const cap = `takes at most ${damageCap} a blow`;
  if (opening > 0) return times === 1 ? [cap] : [cap, `takes ${times}x from blasts`];
  // A full ward is already in its status.
  return [cap, ...(ward < 1 ? ['blast-proof'] : []), 'ignores returned blows'];
}

function piercingOf({ moves }: DeepFoe): string | false {
  const { blows, pierce } = moves.stats;
  return (
    blows > 0 && pierce > 0 && (pierce === 1 ? 'ignores blocks' : `ignores ${percent(pierce)} of a block`)
  );
}

/** A move that is one turn off, with what must be known now to be ready for it. */
function warningOf(battle: DeepQuestBattle, foe: DeepFoe, next: DeepMove): (string | false)[] {
  const { rulebook, isWounded } = battle.hero;
  const woundWhen = (wounded: boolean) =>
    battle.woundFrom(foe, { 'first-turn': false, wounded, healthy: !wounded });
  return tryOut(battle, () => {
    foe.fury.tick(foe.moves.stats.fury);
    return foe.moves.supposing(next, () => {
      const { poise, stats } = foe.moves;
      const piercing = piercingOf(foe);
      // This turn may take the hero across half health.
      const [wound, otherWound] = [woundWhen(isWounded), woundWhen(!isWounded)];
      const otherwise = describeCondition(rulebook, isWounded ? 'healthy' : 'wounded');
      return [
        `then ${headlineOf(battle, foe, wound)}`,
        stats.blows > 0 && otherWound !== wound && `or ${blowsOf(foe, otherWound)} ${otherwise}`,
        piercing && `which ${piercing}`,
        poise > 0 && `unless dealt ${poise} on that turn`,
      ];
    });
  });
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
