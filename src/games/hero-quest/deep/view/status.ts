import { type Line, toned } from '../../../../engine/line.js';
import { capitalised, percent } from '../../../../engine/words.js';
import { healthBar } from '../../../../text/gauge.js';
import { clipped } from '../../../../text/width.js';
import { firstWord, purseOf, suppliesOf } from '../../classic/view/status.js';
import type { NightRulebook } from '../rules/rulebook.js';
import { HOUR } from '../rules/world/fire.js';
import type { NightView } from '../schema.js';

const MOST_PIPS = 8;

export function timeOf(minutes: number): string {
  return `${Math.floor(minutes / HOUR)}:${String(minutes % HOUR).padStart(2, '0')}`;
}

export function clockOf({ minutes }: NightView): string {
  return `Hour ${timeOf(minutes)}`;
}

export function growthOf({ content }: NightRulebook, { minutes }: NightView): string {
  return `boss strength +${Math.round(100 * Math.floor(minutes / HOUR) * content.night.growth.boss)}%`;
}

/** Hides are spent as they are, so it is the sum that matters. */
function fundsOf({ tale }: NightRulebook, { hero }: NightView): string {
  return `${hero.gold + hero.hides} to spend (${purseOf(tale, hero)})`;
}

function levelOf({ content }: NightRulebook, { hero: { level, experience } }: NightView): string {
  const next = content.hero.levels[level];
  return next === undefined ? `Level ${level}` : `Level ${level} (${experience}/${next})`;
}

/** What the hero has built up in this battle. */
export function tideOf({ content }: NightRulebook, { battle }: NightView): string[] {
  if (!battle) return [];
  const notes = [
    battle.fury > 0 && `+${battle.fury} damage this battle`,
    battle.edge > 0 && `next attack +${percent(battle.edge)}`,
    battle.isTired && `tired: blocks are ${percent(1 - content.night.tiredBlock)} weaker`,
  ];
  return notes.filter((note) => typeof note === 'string');
}

/** The four rows under the screen's map. */
export function statusPanel(rulebook: NightRulebook, view: NightView, width: number): Line[] {
  const { tale } = rulebook;
  const { hero } = view;
  const { focus, mostFocus } = hero;
  const pips =
    mostFocus > MOST_PIPS || focus > mostFocus ? '' : `${'●'.repeat(focus)}${'·'.repeat(mostFocus - focus)} `;
  const gauge = `${pips}${focus}/${mostFocus}`;
  const name = clipped(capitalised(tale.focus), 6).padEnd(7);
  return [
    ['Health ', ...healthBar(hero.health, hero.maxHealth, 12), ` ${hero.health}/${hero.maxHealth}`],
    [
      name,
      toned('magic', gauge),
      clipped(`  ${levelOf(rulebook, view)}`, width - name.length - gauge.length),
    ],
    [toned('treasure', clipped(fundsOf(rulebook, view), width))],
    clipped(
      `Bag ${hero.items.length}/${hero.capacity}  ${suppliesOf(rulebook, hero, firstWord).join(' ')}`,
      width,
    ),
  ];
}

/** The same in plain words, which serve both a transcript and a screen reader. */
export function statusLines(rulebook: NightRulebook, view: NightView): string[] {
  const { tale } = rulebook;
  const { hero } = view;
  return [
    `Health ${hero.health}/${hero.maxHealth}. ${capitalised(tale.focus)} ${hero.focus}/${hero.mostFocus}. ${levelOf(rulebook, view)}. ${clockOf(view)}, ${growthOf(rulebook, view)}.`,
    ...tideOf(rulebook, view).map((note) => `${capitalised(note)}.`),
    ...(view.battle
      ? []
      : [
          `Bag ${hero.items.length}/${hero.capacity}: ${suppliesOf(rulebook, hero).join(', ') || 'empty'}.`,
          `${fundsOf(rulebook, view)}.`,
        ]),
  ];
}
