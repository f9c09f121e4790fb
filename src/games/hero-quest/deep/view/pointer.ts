import { adviseInBattle } from '../advice/combat.js';
import { forecast } from '../rules/battle/forecast.js';
import type { Melee } from '../rules/battle/melee.js';
import type { Opponent } from '../rules/battle/opponent.js';
import type { HeroDeed } from '../rules/rulebook.js';

/** A row is far better if it gains this much more: in damage dealt, and in health kept. */
const FAR = 15;
/** What a point of focus that is earned adds to that. */
const FOCUS = 3;
/** The share of full health at which it is time to think of potions, and of running. */
const PERIL = 1 / 3;

/** Fight, or in peril what the hint would do, unless that is fatal, futile or far worse than another row. */
export function inMelee(melee: Melee): string {
  const { hero, otherTarget } = melee;
  const { fight, guard, run } = hero.rulebook;
  const reaches = ({ foe }: Opponent) => hero.chanceToHit(foe) > 0;
  const mustTurn = !reaches(melee.target) && otherTarget && reaches(otherTarget);
  const usual = isInPeril(melee) ? adviseInBattle(melee).choice : mustTurn ? 'target' : fight.id;
  const rows = [fight, guard, ...hero.skills];
  const isSafe = (deed: HeroDeed) =>
    melee.allows(deed) && ((deed === run && melee.chanceToEscape === 1) || !forecast(melee, deed).isFatal);
  // No figure on the menu says when to run, or to use what is in the bag.
  const others = melee.deeds.filter((deed) => !rows.includes(deed));
  if (usual === 'target' || others.some((deed) => deed.id === usual && isSafe(deed))) return usual;
  const toKill = melee.standing.reduce((sum, { foe }) => sum + foe.health, 0);
  const safe = rows
    .filter((deed) => melee.allows(deed) && (deed !== fight || reaches(melee.target)))
    .flatMap((deed) => {
      const { dealt, healed, taken, focus, isFatal } = forecast(melee, deed);
      return isFatal
        ? []
        : [{ id: deed.id, gain: Math.min(dealt, toKill) + healed - taken + FOCUS * Math.max(0, focus) }];
    });
  const [best] = safe.toSorted((a, b) => b.gain - a.gain);
  if (!best) {
    const rescue = others.find(isSafe) ?? rows.find(isSafe);
    return rescue?.id ?? (melee.allows(run) && hero.spareLives === 0 ? run.id : usual);
  }
  const plain = safe.find(({ id }) => id === usual) ?? safe[0];
  return plain && best.gain - plain.gain < FAR ? plain.id : best.id;
}

/** It owes nothing to the target, or Enter could turn from one foe to another for ever. */
function isInPeril({ hero, standing }: Melee): boolean {
  const coming = standing.reduce((sum, { blows, force }) => sum + blows * hero.damageFrom(force), 0);
  return hero.health - coming <= PERIL * hero.maxHealth;
}
