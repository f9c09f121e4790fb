import { remembering } from '../../../../../engine/memo.js';
import { capitalised } from '../../../../../engine/words.js';
import type { EffectSource } from '../../../../../entities/effect.js';
import { onDrink, span } from '../../../shared/rules/wording.js';
import type { BattleFact } from '../../../shared/schema.js';
import type { Hook } from '../../content/hooks.js';
import type { ClassicQuestBattle, Tactic } from './battle.js';
import { rangeToHero } from './odds.js';

type Attack = Extract<BattleFact, { type: 'attack' }>;

const protectionOf = remembering((source: EffectSource) => termOf(source, 'damage-taken'));
const openingOf = remembering(({ effects }: EffectSource) => termOf({ name: '', effects }, 'damage-taken'));

/** Puts one turn of a battle into words, with the sum behind each roll. */
export class QuestCommentary {
  private hasSwung = false;

  constructor(
    private readonly battle: ClassicQuestBattle,
    private readonly tactic?: Tactic,
  ) {}

  /** Must be asked as the fact happens, while the effects that it concerns are still in force. */
  on(fact: BattleFact): string {
    const { rulebook, hero } = this.battle;
    const foe = this.battle.foe.title;
    switch (fact.type) {
      case 'attack':
        return fact.by === 'hero' ? this.onHerosBlow(fact) : this.onFoesBlow(fact);
      case 'drank':
        return onDrink(rulebook, fact);
      case 'ran':
        return fact.escaped ? `You get away from ${foe}.` : `You run, but ${foe} cuts you off.`;
      case 'fed':
        return `${capitalised(foe)} ${rulebook.tale.tells.feed ?? 'feeds'}: +${fact.healed} health.`;
      case 'telegraph':
        return this.onTelegraph();
      case 'wound-up':
        return `You heave ${hero.weapon.named()} up. Fight again to strike.`;
      case 'wind-up-lost':
        return `You let ${hero.weapon.named()} sink: the wind-up is lost.`;
      case 'guarded':
        return 'You plant your feet and guard.';
      case 'bombed':
        return `You throw ${this.tactic?.supply?.named()}. That is the end of ${foe}.`;
      case 'revived':
        return rulebook.tale.revival;
    }
  }

  private onHerosBlow({ hit, roll, damage }: Attack): string {
    const { hero, foe } = this.battle;
    const you = this.hasSwung ? 'Swinging again, you' : 'You';
    this.hasSwung = true;
    if (!hit) return `${you} ${hero.chanceToHit(foe) === 0 ? 'cannot reach' : 'miss'} ${foe.title}.`;
    const { armour } = foe.breed;
    const force = hero.forceOf(roll);
    const sum = `${roll} + attack ${force - roll}${armour > 0 ? ` - armour ${armour}` : ''}`;
    if (force <= armour) return `${you} glance off: ${sum} leaves nothing.`;
    const terms = foe.effects.sourcesOf('damage-taken').map(openingOf);
    return `${you} hit: ${terms.length > 0 ? `(${sum})${terms.join('')}` : sum} = ${damage}.`;
  }

  private onFoesBlow({ hit, roll, damage }: Attack): string {
    const { hero, foe } = this.battle;
    const title = capitalised(foe.title);
    if (!hit) return `${title} misses you.`;
    const force = foe.forceOf(roll);
    if (force === damage) return `${title} hits you for ${damage}.`;
    const terms = hero.effects.sourcesOf('damage-taken').map(protectionOf);
    return `${title} hits you: ${force}${terms.join('')} = ${damage}.`;
  }

  private onTelegraph(): string {
    const { foe, move, rulebook } = this.battle;
    const blow = move.force > 1 ? `! Expect ${span(rangeToHero(this.battle))}.` : '.';
    return `${capitalised(foe.title)} ${rulebook.tale.tells[move.id] ?? move.tell}${blow}`;
  }
}

/** How a source shows in the sum behind a blow, such as " / 2 armour". */
function termOf({ name, effects }: EffectSource, hook: Hook): string {
  const steps = effects
    .filter(({ on }) => on === hook)
    .flatMap(({ becomes, plus, times, atMost }) => [
      becomes !== undefined && `-> ${becomes}`,
      plus !== undefined && `${plus < 0 ? '-' : '+'} ${Math.abs(plus)}`,
      times !== undefined && (Number.isInteger(1 / times) ? `/ ${1 / times}` : `x ${times}`),
      atMost !== undefined && `, at most ${atMost}`,
    ]);
  return ` ${[...steps, name].filter(Boolean).join(' ')}`;
}
