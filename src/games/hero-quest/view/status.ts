import { type Line, toned } from '../../../engine/line.js';
import { counted } from '../../../engine/words.js';
import { healthBar } from '../../../ui/text/gauge.js';
import type { HeroQuestView, HeroView } from '../frame.js';
import { SUPPLIES } from '../ids.js';
import { countOf } from '../items.js';
import { TALES } from '../story/settings.js';
import type { Tale } from '../story/tale.js';

const whole = (name: string) => name;
const firstWord = (name: string) => name.split(' ')[0] ?? name;
const lastWord = (name: string) => name.slice(name.lastIndexOf(' ') + 1);

function outfitOf({ items }: Tale, { weapon, gear }: HeroView, shorten = whole): string {
  const armour = gear.includes('breastplate') ? shorten(items.breastplate) : 'no armour';
  const footwear = gear.includes('sandals') ? shorten(items.sandals) : 'bare feet';
  return `${items[weapon]}, ${armour}, ${footwear}`;
}

function suppliesOf(tale: Tale, { items }: HeroView, shorten = whole): string[] {
  return SUPPLIES.filter((item) => items.includes(item)).map(
    (item) => `${shorten(tale.items[item])} ${countOf(items, item)}`,
  );
}

function slotsOf({ items, capacity }: HeroView): string {
  return `${items.length}/${capacity}, ${capacity - items.length} free`;
}

function purseOf(tale: Tale, { hides, gold }: HeroView): string {
  return `${counted(hides, tale.hide)}, ${gold} ${tale.gold}`;
}

/** The four rows under the screen's map. */
export function statusPanel({ hero, setting }: HeroQuestView): Line[] {
  const tale = TALES[setting];
  const health = ` ${String(hero.health).padStart(3)}/${hero.maxHealth}`;
  return [
    ['Health ', ...healthBar(hero.health, hero.maxHealth, 13), health, `  Level ${hero.level}`],
    outfitOf(tale, hero, lastWord),
    [`Bag ${slotsOf(hero)}  `, toned('treasure', purseOf(tale, hero))],
    suppliesOf(tale, hero, firstWord).join('  ') || [toned('faint', 'No items')],
  ];
}

/** The same in plain words, which serve both a transcript and a screen reader. */
export function statusLines({ hero, setting }: HeroQuestView): string[] {
  const tale = TALES[setting];
  return [
    `Health ${hero.health}/${hero.maxHealth}. Level ${hero.level}. ${outfitOf(tale, hero)}.`,
    `Items: ${suppliesOf(tale, hero).join(', ') || 'none'}.`,
    `Slots ${slotsOf(hero)}. ${purseOf(tale, hero)}.`,
  ];
}
