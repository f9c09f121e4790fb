import type { BattleState, FloorId, FoeState } from '../schema.js';
import { DeepDungeonBoss, StairGuardian } from './boss.js';
import type { Foe } from './foe.js';
import { Octopod } from './octopod.js';
import type { DeepDungeonRulebook } from './rulebook.js';

/** Makes a foe of the class that its breed calls for. */
export function foeOf(
  rulebook: DeepDungeonRulebook,
  at: FloorId,
  saved: FoeState,
  battle?: BattleState,
): Foe {
  if (rulebook.isBoss(saved)) return new DeepDungeonBoss(rulebook, saved, battle);
  if (rulebook.isGuardian(saved)) return new StairGuardian(rulebook, saved, battle);
  return new Octopod(rulebook, at, saved, battle);
}
