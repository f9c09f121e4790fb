import { tryOut } from '../../../../engine/undo.js';
import { listed } from '../../../../engine/words.js';
import type { PartyBattle, Play } from './battle.js';

/** Just what one choice in a battle will do. */
export interface Forecast {
  /** The foe's loss over the whole turn, which is below zero if it heals by more. */
  readonly dealt: number;
  /** Summed over those that end the turn worse off, and over those that end it better. */
  readonly taken: number;
  readonly healed: number;
  /** Who takes how much of `taken`, unless it all falls on the one that acts. */
  readonly shares: readonly { readonly name: string; readonly loss: number }[];
  readonly poison: number;
  /** The move that the foe loses, if it does. */
  readonly stopped: string | undefined;
  readonly fallen: readonly string[];
  /** A foe that is `toppled` rises again. A battle is `lost` with the last monster, even if the foe falls too. */
  readonly result: 'won' | 'lost' | 'toppled' | undefined;
}

/** What the smallest window's menu leaves beside the longest label. */
const GIST_WIDTH = 16;

export function forecastOf(battle: PartyBattle, play: Play): Forecast {
  const { foe, party } = battle;
  const { health, livesLeft } = foe;
  const before = party.members.map((monster) => ({ monster, health: monster.health }));
  const move = foe.moves.isWorthStopping ? foe.moves.next().name : undefined;
  const [actor, oldPoison] = [battle.actorOf(play), foe.statuses.poison.strength];
  return tryOut(battle, () => {
    battle.takeTurn(play);
    const { poison, wariness } = foe.statuses;
    const changes = before.map(({ monster, health }) => monster.health - health);
    const sum = (sign: number) => changes.reduce((total, change) => total + Math.max(0, sign * change), 0);
    const hurt = before.filter(({ monster, health }) => monster.health < health);
    const hasRisen = foe.livesLeft < livesLeft;
    return {
      dealt: hasRisen ? health : health - foe.health,
      taken: sum(-1),
      healed: sum(1),
      shares: hurt.some(({ monster }) => monster !== actor)
        ? hurt.map(({ monster, health }) => ({ name: monster.name, loss: health - monster.health }))
        : [],
      // What is left has already weakened by 1.
      poison: Math.max(0, poison.strength + Math.sign(poison.strength) - oldPoison),
      stopped: wariness.isWary ? move : undefined,
      fallen: before.flatMap(({ monster, health }) =>
        health > 0 && monster.isDefeated ? [monster.name] : [],
      ),
      result: party.isWipedOut ? 'lost' : foe.isDefeated ? 'won' : hasRisen ? 'toppled' : undefined,
    };
  });
}

/** "heal 3, take 2; deal 1". What matters most comes before the semicolon, where a crowded menu cuts it. */
export function describeForecast(forecast: Forecast): string {
  const { taken, fallen, result } = forecast;
  if (result === 'lost') return `${deaths(fallen)}; you LOSE`;
  const gains = gainsOf(forecast);
  const cost = taken > 0 ? [`take ${taken}`] : [];
  const first = fallen.length > 0 ? [deaths(fallen)] : gistOf(gains, cost);
  const rest = [
    ...gains.filter((gain) => !first.includes(gain)),
    ...(result === 'toppled' ? ['the foe rises again'] : []),
  ];
  return (
    [first, rest, sharesOf(forecast)]
      .map((part) => part.join(', '))
      .filter(Boolean)
      .join('; ') || 'no change'
  );
}

/** The cost and the first gain that fits beside it, or with no cost, the first gain or two. */
function gistOf(gains: readonly string[], cost: readonly string[]): readonly string[] {
  const options = cost.length > 0 ? gains.map((gain) => [gain, ...cost]) : [gains.slice(0, 2)];
  return options.find((parts) => parts.join(', ').length <= GIST_WIDTH) ?? [...cost, ...gains].slice(0, 1);
}

function gainsOf({ dealt, healed, poison, stopped, result }: Forecast): string[] {
  const healing = healed > 0 ? [`heal ${healed}`] : [];
  if (result) return [result === 'won' ? 'WIN' : 'TOPPLE', ...healing];
  return [
    ...(stopped ? [`stop ${stopped}`] : []),
    ...healing,
    ...(poison > 2 ? [`venom +${poison}`] : []),
    ...(dealt > 0 ? [`deal ${dealt}`] : []),
    ...(dealt < 0 ? [`it heals ${-dealt}`] : []),
    ...(poison > 0 && poison <= 2 ? [`venom +${poison}`] : []),
  ];
}

/** "take 5; Pud -5" would read as two blows. */
function sharesOf({ shares, fallen }: Forecast): string[] {
  if (shares.length > 1) return shares.map(({ name, loss }) => `${name} -${loss}`);
  return fallen.length > 0 ? [] : shares.map(({ name }) => `all on ${name}`);
}

/** A crowded menu drops the bracket, and keeps the count. */
function deaths(fallen: readonly string[]): string {
  return fallen.length > 1 ? `${fallen.length} FALL (${listed(fallen)})` : `${listed(fallen)} FALLS`;
}
