import type { Choice, Frame } from '../../../engine/frame.js';

const NOT_WARES = /^(exit|sell|drop:.*)$/;

/** An item has one id in the store and out of it, so only the verb keeps `buy bomb` from throwing one. */
export function verbsOf({ phase }: Frame, { id }: Choice): readonly string[] {
  if (phase === 'shop') return NOT_WARES.test(id) ? [] : ['buy'];
  if (id.startsWith('drop:')) return [];
  if (id.endsWith('potion')) return ['use', 'drink'];
  return id === 'bomb' ? ['use', 'throw'] : ['use'];
}
