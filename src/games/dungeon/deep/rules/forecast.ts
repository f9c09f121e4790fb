import { listed } from '../../../../engine/words.js';
import type { Battle, Play } from './battle.js';

/** Just what one choice in a battle will do. */
export interface Forecast {
  /** The foe's loss over the whole turn, which is below zero if it heals by more. */
  readonly dealt: number;
  /** Summed over those that end the turn worse off, and over those that end it better. */
  readonly taken: number;
  readonly healed: number;
  readonly venom: number;
  readonly fallen: readonly string[];
  /** Whether it beats the foe, or a stage of it. */
  readonly fells: boolean;
}

export function forecastOf(battle: Battle, play: Play): Forecast {
  const { foe, party, venom } = battle;
  const { health, stage } = foe;
  const before = party.members.map((monster) => ({ monster, health: monster.health }));
  return battle.trying(play, () => {
    const changes = before.map(({ monster, health }) => monster.health - health);
    const sum = (sign: number) => changes.reduce((total, change) => total + Math.max(0, sign * change), 0);
    return {
      dealt: health - foe.health,
      taken: sum(-1),
      healed: sum(1),
      venom: battle.venom - venom,
      fallen: before.flatMap(({ monster, health }) =>
        health > 0 && monster.isDefeated ? [monster.name] : [],
      ),
      fells: foe.isDefeated || foe.stage !== stage,
    };
  });
}

/** "deal 4, take 2". */
export function worded({ dealt, taken, healed, venom, fallen, fells }: Forecast): string {
  const parts = [
    fells && 'WIN',
    !fells && dealt > 0 && `deal ${dealt}`,
    !fells && dealt < 0 && `it heals ${-dealt}`,
    !fells && venom > 0 && 'venom',
    healed > 0 && `heal ${healed}`,
    fallen.length > 0
      ? `${listed(fallen)} ${fallen.length > 1 ? 'FALL' : 'FALLS'}`
      : taken > 0 && `take ${taken}`,
  ];
  return parts.filter(Boolean).join(', ') || 'no change';
}
