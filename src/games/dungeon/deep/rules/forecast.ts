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
  /** The move that the foe loses, if it does. */
  readonly stopped: string | undefined;
  readonly fallen: readonly string[];
  /** Whether it beats the foe, or a stage of it. */
  readonly fells: boolean;
}

export function forecastOf(battle: Battle, play: Play): Forecast {
  const { foe, party } = battle;
  const { health, stage } = foe;
  const before = party.members.map((monster) => ({ monster, health: monster.health }));
  const actor = party.members[play] ?? party.front;
  const { venom: lingering } = battle;
  const stuns = actor.effects.during(party.members[play]?.form.move, () => battle.isStoppedBy(actor));
  const stopped = stuns ? battle.intent().name : undefined;
  return battle.trying(play, () => {
    const changes = before.map(({ monster, health }) => monster.health - health);
    const sum = (sign: number) => changes.reduce((total, change) => total + Math.max(0, sign * change), 0);
    return {
      dealt: health - foe.health,
      taken: sum(-1),
      healed: sum(1),
      venom: Math.max(0, battle.venom + Math.sign(battle.venom) - lingering),
      stopped,
      fallen: before.flatMap(({ monster, health }) =>
        health > 0 && monster.isDefeated ? [monster.name] : [],
      ),
      fells: foe.isDefeated || foe.stage !== stage,
    };
  });
}

/** "heal 3, take 2; deal 1". What matters most comes before the semicolon, where a crowded menu cuts it. */
export function worded({ dealt, taken, healed, venom, stopped, fallen, fells }: Forecast): string {
  const gains = [
    ...(fells ? ['WIN'] : []),
    ...(!fells && stopped ? [`stop ${stopped}`] : []),
    ...(healed > 0 ? [`heal ${healed}`] : []),
    ...(!fells && venom > 2 ? [`venom +${venom}`] : []),
    ...(!fells && dealt > 0 ? [`deal ${dealt}`] : []),
    ...(!fells && dealt < 0 ? [`it heals ${-dealt}`] : []),
    ...(!fells && venom > 0 && venom <= 2 ? [`venom +${venom}`] : []),
  ];
  const first =
    fallen.length > 0
      ? [`${listed(fallen)} ${fallen.length > 1 ? 'FALL' : 'FALLS'}`]
      : [...gains.splice(0, taken > 0 ? 1 : 2), ...(taken > 0 ? [`take ${taken}`] : [])];
  return [first.join(', '), gains.join(', ')].filter(Boolean).join('; ') || 'no change';
}
