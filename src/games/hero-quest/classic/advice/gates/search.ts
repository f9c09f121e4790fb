import type { Dice, Luck } from '../../../../../engine/dice.js';
import type { BattleResult } from '../../../shared/rules/rulebook.js';
import { idsOf } from '../../../shared/rules/wares.js';
import type { HeroRecord } from '../../../shared/schema.js';
import { ClassicQuestBattle, type Tactic } from '../../rules/battle/battle.js';
import { FIGHT, GUARD, RUN, tacticsOf } from '../../rules/battle/tactics.js';
import { ClassicAdventurer } from '../../rules/hero.js';
import type { ClassicQuestRulebook } from '../../rules/rulebook.js';
import type { FoeRecord } from '../../schema.js';

interface Position {
  readonly hero: HeroRecord;
  readonly decisions: readonly string[];
  readonly foe: FoeRecord;
  /** How many of each supply. */
  readonly held: readonly number[];
  isOutdone?: boolean;
}

/** Searches every line of play against a boss, in the real battle code and with the best of luck. */
export class BossSearch {
  private readonly tactics: readonly Tactic[];

  /** Once its searches have looked at `positionsLeft` positions in all, each gives up and answers undefined. */
  constructor(
    private readonly rulebook: ClassicQuestRulebook,
    private positionsLeft = Infinity,
  ) {
    this.tactics = tacticsOf(rulebook);
  }

  /**
   * Whether any sequence of choices wins any of these battles, which differ only in the hero's bag.
   *
   * Where a boss's moves don't depend on its health, more health for the hero and less for the boss is
   * never worse: the hero can copy any line of play, passing where a potion would be refused, and one who
   * dies later rises later, with the same Phoenix Down. So the best rolls are the best luck, and a position
   * is dropped when another with the same moves to come is at least as good in both, and has all its bag.
   * Against killing blows, a win that is found is real, but one may be missed.
   */
  canWin(battles: readonly ClassicQuestBattle[], changes: Partial<FoeRecord> = {}): boolean | undefined {
    const fronts = new Map<string, Position[]>();
    const queue: Position[] = [];
    const consider = (position: Position) => {
      const { hero, foe } = position;
      const key = `${hero.woundUp} ${foe.move} ${foe.beat} ${foe.killingBlows}`;
      const front = fronts.get(key) ?? [];
      if (front.some((other) => isAsGood(other, position))) return;
      for (const other of front) other.isOutdone = isAsGood(position, other);
      fronts.set(key, [...front.filter(({ isOutdone }) => !isOutdone), position]);
      queue.push(position);
    };
    for (const battle of battles) consider(positionOf(battle, changes));
    for (const position of queue) {
      if (--this.positionsLeft < 0) return undefined;
      if (position.isOutdone) continue;
      for (const tactic of this.tactics) {
        const { supply } = tactic;
        if (supply && !position.hero.items.includes(supply.id)) continue;
        const battle = this.resume(position);
        if (supply && !(supply.healing > 0 && battle.hero.canDrink(supply))) continue;
        const result = playLuckily(battle, tactic, ({ high }) => high);
        if (result === 'won') return true;
        if (!result) consider(positionOf(battle));
      }
    }
    return false;
  }

  /**
   * The fewest spare lives that any win uses, over every roll of the weapon. The hero is healed for
   * nothing before each turn, which can only help, so potions do no more than pass a turn as Guard does.
   */
  fewestRevivals(start: ClassicQuestBattle, changes: Partial<FoeRecord> = {}): number | undefined {
    const queue = [positionOf(start, changes)];
    const seen = new Set<string>();
    let fewest = Infinity;
    for (const position of queue) {
      if (--this.positionsLeft < 0) return undefined;
      const turn = (tactic: Tactic, face = 0) => {
        const battle = this.resume(position);
        const result = playLuckily(battle, tactic, () => face);
        const { hero, foe, move, moves } = battle;
        if (result === 'won') fewest = Math.min(fewest, start.hero.spareLives - hero.spareLives);
        const key = `${foe.health} ${move.id} ${moves.killingBlows} ${hero.spareLives} ${hero.mustWindUp}`;
        if (result || seen.has(key)) return;
        seen.add(key);
        hero.heal();
        queue.push(positionOf(battle));
      };
      turn(GUARD);
      for (const face of start.hero.attackDice.faces) turn(FIGHT, face);
    }
    return fewest;
  }

  private resume({ hero, decisions, foe }: Position): ClassicQuestBattle {
    return ClassicQuestBattle.resume(new ClassicAdventurer(this.rulebook, '', hero, decisions), foe);
  }
}

function positionOf(battle: ClassicQuestBattle, changes: Partial<FoeRecord> = {}): Position {
  const { hero } = battle;
  const held = battle.rulebook.supplies.map((supply) => supply.countOn(hero));
  return {
    held,
    hero: hero.save(),
    decisions: idsOf(hero.decisions),
    foe: Object.assign(battle.save(), changes),
  };
}

function isAsGood(one: Position, other: Position): boolean {
  return (
    one.hero.health >= other.hero.health &&
    one.foe.health <= other.foe.health &&
    one.held.every((count, supply) => count >= (other.held[supply] ?? 0))
  );
}

/**
 * Every blow of the hero's that can land does, and the boss rolls its lowest. An escape always fails, which
 * makes Run a way to pass a turn. One that worked would only end the attempt, since the boss heals.
 */
function playLuckily(
  battle: ClassicQuestBattle,
  tactic: Tactic,
  rollOf: (weapon: Dice) => number,
): BattleResult | undefined {
  const luck: Luck = {
    roll: (dice) => (dice === battle.foe.breed.attack ? dice.low : rollOf(dice)),
    happens: (chance) => chance >= 1 || (chance > 0 && tactic !== RUN),
  };
  return battle.take(tactic, luck, () => {});
}
