import { adviseInBattle } from '../advice/combat.js';
import type { DeepQuestBattle } from '../rules/battle/battle.js';
import { type DeepFoe, greatestForceOf } from '../rules/battle/foes.js';
import { forecast } from '../rules/battle/forecast.js';
import type { BattleAction } from '../rules/rulebook.js';

/** A row is far better if it gains this much more: in damage dealt, and in health kept. */
const FAR = 15;
/** What a point of focus that is earned adds to that. */
const FOCUS = 3;
/** The share of full health at which it is time to think of potions, and of running. */
const PERIL = 1 / 3;

/** Fight, or in peril what the hint would do, unless that is fatal, futile or far worse than another row. */
export function pointerInBattle(battle: DeepQuestBattle): string {
  const { hero, otherTarget } = battle;
  const { fight, guard, run } = hero.rulebook;
  const reaches = (foe: DeepFoe) => hero.chanceToHit(foe) > 0;
  const mustTurn = !reaches(battle.target) && otherTarget && reaches(otherTarget);
  const usual = isInPeril(battle) ? adviseInBattle(battle).choice : mustTurn ? 'target' : fight.id;
  const rows = [fight, guard, ...hero.skills];
  const isSafe = (action: BattleAction) =>
    battle.allows(action) &&
    ((action === run && battle.chanceToEscape === 1) || !forecast(battle, action).isFatal);
  // No figure on the menu says when to run, or to use what is in the bag.
  const others = battle.actions.filter((action) => !rows.includes(action));
  if (usual === 'target' || others.some((action) => action.id === usual && isSafe(action))) return usual;
  const toKill = battle.standing.reduce((sum, { health }) => sum + health, 0);
  const safe = rows
    .filter((action) => battle.allows(action) && (action !== fight || reaches(battle.target)))
    .flatMap((action) => {
      const { dealt, healed, taken, focus, isFatal } = forecast(battle, action);
      return isFatal
        ? []
        : [{ id: action.id, gain: Math.min(dealt, toKill) + healed - taken + FOCUS * Math.max(0, focus) }];
    });
  const [best] = safe.toSorted((a, b) => b.gain - a.gain);
  if (!best) {
    const rescue = others.find(isSafe) ?? rows.find(isSafe);
    return rescue?.id ?? (battle.allows(run) && hero.spareLives === 0 ? run.id : usual);
  }
  const plain = safe.find(({ id }) => id === usual) ?? safe[0];
  return plain && best.gain - plain.gain < FAR ? plain.id : best.id;
}

/** It owes nothing to the target, or Enter could turn from one foe to another for ever. */
function isInPeril({ hero, standing }: DeepQuestBattle): boolean {
  const coming = standing.reduce(
    (sum, foe) => sum + foe.moves.stats.blows * hero.damageFrom(greatestForceOf(foe)),
    0,
  );
  return hero.health - coming <= PERIL * hero.maxHealth;
}
