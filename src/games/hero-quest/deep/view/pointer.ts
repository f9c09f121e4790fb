import { forecast } from '../rules/battle/forecast.js';
import type { Melee } from '../rules/battle/melee.js';
import type { Opponent } from '../rules/battle/opponent.js';

/** Fight, unless that would be fatal or futile. */
export function inMelee(melee: Melee): string {
  const { fight, guard, run } = melee.hero.rulebook;
  const reaches = ({ foe }: Opponent) => melee.hero.chanceToHit(foe) > 0;
  if (!reaches(melee.target) && melee.otherTarget && reaches(melee.otherTarget)) return 'target';
  const sensible = [fight, guard, ...melee.deeds].find((deed) => {
    if (!melee.allows(deed) || forecast(melee, deed).isFatal) return false;
    return deed !== fight || reaches(melee.target);
  });
  return (sensible ?? (melee.allows(run) ? run : fight)).id;
}
