import type { Choice, Frame } from '../../engine/frame.js';
import { type Direction, isDirection } from '../../engine/grid.js';
import type { Presenter } from '../../engine/presenter.js';
import { spelling } from '../../text/spelling.js';
import { type Meaning, namesOf, REQUESTS, type Request } from './literal.js';

// English, not any one game: an entry serves every choice whose id or label is its key.

type Entries<Word extends string = string> = Readonly<Record<Word, readonly string[]>>;

const DIRECTION_WORDS: Entries<Direction> = {
  up: ['north', 'upward', 'upwards'],
  left: ['west'],
  down: ['south', 'downward', 'downwards'],
  right: ['east'],
};

const ATTACKING = ['fight', 'attack', 'hit', 'strike', 'kill'];
const FLEEING = ['run', 'run-away', 'flee', 'escape', 'retreat'];
const TAKING = ['take', 'get', 'grab', 'pick-up', 'pick-it-up', 'collect'];
const DECLINING = ['ignore', 'leave', 'skip', 'pass', 'decline', 'walk-away'];

const VERBS: Entries = {
  fight: ATTACKING,
  attack: ATTACKING,
  strike: ATTACKING,
  engage: ATTACKING,
  run: FLEEING,
  flee: FLEEING,
  retreat: [...FLEEING, 'leave', 'back', 'go-back'],
  take: TAKING,
  collect: TAKING,
  catch: [...TAKING, 'capture', 'tame'],
  ignore: DECLINING,
  leave: DECLINING,
  exit: ['leave', 'back', 'go-back', 'done'],
  guard: ['defend', 'block', 'parry'],
  talk: ['speak', 'chat'],
  roll: ['roll-die', 'roll-dice', 'throw-die', 'throw-dice', 'roll-again'],
  buy: ['purchase'],
  drink: ['quaff'],
};

const REQUEST_WORDS: Entries<Request> = {
  help: ['rules', 'instructions', 'commands'],
  look: ['look-around', 'inventory', 'inv', 'status', 'stats', 'score', 'map'],
  hint: ['hints', 'advice'],
  save: ['save-game'],
  quit: ['quit-game', 'exit-game', 'save-and-quit'],
};

const SYNONYMS = new Map(Object.entries({ ...DIRECTION_WORDS, ...VERBS, ...REQUEST_WORDS }));

/** What may come before a direction. */
export const GOING = ['go', 'walk', 'move', 'step', 'head'];

/** The word itself comes first. */
function synonymsOf(word: string): string[] {
  return [word, ...(SYNONYMS.get(word) ?? [])];
}

/** Whether a word can be followed by what it is done to. */
function isVerb(word: string): boolean {
  return Object.hasOwn(VERBS, word);
}

/** Whether a choice of this name turns an offer down. */
function isRefusal(word: string): boolean {
  return word === 'retreat' || DECLINING.includes(word);
}

/** Such a word is no slip of the fingers, even where it means nothing. */
export function isKnownWord(word: string): boolean {
  return [...SYNONYMS.values()].some((synonyms) => synonyms.includes(word));
}

const FILLERS = ['the', 'an', 'my', 'it', 'to', 'with', 'from', 'please'];
/** The game's own sentences have these too, but after a verb they reverse or qualify it. */
const NEVER_OBJECTS = ['no', 'not', 'nothing', 'never', 'and', 'or', 'then', 'if', 'all', 'you'];

/** A line in the player's own words, such as `go north`, `flee` or `take the pumpkin`. */
export class PlainWords {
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
