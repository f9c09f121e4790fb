import { ITEM_BASICS } from '../../shared/content/defaults.js';
import type { DeepContent, DeepItemRow } from './shape.js';

/** An item that the classic rules have too, with these figures. */
function reworked(id: keyof typeof ITEM_BASICS, figures: Omit<DeepItemRow, 'name' | 'kind'>): DeepItemRow {
  return { ...ITEM_BASICS[id], after: 0, ...figures };
}

const gear = (
  name: string,
  gist: string,
  price: number,
  ...effects: DeepItemRow['effects']
): DeepItemRow => ({
  name,
  gist,
  kind: 'gear',
  price,
  effects,
});

export const ITEMS: DeepContent['items'] = {
  dagger: reworked('dagger', { dice: [10, 10], effects: [] }),
  bomb: reworked('bomb', {
    gist: 'hits all foes',
    price: 14,
    stocked: [1, 2],
    effects: [{ on: 'blast', plus: 40 }],
  }),
  potion: reworked('potion', { price: 13, stocked: [2, 3], effects: [{ on: 'healing', plus: 30 }] }),
  'super-potion': reworked('super-potion', {
    price: 28,
    stocked: [0, 2],
    effects: [{ on: 'healing', plus: 60 }],
  }),
  'phoenix-down': reworked('phoenix-down', {
    gist: 'one more life',
    price: 40,
    after: 1,
    stocked: [0, 1],
    effects: [{ on: 'revival', plus: 0.4 }],
  }),
  'short-sword': reworked('short-sword', { price: 30, dice: [15, 15], effects: [] }),
  'long-sword': reworked('long-sword', { price: 62, after: 1, dice: [25, 25], effects: [] }),
  'battle-axe': reworked('battle-axe', { price: 95, after: 2, dice: [38, 38], effects: [] }),
  breastplate: reworked('breastplate', {
    gist: 'smaller wounds',
    price: 55,
    effects: [{ on: 'damage-taken', times: 0.8 }],
  }),
  sandals: reworked('sandals', {
    gist: 'saves time',
    price: 24,
    effects: [
      { on: 'pace', times: 0.8 },
      { on: 'chance-to-run', times: 1.5 },
    ],
  }),
  satchel: reworked('satchel', { price: 15, effects: [{ on: 'slots', plus: 3 }] }),
  shield: gear('Shield', 'better blocks', 22, { on: 'block', times: 1.2 }),
  gauntlet: gear('Gauntlet', 'harder returns', 30, { on: 'reflect', times: 2 }),
  vial: gear('Vial', 'stronger poison', 30, { on: 'poison', times: 1.5 }),
  lens: gear('Lens', 'bigger blasts', 34, { on: 'burst', times: 1.35 }, { on: 'blast', times: 1.25 }),
  charm: gear('Charm', 'a strong start', 36, { on: 'focus', plus: 1, when: 'first-turn' }),
  cloak: gear('Cloak', 'fireproof', 22, { on: 'scorch', times: 0 }),
};
