import { Memo } from '../../../engine/memo.js';
import { Rng } from '../../../engine/rng.js';
import { type HeroRecord, standIn } from '../adventurer.js';
import { Battle, type BattleRecord, type BattleResult, type Tactic } from './battle.js';
import { sensiblePlay } from './tactics.js';

export const REHEARSALS = 200;
const LONGEST_FIGHT = 120;

/** How many rehearsals ended each way. */
export type Tally = Readonly<Record<BattleResult, number>>;

const remembered = new Memo<Tally>(500);

/**
 * Estimates a fight's odds by playing it out with the real rules and sensible play, after `first` if
 * that is given. The dice are its own and always the same, so it foresees and disturbs nothing.
 */
export function rehearse(hero: HeroRecord, foe: BattleRecord, first?: Tactic): Tally {
  const { health, weapon, woundUp, gear, items, companion } = hero;
  const { level } = standIn(hero).prowess;
  const key = JSON.stringify([health, level, weapon, woundUp, gear, items.toSorted(), companion, foe, first]);
  return remembered.get(key, () => tallyOf(hero, foe, first));
}

function tallyOf(hero: HeroRecord, foe: BattleRecord, first: Tactic | undefined): Tally {
  const luck = Rng.fromSeed('', 'rehearsal');
  const tally = { won: 0, lost: 0, escaped: 0 };
  for (let trial = 0; trial < REHEARSALS; trial++) {
    tally[playOut(Battle.resume(standIn(hero), foe), luck, first)]++;
  }
  return tally;
}

function playOut(battle: Battle, luck: Rng, first: Tactic | undefined): BattleResult {
  for (let turn = 0; turn < LONGEST_FIGHT; turn++) {
    const result = battle.take(turn === 0 && first ? first : sensiblePlay(battle).tactic, luck, ignore);
    if (result) return result;
  }
  return 'escaped';
}

function ignore(): void {}
