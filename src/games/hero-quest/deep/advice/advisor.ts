import { type Advice, Advisor } from '../../../../engine/advisor.js';
import { canChoose, isAvailable } from '../../../../engine/choices.js';
import type { Review, Step } from '../../../../engine/review.js';
import { GROUND } from '../../shared/content/terms.js';
import { safeMomentIn } from '../../shared/rules/places.js';
import { namedAll } from '../../shared/rules/wares.js';
import { DeepQuestBattle } from '../rules/battle/battle.js';
import { DeepAdventurer } from '../rules/hero.js';
import type { DeepQuestRulebook } from '../rules/rulebook.js';
import { describeEffects } from '../rules/wording.js';
import type { DeepQuestFrame } from '../schema.js';
import { rankedOptions } from './appraisal.js';
import { adviseInBattle } from './combat.js';
import { review } from './review.js';
import { bestBasket } from './shopping.js';
import { DeepTravelAdvisor } from './travel.js';

export class DeepQuestAdvisor extends Advisor<DeepQuestFrame> {
  constructor(private readonly rulebook: DeepQuestRulebook) {
    super();
  }

  override advise(frame: DeepQuestFrame): Advice {
    const { view, phase } = frame;
    if (phase === 'battle' && view.battle)
      return adviseInBattle(DeepQuestBattle.seenIn(this.rulebook, view, view.battle));
    const hero = DeepAdventurer.seenIn(this.rulebook, view);
    if (phase === 'explore') return new DeepTravelAdvisor(hero, frame).advise();
    if (phase === 'challenge') return atLair(hero, frame);
    if (phase === 'shop') return inStore(hero, frame);
    return phase === 'calling' ? this.onCalling(frame) : amongOptions(hero, frame);
  }

  override review(steps: readonly Step<DeepQuestFrame>[]): Review {
    return review(this.rulebook, steps);
  }

  override safeMoment(frame: DeepQuestFrame): string | undefined {
    return safeMomentIn(frame);
  }

  /** The callings are about equal, so the lie of the land picks one, and bots play them all. */
  private onCalling(frame: DeepQuestFrame): Advice {
    const { hero, map } = frame.view;
    const { all } = this.rulebook.callings;
    const calling = all[(hero.x + map.join('').split(GROUND.open).length) % all.length];
    if (!calling) return super.advise(frame);
    return {
      choice: calling.id,
      reason: () =>
        `Any calling can win. The ${calling.name} earns ${describeEffects(this.rulebook, calling)}.`,
    };
  }
}

function atLair(hero: DeepAdventurer, frame: DeepQuestFrame): Advice {
  const preparation = new DeepTravelAdvisor(hero, frame).preparation();
  return preparation
    ? { choice: 'retreat', reason: () => `Retreat: ${preparation}.` }
    : {
        choice: 'engage',
        reason: () => 'Engage: it grows with every hour, and nothing left to do is worth the time.',
      };
}

function inStore(hero: DeepAdventurer, frame: DeepQuestFrame): Advice {
  const basket = bestBasket(hero, frame.view);
  const [first] = basket;
  if (!first)
    return { choice: 'exit', reason: () => 'Leave: nothing that you can buy now is worth its price to you.' };
  const reason = () =>
    `Buy ${first.ware.named()}: for your calling, the best use of ${hero.funds} is ${namedAll(basket.map(({ ware }) => ware))}.`;
  return { choice: first.ware.id, reason };
}

function amongOptions(hero: DeepAdventurer, frame: DeepQuestFrame): Advice {
  if (canChoose(frame, 'rest'))
    return { choice: 'rest', reason: () => 'Rest: the tale is won, and to play on is to stake it.' };
  const [best, next] = rankedOptions(hero, frame);
  if (!best) {
    const { id = '', label = '' } = frame.choices.find(isAvailable) ?? {};
    return { choice: id, reason: () => `${label}: it is the one way on.` };
  }
  const rival = next ? `, and the next best about ${Math.round(next.worth)}` : '';
  return {
    choice: best.id,
    reason: () =>
      `${best.name}: over the rest of the night it should be worth about ${Math.round(best.worth)} health to you${rival}.`,
  };
}
