import { type Line, plainText, toned } from '../../../../engine/line.js';
import type { Panel } from '../../../../engine/scene.js';
import { capitalised } from '../../../../engine/words.js';
import { healthBar } from '../../../../text/gauge.js';
import { clipped, widthOf } from '../../../../text/width.js';
import { bagPanel, entry, errand, errandsPanel, panel, placesPanel } from '../../shared/view/panels.js';
import { firstWord, purseOf, suppliesOf } from '../../shared/view/prose.js';
import { Momentum } from '../rules/battle/statuses.js';
import { DeepAdventurer } from '../rules/hero.js';
import type { DeepQuestRulebook } from '../rules/rulebook.js';
import { HOUR } from '../rules/world.js';
import type { DeepView } from '../schema.js';

const MOST_PIPS = 8;

export function timeOf(minutes: number): string {
  return `${Math.floor(minutes / HOUR)}:${String(minutes % HOUR).padStart(2, '0')}`;
}

export function clockOf({ minutes }: DeepView): string {
  return `Hour ${timeOf(minutes)}`;
}

export function growthOf({ content }: DeepQuestRulebook, { minutes }: DeepView): string {
  return `boss strength +${Math.round(100 * Math.floor(minutes / HOUR) * content.night.growth.boss)}%`;
}

/** Hides are spent as they are, so it is the sum that matters, and any damage that it adds. */
function fundsOf(hero: DeepAdventurer, view: DeepView): string {
  const note =
    hero.damagePerCoin > 0 ? `you deal ${hero.currentMight}` : purseOf(hero.rulebook.tale, view.hero);
  return `${hero.funds} to spend (${note})`;
}

/** Which form the hero is in, if the tale has two. */
function formOf({ form, isWounded, halfHealth }: DeepAdventurer): string[] {
  return form
    ? [`You are ${form.name} (${isWounded ? `${halfHealth} health or less` : `over ${halfHealth} health`})`]
    : [];
}

function levelOf({ content }: DeepQuestRulebook, { hero: { level, experience } }: DeepView): string {
  const next = content.hero.levels[level];
  return next === undefined ? `Level ${level}` : `Level ${level} (${experience}/${next})`;
}

/** What the hero has built up in this battle. */
export function momentumIn({ content }: DeepQuestRulebook, { battle }: DeepView): string[] {
  return battle ? new Momentum(battle.fury, battle.edge, battle.isTired).describe(content) : [];
}

/** The four rows under the screen's map. */
export function statusPanel(rulebook: DeepQuestRulebook, view: DeepView, width: number): Line[] {
  const { tale } = rulebook;
  const { hero } = view;
  const { focus, mostFocus } = hero;
  const pips =
    mostFocus > MOST_PIPS || focus > mostFocus ? '' : `${'●'.repeat(focus)}${'·'.repeat(mostFocus - focus)} `;
  const gauge = `${pips}${focus}/${mostFocus}`;
  const name = clipped(capitalised(tale.focus), 6).padEnd(7);
  const health = [
    'Health ',
    ...healthBar(hero.health, hero.maxHealth, 12),
    ` ${hero.health}/${hero.maxHealth}`,
  ];
  const adventurer = DeepAdventurer.seenIn(rulebook, view);
  const { form } = adventurer;
  return [
    [
      ...health,
      ...(form
        ? [toned('strong', clipped(`  ${capitalised(form.name)}`, width - widthOf(plainText(health))))]
        : []),
    ],
    [
      name,
      toned('magic', gauge),
      clipped(`  ${levelOf(rulebook, view)}`, width - name.length - gauge.length),
    ],
    [toned('treasure', clipped(fundsOf(adventurer, view), width))],
    clipped(
      `Bag ${hero.items.length}/${hero.capacity}  ${suppliesOf(rulebook, hero, firstWord).join(' ')}`,
      width,
    ),
  ];
}

/** The same in plain words, which serve both a transcript and a screen reader. */
export function statusLines(rulebook: DeepQuestRulebook, view: DeepView): string[] {
  const { tale } = rulebook;
  const { hero } = view;
  const adventurer = DeepAdventurer.seenIn(rulebook, view);
  return [
    `Health ${hero.health}/${hero.maxHealth}. ${capitalised(tale.focus)} ${hero.focus}/${hero.mostFocus}. ${levelOf(rulebook, view)}. ${clockOf(view)}, ${growthOf(rulebook, view)}.`,
    ...[...formOf(adventurer), ...momentumIn(rulebook, view)].map((note) => `${capitalised(note)}.`),
    ...(view.battle
      ? []
      : [
          `Bag ${hero.items.length}/${hero.capacity}: ${suppliesOf(rulebook, hero).join(', ') || 'empty'}.`,
          `${fundsOf(adventurer, view)}.`,
        ]),
  ];
}

const LIST_ROWS = 5;

export function panelsOf(hero: DeepAdventurer, view: DeepView, room: number): Panel[] {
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
      entry(weapon.name, `deals ${hero.currentMight}`),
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
