import { Rng } from '../../../../../engine/rng.js';
import type { BattleResult } from '../../../shared/rules/rulebook.js';
import { idsOf } from '../../../shared/rules/wares.js';
import type { RehearsalResults } from '../rulebook.js';
import { ClassicQuestBattle, type Tactic } from './battle.js';
import { sensiblePlay } from './sensible-play.js';

export const REHEARSALS = 200;
const LONGEST_FIGHT = 120;

/** Decisions with only these effects change nothing in a fight but the foe's chance to hit, so heroes who differ in them may share their rehearsals. */
const SIDE_ISSUES: readonly string[] = ['gold', 'hoard', 'hides', 'recovery', 'encounters', 'accuracy'];

/**
 * Estimates a fight's odds by playing it out with the real rules and sensible play, after `first` if
 * that is given. The dice are its own and always the same, so it foresees and disturbs nothing.
 */
export function rehearse(battle: ClassicQuestBattle, first?: Tactic): RehearsalResults {
  const { hero, rulebook } = battle;
  const { health, weapon, woundUp, gear } = hero.save();
  const usable = hero.supplies.filter(
    (supply) => !rulebook.bombs.includes(supply) || supply.effects.length > 1 || battle.canThrow(supply),
  );
  const decisions = idsOf(
    hero.decisions.filter(({ effects }) => effects.some(({ on }) => !SIDE_ISSUES.includes(on))),
  );
  const foe = battle.save();
  const key = JSON.stringify([
    health,
    hero.level,
    weapon,
    woundUp,
    gear,
    idsOf(usable).sort(),
    battle.foe.chanceToHit(hero),
    decisions,
    foe,
    first?.id,
  ]);
  return rulebook.rehearsals.get(key, () => {
    const luck = Rng.fromSeed('', 'rehearsal');
    const results = { won: 0, lost: 0, escaped: 0 };
    for (let trial = 0; trial < REHEARSALS; trial++)
      results[playOut(ClassicQuestBattle.resume(hero.copy(), foe), luck, first)]++;
    return results;
  });
}

function playOut(battle: ClassicQuestBattle, luck: Rng, first: Tactic | undefined): BattleResult {
  for (let turn = 0; turn < LONGEST_FIGHT; turn++) {
    const result = battle.take(turn === 0 && first ? first : sensiblePlay(battle).tactic, luck, ignore);
    if (result) return result;
  }
  return 'escaped';
}

function ignore(): void {}
