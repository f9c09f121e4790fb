import { Rng } from '../../../../../engine/rng.js';
import { idsOf } from '../../../shared/rules/wares.js';
import { ClassicQuestBattle } from './battle.js';
import { sensiblePlay } from './sensible-play.js';

const REHEARSALS = 200;
const LONGEST_FIGHT = 120;

/** Decisions with only these effects change nothing in a fight but the foe's chance to hit, so heroes who differ in them may share their rehearsals. */
const SIDE_ISSUES: readonly string[] = ['gold', 'hoard', 'hides', 'recovery', 'encounters', 'accuracy'];

/**
 * Estimates the chance of winning a fight by playing it out with the real rules and sensible play.
 * The dice are its own and always the same, so it foresees and disturbs nothing.
 */
export function rehearse(battle: ClassicQuestBattle): number {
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
  ]);
  return rulebook.rehearsals.get(key, () => {
    const luck = Rng.fromSeed('', 'rehearsal');
    let wins = 0;
    for (let trial = 0; trial < REHEARSALS; trial++)
      if (isWon(ClassicQuestBattle.resume(hero.copy(), foe), luck)) wins++;
    return wins / REHEARSALS;
  });
}

function isWon(battle: ClassicQuestBattle, luck: Rng): boolean {
  for (let turn = 0; turn < LONGEST_FIGHT; turn++) {
    const result = battle.take(sensiblePlay(battle).tactic, luck, ignore);
    if (result) return result === 'won';
  }
  return false;
}

function ignore(): void {}
