import { capitalised } from '../../../engine/words.js';
import type { Battle } from '../battle/battle.js';
import { isTelegraphed, MOVE_TABLE } from '../battle/moves.js';
import { forceOfBlow, rangeToHero } from '../battle/odds.js';
import type { BattleFact } from '../frame.js';
import { named, span } from './phrases.js';
import type { Tale } from './tale.js';

type Blow = Extract<BattleFact, { type: 'attack' }>;

/** Puts one turn of a battle into words, with the sum behind each roll. */
export class Commentary {
  private isGuarding = false;
  private hasSwung = false;

  constructor(
    private readonly tale: Tale,
    private readonly battle: Battle,
  ) {}

  /** Must be asked as the fact happens, while the foe's move is still the one that it concerns. */
  on(fact: BattleFact): string {
    const { tale } = this;
    const foe = this.battle.foe.title;
    switch (fact.type) {
      case 'attack':
        return fact.by === 'hero' ? this.onHerosBlow(fact) : this.onFoesBlow(fact);
      case 'drank':
        return onDrink(tale, fact);
      case 'ran':
        return fact.escaped ? `You get away from ${foe}.` : `You run, but ${foe} cuts you off.`;
      case 'fed':
        return `${capitalised(foe)} ${tale.tells.feed}: +${fact.healed} health.`;
      case 'telegraph':
        return this.onTelegraph();
      case 'wound-up':
        return `You heave the ${tale.items['battle-axe']} up. Fight again to strike.`;
      case 'wind-up-lost':
        return `You let the ${tale.items['battle-axe']} sink: the wind-up is lost.`;
      case 'guarded':
        this.isGuarding = true;
        return 'You plant your feet and guard.';
      case 'bombed':
        return `You throw ${named(tale, 'bomb')}. That is the end of ${foe}.`;
      case 'revived':
        return tale.revival;
    }
  }

  private onHerosBlow({ hit, roll, damage }: Blow): string {
    const { hero, foe, move } = this.battle;
    const { opening } = MOVE_TABLE[move];
    const you = this.hasSwung ? 'Swinging again, you' : 'You';
    this.hasSwung = true;
    if (!hit) return opening === 0 ? `${you} cannot reach ${foe.title}.` : `${you} miss ${foe.title}.`;
    const { armour } = foe.breed;
    const sum = `${roll} + attack ${hero.prowess.attack}${armour > 0 ? ` - armour ${armour}` : ''}`;
    if (damage === 0) return `${you} glance off: ${sum} leaves nothing.`;
    return `${you} hit: ${opening > 1 ? `(${sum}) x ${opening}` : sum} = ${damage}.`;
  }

  private onFoesBlow({ hit, roll, damage }: Blow): string {
    const foe = capitalised(this.battle.foe.title);
    if (!hit) return `${foe} misses you.`;
    const force = forceOfBlow(this.battle, roll);
    if (force === damage) return `${foe} hits you for ${damage}.`;
    const plate = this.battle.hero.wears('breastplate') ? ' / 2 armour' : '';
    return `${foe} hits you: ${force}${plate}${this.isGuarding ? ' / 2 guard' : ''} = ${damage}.`;
  }

  private onTelegraph(): string {
    const { foe, move } = this.battle;
    const tell = isTelegraphed(move) ? this.tale.tells[move] : '';
    const blow = MOVE_TABLE[move].force > 1 ? `! Expect ${span(rangeToHero(this.battle))}.` : '.';
    return `${capitalised(foe.title)} ${tell}${blow}`;
  }
}

export function onDrink(
  tale: Tale,
  { item, healed, spilled }: Extract<BattleFact, { type: 'drank' }>,
): string {
  return `You use ${named(tale, item)}: +${healed} health${spilled > 0 ? `, ${spilled} wasted` : ''}.`;
}
