import { graphemes } from './width.js';

/**
 * On a Node that was built with small ICU, Intl.Segmenter crashes the process (nodejs/node#51752). boxen and
 * inquirer use it to measure text, so on such a Node they are given our own splitting of text instead.
 */
export function guardAgainstSmallIcu(): void {
  if (!Object(process.config.variables).icu_small) return;
  const segment = (text: string) => graphemes(text).map((grapheme) => ({ segment: grapheme }));
  Object.assign(Intl.Segmenter.prototype, { segment });
}
