import type { Location } from '../../../../content/location.js';
import { idsWhere, warnOfUnused } from '../../../../content/shapes/common.js';
import {
  isEverOnSale,
  subjectsOfTales,
  warnOfUnusedItems,
  warnOfUnusedWords,
  withAllThatFollow,
} from '../../shared/content/unused.js';
import type { DeepContent } from './shape.js';

/** Warns of each new row that no game could show. Any calling or quirk can come up. */
export function warnOfUnusedContent(content: DeepContent, location: Location): void {
  if (location.isFaulty) return;
  warnOfUnusedFoes(content, location);
  warnOfUnusedGrowth(content, location);
  const { decisions, sites, night, items } = content;
  const asked = idsWhere(decisions, ({ asker }) => night.sites.length > 0 || !sites.includes(asker));
  warnOfUnused(
    content,
    'decisions',
    asked,
    'Its asker is a side site, and night.sites places none.',
    location,
  );
  const sold = idsWhere(items, (item) => {
    const isStocked = item.stocked?.[1] !== 0 && (item.kind !== 'gear' || night.store.gear > 0);
    return isStocked && isEverOnSale(content, item);
  });
  warnOfUnusedItems(content, [...sold, ...asked.flatMap((id) => decisions[id]?.gives ?? [])], location);
  warnOfUnusedWords(content.tales, subjectsOf(content), location);
}

function warnOfUnusedFoes(content: DeepContent, location: Location): void {
  const { foes, moves, bosses, bands } = content;
  const stagesOf = (id: string) => foes[id]?.stages ?? [];
  const leaders = [...bosses, ...bands.flatMap((band) => band.foes)];
  const met = withAllThatFollow(leaders, (id) => stagesOf(id).map(({ escort }) => escort));
  const advice =
    'Give it the hours in which it is met, such as "hours: [0, 3]", or list it in bands or bosses.';
  warnOfUnused(content, 'foes', met, advice, location);
  const dealt = met.flatMap(stagesOf).flatMap(({ deck }) => deck);
  const made = withAllThatFollow(dealt, (id) => [
    moves[id]?.next,
    moves[id]?.ifStopped,
    moves[id]?.ifGuarded,
  ]);
  warnOfUnused(content, 'moves', made, 'List it in a deck of a foe that appears.', location);
}

function warnOfUnusedGrowth(content: DeepContent, location: Location): void {
  const { callings, skills, perks, hero, bosses } = content;
  const topLevel = hero.levels.length;
  const taught = Object.values(callings).flatMap((calling) => calling.skills);
  const learnt = idsWhere(skills, ({ level }, id) => taught.includes(id) && level <= topLevel);
  const advice = `List it in the skills of a calling, with a level of ${topLevel} or less.`;
  warnOfUnused(content, 'skills', learnt, advice, location);
  // With two bosses, the tale's last is next from the start.
  const offered = idsWhere(
    perks,
    ({ isForTheRoad }) => topLevel > 1 && !(isForTheRoad && bosses.length === 2),
  );
  const why =
    topLevel > 1 ? 'Take out isForTheRoad, or add a boss.' : 'Perks come with levels, so add to hero.levels.';
  warnOfUnused(content, 'perks', offered, why, location);
}

function subjectsOf(content: DeepContent) {
  const { callings, skills, perks, quirks, moves, foes, sites } = content;
  const gifts = [callings, skills, perks].flatMap(Object.keys);
  return {
    ...subjectsOfTales(content),
    names: [...gifts, ...[quirks, moves].flatMap(Object.keys), ...sites],
    flavour: gifts,
    turnings: Object.keys(foes),
  };
}
