import { listed } from '../../../../../engine/words.js';
import type { HeroDeed } from '../rulebook.js';
import { signed } from '../wording.js';
import type { Forecast } from './forecast.js';
import type { Melee } from './melee.js';

export function tollOf({ isFatal, isFinal, taken }: Forecast): string {
  if (isFinal) return 'DIE';
  return isFatal ? '-1 life' : `take ${taken}`;
}

/**
 * "deal 22, take 9 (-3)", where the bracket is the change in focus. A narrow menu shows only what comes
 * before the first semicolon, so the deed's own work goes there, and what poison does meanwhile after.
 */
export function gistOf(melee: Melee, deed: HeroDeed, seen: Forecast): string {
  const { hero, target } = melee;
  const { healed, killed, focus, isFatal, isFinal } = seen;
  const [harm, ...particulars] = harmOf(melee, seen);
  const help = healed > 0 && `heal ${healed}`;
  const misses = killed.length === 0 && hero.strikesWith(deed) && hero.chanceToHit(target.foe) === 0;
  // Healing leads where it is the point, or where the turn would look fatal without it.
  const isHelpFirst = deed.supply?.healing || (seen.taken >= hero.health && !isFatal);
  const [first, ...rest] = (
    isHelpFirst ? [help, misses && 'miss', harm] : [misses && 'miss', harm, help]
  ).filter(Boolean);
  const turn = [first, tollOf(seen)].filter(Boolean).join(', ');
  const price = isFatal && !isFinal ? [`uses up ${hero.rulebook.spareLivesNamed(1)}`] : [];
  const headline = focus === 0 ? turn : `${turn} (${signed(focus)})`;
  return [headline, ...rest, ...particulars, ...price].join('; ');
}

/** The harm in a word or two, and then what that leaves unsaid of who suffers it. */
function harmOf(melee: Melee, { dealt, killed, wounded }: Forecast): string[] {
  const { standing, leader, target } = melee;
  const wounds = [...wounded].map(([opponent, damage]) => `${damage} to ${melee.called(opponent).title}`);
  if (killed.length === 0) {
    if (dealt === 0) return [];
    return wounded.size === 1 && wounded.has(target) ? [`deal ${dealt}`] : [`deal ${dealt}`, listed(wounds)];
  }
  if (killed.length === standing.length) return [killed.length > 1 ? 'kill all' : 'kill'];
  const called = killed.map((opponent) => melee.called(opponent));
  const toLeader = melee.isDuel && wounded.get(leader);
  if (toLeader) return [`deal ${toLeader}+kill`, `kill ${listed(called.map(({ title }) => title))}`];
  const kill = `kill ${called.map(({ tag }) => tag).join('+')}`;
  return wounds.length > 0 ? [kill, `deal ${listed(wounds)}`] : [kill];
}
