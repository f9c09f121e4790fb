import { GLYPHS } from '../../engine/line.js';

/** Swaps each drawing character for its ASCII stand-in. Other text, such as a name, stays as it is. */
export function inAscii(text: string): string {
  return text.replace(/[^ -~]/g, (glyph) => GLYPHS[glyph] ?? glyph);
}
