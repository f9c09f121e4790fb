import type { Panel } from '../../../../engine/scene.js';
import { capitalised } from '../../../../engine/words.js';
import { bagPanel, entry, errand, errandsPanel, panel, placesPanel } from '../../classic/view/panels.js';
import type { NightAdventurer } from '../rules/hero.js';
import type { NightView } from '../schema.js';
import { timeOf } from './status.js';

const LIST_ROWS = 5;

export function panelsOf(hero: NightAdventurer, view: NightView, room: number): Panel[] {
  const { calling, weapon, rulebook } = hero;
  const sites = view.sites
    .toSorted((a, b) => a.burnsAt - b.burnsAt)
    .map(({ name, burnsAt }) => errand(capitalised(name), false, `by ${timeOf(burnsAt)}`));
  const skills = (calling?.skills ?? []).map(({ name, level, cost }) =>
    level > hero.level
      ? entry(name, `at level ${level}`, 'faint')
      : entry(name, `${cost} ${rulebook.tale.focus}`),
  );
  return [
    errandsPanel(hero, view, sites, room),
    bagPanel(hero),
    panel(calling?.name ?? 'Calling', 4, skills),
    panel('Perks', LIST_ROWS, namesIn(LIST_ROWS, hero.perks)),
    panel('Gear', LIST_ROWS, [
      entry(weapon.name, `deals ${hero.might}`),
      ...namesIn(LIST_ROWS - 1, hero.gear),
    ]),
    placesPanel(
      view,
      view.sites.map((site) => ({ ...site, name: `! ${capitalised(site.name)}` })),
    ),
  ];
}

/** One to a row for as long as they fit, and after that run together. */
function namesIn(rows: number, things: readonly { name: string }[]): string[] {
  const names = things.map(({ name }) => name);
  return names.length > rows ? [names.join(', ')] : names;
}
