import type { Choice, Frame } from '../../engine/frame.js';
import { isDirection } from '../../engine/grid.js';
import type { Presenter } from '../../engine/presenter.js';
import { type Meaning, namesOf, REQUESTS } from './literal.js';
import { spelling } from './spelling.js';
import { GOING, isRefusal, isVerb, synonymsOf } from './thesaurus.js';

const FILLERS = ['the', 'an', 'my', 'it', 'to', 'with', 'from', 'please'];
/** The game's own sentences have these too, but after a verb they reverse or qualify it. */
const NEVER_OBJECTS = ['no', 'not', 'nothing', 'never', 'and', 'or', 'then', 'if', 'all', 'you'];

/** A line in the player's own words, such as `go north`, `flee` or `take the pumpkin`. */
export class Paraphrase {
  private readonly phrase: string;

  constructor(
    line: string,
    private readonly frame: Frame,
    private readonly presenter: Presenter,
  ) {
    this.phrase = withoutFillers(spelling(line));
  }

  /** All that it could mean, by the closest reading that gives it any meaning. */
  meanings(): readonly Meaning[] {
    const { choices } = this.frame;
    const readings = [
      () => choices.filter((choice) => this.isPhraseFor(choice)),
      () => REQUESTS.filter((request) => synonymsOf(request).includes(this.phrase)),
      () => this.asYesOrNo(),
      () => choices.filter((choice) => this.isVerbAndObjectFor(choice)),
    ];
    for (const read of readings) {
      const found = read();
      if (found.length > 0) return found;
    }
    return [];
  }

  private isPhraseFor(choice: Choice): boolean {
    const names = namesOf(choice).flatMap(synonymsOf);
    const verbs = isDirection(choice.id) ? GOING : this.verbsBefore(choice);
    const phrases = [...names, ...verbs.flatMap((verb) => names.map((name) => `${verb}-${name}`))];
    return this.phrase !== '' && phrases.map(withoutFillers).includes(this.phrase);
  }

  /** Only an offer has such an answer: one choice, or one and its refusal. */
  private asYesOrNo(): readonly Choice[] {
    const { choices } = this.frame;
    const refusals = choices.filter(({ id }) => isRefusal(id));
    const offers = choices.filter(({ id }) => !isRefusal(id));
    if (offers.length !== 1) return [];
    if (['yes', 'y', 'ok', 'okay'].includes(this.phrase)) return offers;
    return ['no', 'n'].includes(this.phrase) ? refusals : [];
  }

  /** The object must be something that the game has just spoken of, so `take sword` never takes a pumpkin. */
  private isVerbAndObjectFor(choice: Choice): boolean {
    const own = [...namesOf(choice), choice.detail ?? ''];
    const news = [this.presenter.prompt(this.frame), ...this.frame.events.map(({ text }) => text)];
    const rivals = this.frame.choices.filter((other) => other !== choice).flatMap(namesOf);
    const isOwn = (word: string) => wordsIn(own).includes(word);
    const isNews = (word: string) => wordsIn(news).includes(word) && !wordsIn(rivals).includes(word);
    return (
      this.hasObject(this.verbsBefore(choice), isOwn) ||
      this.hasObject(
        namesOf(choice).filter(isVerb).flatMap(synonymsOf),
        (word) => isOwn(word) || isNews(word),
      )
    );
  }

  private hasObject(verbs: readonly string[], fits: (word: string) => boolean): boolean {
    return verbs.some((verb) => {
      if (!this.phrase.startsWith(`${verb}-`)) return false;
      const words = this.phrase.slice(verb.length + 1).split('-');
      return words.every((word) => !NEVER_OBJECTS.includes(word) && !this.isCommand(word) && fits(word));
    });
  }

  /** `fight fight` is two commands, and no verb with its object. */
  private isCommand(word: string): boolean {
    const verbs = this.frame.choices.flatMap(namesOf).filter(isVerb);
    return word.length < 2 || [...verbs, ...REQUESTS].flatMap(synonymsOf).includes(word);
  }

  private verbsBefore(choice: Choice): string[] {
    return isDirection(choice.id) ? [] : this.presenter.verbsFor(this.frame, choice).flatMap(synonymsOf);
  }
}

/** `a` is a key too, so it is an article only between two words. */
function withoutFillers(phrase: string): string {
  const words = phrase.replaceAll('-a-', '-').split('-');
  return words.filter((word) => !FILLERS.includes(word)).join('-');
}

function wordsIn(texts: readonly string[]): string[] {
  return texts.flatMap((text) => text.toLowerCase().match(/\p{L}+/gu) ?? []);
}
