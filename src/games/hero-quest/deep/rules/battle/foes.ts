import { Dice } from '../../../../../engine/dice.js';
import { Beast, breedOf, Tyrant, yieldSpoilsOf } from '../../../classic/rules/battle/foes.js';
import type { Adventure, Foe, FoeBreed, NextPhase } from '../../../classic/rules/roles.js';
import { diceOf, type FoeKind } from '../../../classic/rules/rulebook.js';
import type { Occasion } from '../../content/terms.js';
import type { OpponentRecord } from '../../schema.js';
import type { NightAdventurer } from '../hero.js';

export type Figures = Pick<OpponentRecord, 'maxHealth' | 'usualAttack'>;

type Growth = NightAdventurer['rulebook']['content']['night']['growth'];

/** The quest, as it looks to a foe of the night. */
interface NightAdventure extends Adventure {
  /** Restocks the store, and gives the hero back some strength. */
  grantRespite(): void;
}

/** What a melee asks of whatever fights in it. */
export interface NightFoe extends Foe {
  /** Whether the fight ends when it falls, whoever else still stands. */
  readonly isDecisive: boolean;
  /** Whether a move's tell is announced, as well as shown. */
  readonly givesWarning: boolean;
  /** What a narrow menu calls it, if it needs no letter. */
  readonly tag: string | undefined;
  /** What an effect's `when` may call it. */
  readonly occasion: Occasion | undefined;
  /** Pays the hero who has beaten the `band` that it led. */
  yieldSpoilsFor(band: readonly Foe[], quest: NightAdventure): NextPhase;
}

/** An ordinary monster, which fights on whoever falls beside it. */
class NightBeast extends Beast implements NightFoe {
  readonly isDecisive = false;
  readonly givesWarning = false;
  readonly tag = undefined;
  readonly occasion = undefined;

  static hourlyGrowth({ monster }: Growth): number {
    return monster;
  }

  static facing(hero: NightAdventurer, breed: FoeBreed, health: number): NightFoe {
    return new NightBeast(breed, hero, health);
  }

  yieldSpoilsFor(band: readonly Foe[], quest: NightAdventure): NextPhase {
    return yieldSpoilsOf(band, quest);
  }
}

/** A boss that has grown with the fire, and gives the hero no rest at its door. */
export class Nemesis extends Tyrant implements NightFoe {
  readonly isDecisive = true;
  readonly givesWarning = true;
  readonly tag = 'boss';
  readonly occasion = 'boss';

  static hourlyGrowth({ boss }: Growth): number {
    return boss;
  }

  static facing(hero: NightAdventurer, breed: FoeBreed, health: number): NightFoe {
    return new Nemesis(breed, hero.position, true, health);
  }

  /** Its escort leaves nothing. */
  yieldSpoilsFor(_band: readonly Foe[], quest: NightAdventure): NextPhase {
    const next = this.yieldSpoils(quest);
    if (next !== 'over') quest.grantRespite();
    return next;
  }

  protected override confront(quest: Adventure): NextPhase {
    return quest.challenge(this);
  }
}

function classOf({ rank }: FoeKind) {
  return rank > 0 ? Nemesis : NightBeast;
}

/** What a foe of this kind has become by this hour of the night. */
export function figuresAt(hour: number, kind: FoeKind, hero: NightAdventurer): Figures {
  const { row } = kind;
  const growth = 1 + hour * classOf(kind).hourlyGrowth(hero.rulebook.content.night.growth);
  const attack = (base: number) => Math.min(MOST, hero.amountOf('foe-attack', base * growth));
  return {
    maxHealth: Math.min(MOST, Math.max(1, Math.round(diceOf(row.health).mean * growth))),
    usualAttack: [attack(row.attack[0]), attack(row.attack[1])],
  };
}

/** Keeps the figures of an endless night within what a save can hold. */
const MOST = 99_999;

export function breedWith(kind: FoeKind, { maxHealth, usualAttack }: Figures) {
  return breedOf(kind, { health: maxHealth, attack: new Dice(...usualAttack), speed: 0, armour: 0 });
}

/** The creature that a record describes, standing where the hero does. */
export function foeOf(
  record: Figures & Pick<OpponentRecord, 'kind' | 'health'>,
  hero: NightAdventurer,
): NightFoe {
  const kind = hero.rulebook.foes.get(record.kind);
  return classOf(kind).facing(hero, breedWith(kind, record), record.health);
}
