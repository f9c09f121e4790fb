import type { Quirk } from './shape.js';

/** Short, so that a name and a move fit on one row of a menu. */
export const NAMES: readonly string[] = `Bram Tuck Moss Nib Olive Fig Dot Wilf Mabel Gus Edna Crumb Pru Otto
  Bean Maud Sid Tansy Alf Nell Pud Ivy Hugo Midge Ned Posy Stan Una Wick Zelda Clem Flo Dora Tib Agnes Perce Lil Ron`.split(
  /\s+/,
);

export const QUIRKS: Readonly<Record<string, Quirk>> = {
  bold: {
    name: 'bold',
    summary: '+1 power, -2 health',
    effects: [
      { on: 'attack', plus: 1 },
      { on: 'health', plus: -2 },
    ],
    met: 'squares up to your boot, and seems to fancy its chances.',
    fed: 'eats standing up, facing the dark.',
    lost: 'never did learn which things were bigger.',
  },
  stout: {
    name: 'stout',
    summary: '+3 health',
    effects: [{ on: 'health', plus: 3 }],
    met: 'is sitting down, and has clearly put work into it.',
    fed: 'chews every mouthful forty times.',
    lost: 'sits down, as if only for a minute.',
  },
  greedy: {
    name: 'greedy',
    summary: '+1 power, eats two suppers',
    effects: [
      { on: 'attack', plus: 1 },
      { on: 'appetite', plus: 1 },
    ],
    met: 'looks deep into your eyes, and then into your bag.',
    fed: 'eats it, and the paper, and looks about.',
    lost: 'had been saving half a crust. It turns out it was for you.',
  },
  dainty: {
    name: 'dainty',
    summary: 'needs no supper, -1 health',
    effects: [
      { on: 'appetite', plus: -1 },
      { on: 'health', plus: -1 },
    ],
    met: 'has found the one clean flagstone, and is standing on it.',
    fed: 'could not possibly, and does.',
    lost: 'folds up neatly, so as not to be in the way.',
  },
  eager: {
    name: 'eager',
    summary: 'move is ready a turn sooner',
    effects: [{ on: 'rest', plus: -1 }],
    met: 'has been ready to go since before you arrived.',
    fed: 'has finished before you let go.',
    lost: 'goes on ahead, as usual.',
  },
  prickly: {
    name: 'prickly',
    summary: 'returns 1 when hit',
    effects: [{ on: 'thorns', plus: 1 }],
    met: 'does not want to be rescued, and moves closer to say so.',
    fed: 'has had better, and licks the floor.',
    lost: 'lets you stroke its head, this once.',
  },
  young: {
    name: 'young',
    summary: 'grows twice as fast, -1 health',
    effects: [
      { on: 'growth', times: 2 },
      { on: 'health', plus: -1 },
    ],
    met: 'has never seen a lantern, and thinks you are the morning.',
    fed: 'gets most of it in.',
    lost: 'had wanted to know what grass was.',
  },
  jumpy: {
    name: 'jumpy',
    summary: '+2 power at half health or less',
    effects: [{ on: 'attack', plus: 2, when: 'wounded' }],
    met: 'screams, apologises, and asks whether you heard a scream.',
    fed: 'sniffs it for some time, in case it is a trick.',
    lost: 'always said this would happen, and came anyway.',
  },
  gloomy: {
    name: 'gloomy',
    summary: '+2 power under 30 oil',
    effects: [{ on: 'attack', plus: 2, when: 'dim' }],
    met: 'supposes that you will be wanting to catch it.',
    fed: 'expects it is off, and has the rest.',
    lost: 'had been starting to enjoy itself.',
  },
  kindly: {
    name: 'kindly',
    summary: 'its move also heals the worst hurt 1',
    effects: [{ on: 'mend', plus: 1, when: 'using-move' }],
    met: 'asks if you have come far, and whether you are warm enough.',
    fed: 'offers it round first.',
    lost: 'asks if everyone else is all right.',
  },
  homely: {
    name: 'homely',
    summary: 'meals heal 3 more',
    effects: [{ on: 'meal', plus: 3 }],
    met: 'has made a bed of old sacks, and offers you the dry end.',
    fed: 'hums all through the meal.',
    lost: 'used to count you all at every door.',
  },
};
