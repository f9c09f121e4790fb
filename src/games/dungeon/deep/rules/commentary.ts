import { capitalised, listed } from '../../../../engine/words.js';
import type { FoeMove } from '../content/types.js';
import type { DescentEvent } from '../schema.js';
import type { Companion } from './companion.js';
import type { Foe } from './foe.js';
import type { Source } from './rulebook.js';

/** Hears what happens in one turn of a battle. */
export interface Commentary {
  strikes(actor: Companion, move: Source | undefined, damage: number, venom: number): void;
  heals(monster: Companion, health: number): void;
  falters(move: FoeMove): void;
  hurts(move: FoeMove, target: Companion, damage: number): void;
  /** The foe's move is over. */
  finishes(move: FoeMove, oilSpilt: number, healed: number): void;
  recoils(damage: number): void;
  sickens(damage: number): void;
  rises(text: string): void;
}

/** Tells a turn as events. */
export class Narrator implements Commentary {
  private readonly foe: string;
  private readonly blows: { target: Companion; damage: number }[] = [];
  /** What the foe has lost so far in this turn. */
  private dealt = 0;

  constructor(
    foe: Foe,
    private readonly emit: (event: DescentEvent) => void,
  ) {
    this.foe = foe.title;
  }

  strikes({ name }: Companion, move: Source | undefined, damage: number, venom: number): void {
    const deeds = [
      ...(move ? [`uses ${move.name}`] : []),
      ...(damage > 0 || !move ? [`deals ${damage}`] : []),
      ...(venom > 0 ? [`adds ${venom} venom`] : []),
    ];
    this.dealt = damage;
    this.emit({ type: 'struck', monster: name, damage, text: `${name} ${listed(deeds)}.` });
  }

  heals({ name }: Companion, health: number): void {
    this.say(`${name} heals ${health}.`);
  }

  falters({ name }: FoeMove): void {
    this.say(`${this.foe} loses the chance to ${name}.`);
  }

  hurts(_move: FoeMove, target: Companion, damage: number): void {
    this.blows.push({ target, damage });
  }

  /** A blow at everyone is told once, to keep the turn on the screen. */
  finishes({ told }: FoeMove, oilSpilt: number, healed: number): void {
    const { blows } = this;
    const [first] = blows;
    const damage = blows.reduce((total, blow) => total + blow.damage, 0);
    const monster = blows.length > 1 ? 'everyone' : first?.target.name;
    const deeds = [
      monster ? `${told} ${monster} for ${damage}${blows.length > 1 ? ' in all' : ''}` : told,
      ...(oilSpilt > 0 ? [`costs you ${oilSpilt} oil`] : []),
      ...(healed > 0 ? [`heals ${healed}${this.tally(-healed)}`] : []),
    ];
    const text = capitalised(`${this.foe} ${listed(deeds)}.`);
    this.emit(monster ? { type: 'hurt', monster, damage, text } : { type: 'effect', text });
    for (const { target } of blows) if (target.isDefeated) this.emit(farewellTo(target));
  }

  recoils(damage: number): void {
    this.say(`${this.foe} takes ${damage} damage in return${this.tally(damage)}.`);
  }

  sickens(damage: number): void {
    this.say(`Venom deals ${damage}${this.tally(damage)}.`);
  }

  rises(text: string): void {
    this.emit({ type: 'risen', text });
  }

  /** A forecast gives one figure for the whole turn, so the parts are added up as they are told. */
  private tally(damage: number): string {
    const isFirst = this.dealt === 0;
    this.dealt += damage;
    return isFirst ? '' : ` (${Math.abs(this.dealt)} ${this.dealt < 0 ? 'healed' : 'dealt'} this turn)`;
  }

  private say(text: string): void {
    this.emit({ type: 'effect', text: capitalised(text) });
  }
}

export function farewellTo({ name, quirk }: Companion): DescentEvent {
  return { type: 'fallen', text: `${name} ${quirk.lost} ${name} is gone.` };
}
