import { type Span, toned } from '../engine/line.js';

/** A gauge that is empty only at zero, and full only at the maximum. */
export function healthBar(health: number, maxHealth: number, width: number, glyph = '█'): Span[] {
  const share = maxHealth > 0 ? health / maxHealth : 0;
  const partial = Math.min(width - 1, Math.max(1, Math.round(share * width)));
  const filled = share <= 0 ? 0 : share >= 1 ? width : partial;
  const tone = share > 0.5 ? 'good' : share > 0.25 ? 'warning' : 'bad';
  return [toned(tone, glyph.repeat(filled)), toned('faint', '░'.repeat(width - filled))];
}
