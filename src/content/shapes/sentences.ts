import { capitalised, quoted } from '../../engine/words.js';
import type { Location } from '../location.js';
import type { Shape } from './shape.js';
import { name, sentence } from './texts.js';

// Words that the game sets inside its own sentences. Their punctuation is fitted to the gap, since an author
// can't be expected to know where the game adds a full stop. What can't be fitted gets a warning.

/** Words that end a sentence, where more may follow them. */
export function withFullStop(words: Shape<string>): Shape<string> {
  return words.adjusted((text) => text.replace(/[\p{L}\p{N}]$/u, '$&.'));
}

/** Words after which the game's sentence goes on. */
export function withoutFullStop(words: Shape<string>): Shape<string> {
  return words.adjusted((text) => text.replace(/(?<=[^\s.,;:!?])[.,;:!?]+$/, ''));
}

/** Opens one of the game's sentences, as "Bones rattle" does. */
export const opening = withoutFullStop(sentence).adjusted(capitalised);

/** Words that follow someone's name, as the `example` does. */
export function afterName(words: Shape<string>, meaning: string, example: string): Shape<string> {
  return words.about(`${meaning}. It follows a name, as in "${example}"`).whenGiven((text, location) => {
    if (/^\p{Lu}/u.test(text))
      location.warn('wording', `follows a name, so it is not a whole sentence. Word it like "${example}".`);
  });
}

function warnOfArticle(text: string, location: Location): void {
  const [, noun] = /^(?:the|an?) (.+)/i.exec(text) ?? [];
  if (noun) location.warn('wording', `is shown after "a" or "the", so write only ${quoted(noun)}.`);
}

/** The name of a kind of thing, before which the game puts "a" or "the". */
export const noun = name.whenGiven(warnOfArticle);
