import { D6, loadedWith } from '../../../../engine/dice.js';
import { Memo } from '../../../../engine/memo.js';
import { Item } from '../../../../entities/item.js';
import type { Content } from '../content/shape.js';
import type { RaceView } from '../schema.js';
import { bonusOf, breedOf, type Fight, type RaceBreed, RaceMonster, Runner, type Treat } from './entities.js';

/** One way to fight one monster. */
export interface FightOdds {
  /** For each face of the die, from the lowest. */
  readonly fights: readonly Fight[];
  readonly chanceToWin: number;
  readonly meanPoints: number;
}

/** The content made ready for use, and the odds that follow from it. */
export class RaceRulebook {
  /** By their symbols. */
  readonly treats: ReadonlyMap<string, Treat>;
  readonly monsters: ReadonlyMap<string, RaceBreed>;
  /** 0 if no monster gives one. */
  readonly longestRide: number;
  /** By the monster's symbol, and then by the treat's id. */
  private readonly odds = new Memo<Memo<FightOdds>>(100);

  constructor(readonly content: Content) {
    this.treats = new Map(Object.entries(content.treats).map(([id, row]) => [row.symbol, new Item(id, row)]));
    this.monsters = new Map(Object.values(content.monsters).map((row) => [row.symbol, breedOf(row)]));
    this.longestRide = Math.max(0, ...[...this.monsters.values()].map(({ ride }) => ride));
  }

  /** The treat on the runner's tile, if there is one. */
  treatUnder({ board, position }: RaceView): Treat | undefined {
    return this.treats.get(board.charAt(position));
  }

  /** The treat that a Frame or a save means by `bonus`. One saved under another balance keeps its worth. */
  treatWorth(bonus: number): Treat | undefined {
    if (bonus === 0) return undefined;
    for (const treat of this.treats.values()) if (bonusOf(treat) === bonus) return treat;
    return new Item(`+${bonus}`, { name: 'treat', effects: [{ on: 'attack', plus: bonus }] });
  }

  /** Found by having the real creatures fight, so no forecast can differ from the rules. */
  fightWith(die: number, breed: RaceBreed, boost?: Treat): Fight {
    return new Runner('Runner', 0).fight(new RaceMonster(breed, 0), boost, loadedWith(die));
  }

  oddsAgainst(breed: RaceBreed, boost?: Treat): FightOdds {
    const byTreat = this.odds.get(breed.symbol, () => new Memo(100));
    return byTreat.get(boost?.id ?? '', () => {
      const fights = D6.faces.map((die) => this.fightWith(die, breed, boost));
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
