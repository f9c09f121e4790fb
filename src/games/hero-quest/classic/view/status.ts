import { type Line, toned } from '../../../../engine/line.js';
import { counted } from '../../../../engine/words.js';
import { healthBar } from '../../../../text/gauge.js';
import { clipped } from '../../../../text/width.js';
import type { Tale } from '../content/types.js';
import type { Rulebook } from '../rules/rulebook.js';
import { countOf } from '../rules/wares.js';
import type { HeroView, QuestView } from '../schema.js';

const whole = (name: string) => name;
export const firstWord = (name: string) => name.split(' ')[0] ?? name;
const lastWord = (name: string) => name.slice(name.lastIndexOf(' ') + 1);

/** The weapon, what covers each part or that it is bare, and other gear. A bag shows in the slots instead. */
function outfitOf({ items, content }: Rulebook, { weapon, gear }: HeroView, shorten = whole): string {
  const { bare } = content.hero;
  const worn = gear.map(items.get);
  const parts = Object.entries(bare).flatMap(([part, bareness]) => {
    const covering = worn.filter(({ row }) => row.covers === part);
    return covering.length > 0 ? covering.map(({ name }) => shorten(name)) : bareness;
  });
  const others = worn.filter((ware) => !Object.hasOwn(bare, ware.row.covers ?? '') && !ware.affects('slots'));
  return [items.get(weapon).name, ...parts, ...others.map(({ name }) => shorten(name))].join(', ');
}

export function suppliesOf({ supplies }: Rulebook, { items }: HeroView, shorten = whole): string[] {
  return supplies
    .filter(({ id }) => items.includes(id))
    .map(({ id, name }) => `${shorten(name)} ${countOf(items, id)}`);
}

function slotsOf({ items, capacity }: HeroView): string {
  return `${items.length}/${capacity}, ${Math.max(0, capacity - items.length)} free`;
}

export function purseOf(tale: Tale, { hides, gold }: HeroView): string {
  return `${counted(hides, tale.hide)}, ${gold} ${tale.gold}`;
}

/** The four rows under the screen's map. */
export function statusPanel(rulebook: Rulebook, { hero }: QuestView, width: number): Line[] {
  const { tale } = rulebook;
  const health = ` ${String(hero.health).padStart(3)}/${hero.maxHealth}`;
  return [
    ['Health ', ...healthBar(hero.health, hero.maxHealth, 13), health, `  Level ${hero.level}`],
    clipped(outfitOf(rulebook, hero, lastWord), width),
    [`Bag ${slotsOf(hero)}  `, toned('treasure', purseOf(tale, hero))],
    clipped(suppliesOf(rulebook, hero, firstWord).join('  '), width) || [toned('faint', 'No items')],
  ];
}

/** The same in plain words, which serve both a transcript and a screen reader. */
export function statusLines(rulebook: Rulebook, { hero }: QuestView): string[] {
  const { tale } = rulebook;
  return [
    `Health ${hero.health}/${hero.maxHealth}. Level ${hero.level}. ${outfitOf(rulebook, hero)}.`,
    `Items: ${suppliesOf(rulebook, hero).join(', ') || 'none'}.`,
    `Slots ${slotsOf(hero)}. ${purseOf(tale, hero)}.`,
  ];
}
