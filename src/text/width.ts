import stringWidth from 'fast-string-width';
import { GLYPHS } from './glyphs.js';

const SIMPLE = new RegExp(`^[ -~${Object.keys(GLYPHS).join('')}]*$`);

/** What joins the character before it: marks, skin tones, a flag's tags, and Korean, Thai and Lao endings. */
const JOINING = String.raw`[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\u1160-\u11ff\u0e33\u0eb3]`;
/** Intl.Segmenter would do, but it crashes a Node that was built with small ICU (nodejs/node#51752). */
const GRAPHEME = String.raw`(?:\p{RI}{2}|[^])(?:${JOINING}|\u200d\p{Extended_Pictographic}?)*`;

let graphemePattern: RegExp | undefined;

/** Whether each code unit of `text` takes one column, as with all but a user's own text. */
export function isSimple(text: string): boolean {
  return SIMPLE.test(text);
}

export function widthOf(text: string): number {
  return isSimple(text) ? text.length : stringWidth(text);
}

/** What a reader would count as the characters of `text`. */
export function graphemes(text: string): string[] {
  if (isSimple(text)) return text.split('');
  graphemePattern ??= new RegExp(GRAPHEME, 'gu');
  return text.match(graphemePattern) ?? [];
}

/** Cuts `text` to `width` columns, and shows that it was cut. */
export function clipped(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  for (const grapheme of graphemes(text)) {
    if (widthOf(kept + grapheme) > width - 2) break;
    kept += grapheme;
  }
  return `${kept.trimEnd()}..`;
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}
