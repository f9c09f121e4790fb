import { Dice } from '../../../../../engine/dice.js';
import { Beast, breedOf, Tyrant } from '../../../rules/battle/foes.js';
import type { Adventure, Foe, NextPhase } from '../../../rules/roles.js';
import { diceOf, type FoeKind } from '../../../rules/rulebook.js';
import type { OpponentRecord } from '../../schema.js';
import type { NightAdventurer } from '../hero.js';

export type Figures = Pick<OpponentRecord, 'maxHealth' | 'usualAttack'>;

/** A boss that has grown with the fire, and gives the hero no rest at its door. */
export class Nemesis extends Tyrant {
  protected override confront(quest: Adventure): NextPhase {
    return quest.challenge(this);
  }
}

/** What a foe of this kind has become by this hour of the night. */
export function figuresAt(hour: number, { row, rank }: FoeKind, hero: NightAdventurer): Figures {
  const { monster, boss } = hero.rulebook.content.night.growth;
  const growth = 1 + hour * (rank > 0 ? boss : monster);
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
export function foeOf(record: Figures & Pick<OpponentRecord, 'kind' | 'health'>, hero: NightAdventurer): Foe {
  const kind = hero.rulebook.foes.get(record.kind);
  const breed = breedWith(kind, record);
  return kind.rank > 0
    ? new Nemesis(breed, hero.position, true, record.health)
    : new Beast(breed, hero, record.health);
}
