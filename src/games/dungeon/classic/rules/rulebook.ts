import { Dice, type Luck } from '../../../../engine/dice.js';
import { required } from '../../../../engine/errors.js';
import { Grid } from '../../../../engine/grid.js';
import { Memo } from '../../../../engine/memo.js';
import { Monster } from '../../../../entities/monster.js';
import type { Content, FriendlyRow, KindRow } from '../content/shape.js';
import type {
  EvolvedStats,
  FriendlyKind,
  FriendlyStats,
  MonsterKind,
  MonsterStats,
  Stats,
} from '../schema.js';
import { breedOf, type DungeonBreed, type FighterStats, powerOf } from './battle.js';

/** Rounding must not pass off a near thing as a certainty. */
const ALL_BUT_CERTAIN = 1 - Number.EPSILON;

/** The caught monsters of one kind, added up. */
export interface Team extends Stats {
  readonly count: number;
}

const NO_TEAM: Team = { count: 0, skill: 0, health: 0 };

export function withOneMore(team: Team, monster: Stats): Team {
  return { count: team.count + 1, skill: team.skill + monster.skill, health: team.health + monster.health };
}

export function ofKind<M extends FriendlyStats>(kind: FriendlyKind, monsters: readonly M[]): M[] {
  return monsters.filter((monster) => monster.kind === kind);
}

/** The content made ready for use, and the odds that follow from it. */
export class DungeonRulebook {
  readonly grid: Grid;
  readonly catchDie: Dice;
  readonly battleDie: Dice;
  readonly friendlyKinds: readonly FriendlyKind[];
  /** Those of which the room holds any. */
  readonly presentKinds: readonly FriendlyKind[];
  readonly kinds: ReadonlyMap<string, KindRow>;
  readonly boss: MonsterStats & FighterStats;
  private readonly woundChances = new Memo<number>(1000);

  constructor(readonly content: Content) {
    const { room, friendly, hostile, boss } = content;
    this.grid = new Grid(room.width, room.height);
    this.catchDie = new Dice(...content.catchDie);
    this.battleDie = new Dice(...content.battleDie);
    this.friendlyKinds = Object.keys(friendly);
    this.presentKinds = this.friendlyKinds.filter((kind) => this.friendlyRow(kind).count > 0);
    this.kinds = new Map(Object.entries<KindRow>({ ...friendly, ...hostile, [boss.id]: boss }));
    this.boss = { kind: boss.id, skill: boss.skill, health: boss.health, modifier: boss.modifier };
  }

  row(kind: MonsterKind): KindRow {
    return required(this.kinds.get(kind), kind);
  }

  friendlyRow(kind: FriendlyKind): FriendlyRow {
    return required(this.content.friendly[kind], kind);
  }

  rowWithSymbol(symbol: string | undefined): KindRow | undefined {
    for (const row of this.kinds.values()) if (row.symbol === symbol) return row;
    return undefined;
  }

  breedOf<S extends MonsterStats & FighterStats>(stats: S): DungeonBreed<S> {
    return breedOf(this.row(stats.kind), stats, this.battleDie);
  }

  catches(die: number, monster: Stats): boolean {
    return die >= monster.skill;
  }

  catchChance(monster: Stats): number {
    return this.catchDie.chanceThat((die) => this.catches(die, monster));
  }

  /** A team saved under another balance may be big enough already. It counts as one short, and evolves at its next catch. */
  teamOf(kind: FriendlyKind, collection: readonly FriendlyStats[]): Team {
    let team = NO_TEAM;
    for (const monster of collection) if (monster.kind === kind) team = withOneMore(team, monster);
    return this.isEnoughToEvolve(team.count) ? { ...team, count: this.content.catchesToEvolve - 1 } : team;
  }

  teamWith(monster: FriendlyStats, collection: readonly FriendlyStats[]): Team {
    return withOneMore(this.teamOf(monster.kind, collection), monster);
  }

  isEnoughToEvolve(count: number): boolean {
    return count >= this.content.catchesToEvolve;
  }

  merged(kind: FriendlyKind, { skill, health }: Stats): EvolvedStats {
    return { kind, skill, health, modifier: this.friendlyRow(kind).modifier };
  }

  /** What a catch leaves the player with: a larger collection, or a monster evolved out of it. */
  afterCatch(
    monster: FriendlyStats,
    collection: readonly FriendlyStats[],
  ): { collection: FriendlyStats[]; evolved?: EvolvedStats } {
    const team = this.teamWith(monster, collection);
    if (!this.isEnoughToEvolve(team.count)) return { collection: [...collection, monster] };
    return {
      collection: collection.filter(({ kind }) => kind !== monster.kind),
      evolved: this.merged(monster.kind, team),
    };
  }

  /** What `team` would merge into if each monster still to come were an average one, or the best there is. */
  filledOut(kind: FriendlyKind, team: Team, filler: 'mean' | 'high'): EvolvedStats {
    const { skill, health } = this.friendlyRow(kind);
    const toCome = this.content.catchesToEvolve - team.count;
    return this.merged(kind, {
      skill: team.skill + Math.floor(toCome * new Dice(...skill)[filler]),
      health: team.health + Math.floor(toCome * new Dice(...health)[filler]),
    });
  }

  chanceAgainstBoss(evolved: EvolvedStats | null): number {
    return evolved ? this.battleChance(evolved, this.boss) : 0;
  }

  /** The exact chance that `fighter` wins a whole battle. */
  battleChance(fighter: FighterStats, foe: FighterStats): number {
    const wounding = this.woundChance(fighter, foe);
    const wounded = this.woundChance(foe, fighter);
    if (wounded === 0) return 1;
    // Ties change nothing, so only the other rounds count. A win is the foe's last wound coming after
    // fewer wounds taken than the fighter can bear: a negative binomial sum.
    const share = wounding / (wounding + wounded);
    let winWithThisManyTaken = share ** foe.health;
    let chance = 0;
    for (let taken = 0; taken < fighter.health; taken++) {
      chance += winWithThisManyTaken;
      winWithThisManyTaken *= ((1 - share) * (foe.health + taken)) / (taken + 1);
    }
    return Math.min(chance, ALL_BUT_CERTAIN);
  }

  /** Found by having real creatures fight a round with each pair of faces, so the odds can't differ from the rules. */
  private woundChance(fighter: FighterStats, foe: FighterStats): number {
    return this.woundChances.get(powerOf(fighter) * 2 ** 16 + powerOf(foe), () => {
      const { battleDie } = this;
      const standIn = (stats: FighterStats) =>
        new Monster(breedOf({ name: '', symbol: '' }, stats, battleDie), { x: 0, y: 0 });
      const [ours, theirs] = [standIn(fighter), standIn(foe)];
      return battleDie.expect((die) =>
        battleDie.chanceThat((foeDie) => ours.attack(theirs, rolling(die, foeDie)).damage > 0),
      );
    });
  }
}

/** Luck whose dice show these faces in turn. */
function rolling(...faces: number[]): Luck {
  return { roll: ({ low }) => faces.shift() ?? low, happens: () => false };
}
