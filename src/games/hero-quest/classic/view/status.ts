import { type Line, toned } from '../../../../engine/line.js';
import type { Panel } from '../../../../engine/scene.js';
import { healthBar } from '../../../../text/gauge.js';
import { clipped } from '../../../../text/width.js';
import { bossIn } from '../../shared/rules/places.js';
import { countOf } from '../../shared/rules/wares.js';
import { span } from '../../shared/rules/wording.js';
import type { HeroView, QuestView } from '../../shared/schema.js';
import { bagPanel, entry, errand, errandsPanel, panel, placesPanel } from '../../shared/view/panels.js';
import { firstWord, purseOf, suppliesOf, whole } from '../../shared/view/prose.js';
import type { ClassicAdventurer } from '../rules/hero.js';
import type { ClassicQuestRulebook } from '../rules/rulebook.js';

const lastWord = (name: string) => name.slice(name.lastIndexOf(' ') + 1);

/** The weapon, what covers each part or that it is bare, and other gear. A bag shows in the slots instead. */
function outfitOf(
  { items, content }: ClassicQuestRulebook,
  { weapon, gear }: HeroView,
  shorten = whole,
): string {
  const { bare } = content.hero;
  const worn = gear.map(items.get);
  const parts = Object.entries(bare).flatMap(([part, bareness]) => {
    const covering = worn.filter(({ row }) => row.covers === part);
    return covering.length > 0 ? covering.map(({ name }) => shorten(name)) : bareness;
  });
  const others = worn.filter((ware) => !Object.hasOwn(bare, ware.row.covers ?? '') && !ware.affects('slots'));
  return [items.get(weapon).name, ...parts, ...others.map(({ name }) => shorten(name))].join(', ');
}

function slotsOf({ items, capacity }: HeroView): string {
  return `${items.length}/${capacity}, ${Math.max(0, capacity - items.length)} free`;
}

/** The four rows under the screen's map. */
export function statusPanel(rulebook: ClassicQuestRulebook, { hero }: QuestView, width: number): Line[] {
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
export function statusLines(rulebook: ClassicQuestRulebook, { hero }: QuestView): string[] {
  const { tale } = rulebook;
  return [
    `Health ${hero.health}/${hero.maxHealth}. Level ${hero.level}. ${outfitOf(rulebook, hero)}.`,
    `Items: ${suppliesOf(rulebook, hero).join(', ') || 'none'}.`,
    `Slots ${slotsOf(hero)}. ${purseOf(tale, hero)}.`,
  ];
}

export function panelsOf(hero: ClassicAdventurer, view: QuestView): Panel[] {
  const { rulebook, weapon, gear } = hero;
  const boss = bossIn(view);
  const kit = boss ? rulebook.foes.get(boss.id).kit : [];
  const shopping = [...new Set(kit)].map((ware) => {
    const [held, wanted] = [ware.countOn(hero), countOf(kit, ware)];
    return errand(ware.name, held >= wanted, wanted > 1 ? `${held} of ${wanted}` : '');
  });
  const force = span({ low: hero.forceOf(weapon.dice.low), high: hero.forceOf(weapon.dice.high) });
  return [
    errandsPanel(hero, view, shopping),
    bagPanel(hero),
    panel('Gear', 4, [entry(weapon.name, `hits ${force}`), ...gear.map(({ name }) => name)]),
    placesPanel(view),
  ];
}
