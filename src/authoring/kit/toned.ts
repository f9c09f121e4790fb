import { type Span, TONES, type Tone, toned as unchecked } from '../../engine/line.js';
import { listed, quoted } from '../../engine/words.js';

/** A coloured piece of a line. A wrong tone is refused here, where the line of the game's code is known. */
export function toned(tone: Tone, text: string): Span {
  if (!TONES.includes(tone))
    throw new RangeError(
      `${quoted(String(tone))} is not a tone. toned(tone, text) takes ${listed(TONES, 'or')}`,
    );
  if (typeof text !== 'string')
    throw new TypeError(
      `toned(tone, text) needs text, and was given ${text}. String(...) makes text of a number`,
    );
  return unchecked(tone, text);
}
