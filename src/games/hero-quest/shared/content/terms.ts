import { Grid } from '../../../../engine/grid.js';

/** As much land as the screen has room for. */
export const LAND = new Grid(15, 15);

export const GROUND = { open: '.', high: '^', wet: '~', wild: 'T', fire: 'x' } as const;
export const GROUND_IDS = ['open', 'high', 'wet', 'wild', 'fire'] as const;
export type GroundId = (typeof GROUND_IDS)[number];

export const GUIDES = ['hunter', 'healer', 'veteran', 'child'] as const;
export const PEOPLE = ['mapmaker', 'storekeeper', ...GUIDES] as const;
export type PersonId = (typeof PEOPLE)[number];

export const FACINGS = ['toward', 'away', 'opposite'] as const;
export type Facing = (typeof FACINGS)[number];

export const ENDINGS = ['hearth', 'road', 'crown', 'dawn'] as const;
export type EndingId = (typeof ENDINGS)[number];

/** How a map spells whoever stands on a square. A boss is its number. */
export const MARKS = { hero: '@', mapmaker: 'M', storekeeper: '$', guide: 'G' } as const;
