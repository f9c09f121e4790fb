import type { Direction } from '../../engine/grid.js';
import type { Request } from './literal.js';

// English, not any one game: an entry serves every choice whose id or label is its headword.

type Entries<Headword extends string = string> = Readonly<Record<Headword, readonly string[]>>;

const BEARINGS: Entries<Direction> = {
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

const THESAURUS = new Map(Object.entries({ ...BEARINGS, ...VERBS, ...REQUEST_WORDS }));

/** What may come before a direction. */
export const GOING = ['go', 'walk', 'move', 'step', 'head'];

/** The word itself comes first. */
export function synonymsOf(word: string): string[] {
  return [word, ...(THESAURUS.get(word) ?? [])];
}

/** Whether a word can be followed by what it is done to. */
export function isVerb(word: string): boolean {
  return Object.hasOwn(VERBS, word);
}

/** Whether a choice of this name turns an offer down. */
export function isRefusal(word: string): boolean {
  return word === 'retreat' || DECLINING.includes(word);
}

/** Such a word is no slip of the fingers, even where it means nothing. */
export function isKnownWord(word: string): boolean {
  return [...THESAURUS.values()].some((synonyms) => synonyms.includes(word));
}
