import { D6, loadedWith } from '../../../../engine/dice.js';
import { Memo } from '../../../../engine/memo.js';
import { Item } from '../../../../entities/item.js';
import type { Content, Hook } from '../content/types.js';
import type { RaceView } from '../schema.js';
import { bonusOf, type Fight, Runner } from './hero.js';
import { breedOf, Spook, type SpookBreed } from './occupants.js';

/** One way to fight one monster. */
export interface Odds {
  /** For each face of the die, from the lowest. */
  readonly fights: readonly Fight[];
  readonly chanceToWin: number;
  readonly meanPoints: number;
}

/** The content made ready for use, and the odds that follow from it. */
export class Rulebook {
  /** By their symbols. */
  readonly treats: ReadonlyMap<string, Item<Hook>>;
  readonly monsters: ReadonlyMap<string, SpookBreed>;
  /** By the monster's symbol, and then by the treat's id. */
  private readonly odds = new Memo<Memo<Odds>>(100);

  constructor(readonly content: Content) {
    this.treats = new Map(Object.entries(content.treats).map(([id, row]) => [row.symbol, new Item(id, row)]));
    this.monsters = new Map(Object.values(content.monsters).map((row) => [row.symbol, breedOf(row)]));
  }

  /** The treat on the runner's tile, if there is one. */
  treatUnder({ board, position }: RaceView): Item<Hook> | undefined {
    return this.treats.get(board.charAt(position));
  }

  /** The treat that a Frame or a save means by `bonus`. One saved under another balance keeps its worth. */
  treatWorth(bonus: number): Item<Hook> | undefined {
    if (bonus === 0) return undefined;
    for (const treat of this.treats.values()) if (bonusOf(treat) === bonus) return treat;
    return new Item(`+${bonus}`, { name: 'treat', effects: [{ on: 'attack', plus: bonus }] });
  }

  /** Found by having the real creatures fight with each face of the die, so the odds can't differ from the rules. */
  oddsAgainst(breed: SpookBreed, boost?: Item<Hook>): Odds {
    const byTreat = this.odds.get(breed.symbol, () => new Memo(100));
    return byTreat.get(boost?.id ?? '', () => {
      const fights = D6.faces.map((face) =>
        new Runner('', 0).fight(new Spook(breed, 0), boost, loadedWith(face)),
      );
      const mean = (value: (fight: Fight) => number) =>
        fights.reduce((total, fight) => total + value(fight), 0) / fights.length;
      return {
        fights,
        chanceToWin: mean(({ won }) => Number(won)),
        meanPoints: mean(({ points }) => points),
      };
    });
  }
}
