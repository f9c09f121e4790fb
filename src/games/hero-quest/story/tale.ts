import type { Tone } from '../../../engine/line.js';
import type { TelegraphedMove } from '../battle/moves.js';
import type { BeastId, BossId, DecisionId, EndingId, PersonId, WareId } from '../ids.js';
import type { GroundId } from '../world/ground.js';
import type { Asker } from './decisions.js';
import type { Portraits } from './portraits.js';

export interface Voice {
  readonly name: string;
  readonly role: string;
  /** What they have to say with no boss beaten, with one, with two and with three. */
  readonly news: readonly [string, string, string, string];
  readonly asides: readonly [string, string];
}

interface BeastPart {
  readonly name: string;
  /** Follows "A wolf". */
  readonly entrance: string;
}

export interface BossPart {
  /** As it reads in the middle of a sentence. */
  readonly name: string;
  readonly entrance: string;
  /** Its greeting to a hero who comes back. */
  readonly return: string;
  /** What the hero can see, face to face, of how to beat it. */
  readonly weakness: string;
  /** Said on losing half its health. */
  readonly bloodied: string;
  readonly lastWord: string;
}

/** A setting: every name, colour and line of one telling. It holds no numbers that the rules read. */
export interface Tale {
  readonly summary: string;
  readonly land: string;
  readonly accent: Tone;
  readonly ground: Readonly<Record<GroundId, { name: string; glyph: string; tone: Tone }>>;
  readonly items: Readonly<Record<WareId | 'dagger', string>>;
  /** Takes an s in the plural. */
  readonly hide: string;
  /** Has no plural. */
  readonly gold: string;
  readonly intro: readonly [string, string];
  readonly people: Readonly<Record<PersonId, Voice>>;
  /** Why the store lacks what comes after the first boss, the second and the third. */
  readonly shortages: Readonly<Record<1 | 2 | 3, string>>;
  readonly questions: Readonly<Record<Asker, string>>;
  readonly answers: Readonly<Record<DecisionId, { label: string; reply: string }>>;
  /** What came of each decision, told with the ending. One line each. */
  readonly legacies: Readonly<Record<DecisionId, string>>;
  readonly foes: Readonly<Record<BeastId, BeastPart> & Record<BossId, BossPart>>;
  readonly portraits: Portraits;
  /** Each follows a foe's name. */
  readonly tells: Readonly<Record<TelegraphedMove | 'feed', string>>;
  readonly revival: string;
  readonly death: string;
  /** After the third boss: the way home, the evening there, and what it is to stay up. */
  readonly homecoming: { label: string; scene: string; rest: string; continue: string; vigil: string };
  readonly endings: Readonly<Record<EndingId, { title: string; text: string }>>;
}
