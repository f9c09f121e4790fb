import { type Advice, Advisor } from '../../../../engine/advisor.js';
import { canChoose, isAvailable } from '../../../../engine/choices.js';
import type { Review, Step } from '../../../../engine/review.js';
import { safeMomentIn } from '../../classic/advice/advisor.js';
import { GROUND } from '../../classic/content/terms.js';
import { namedAll } from '../../classic/rules/wares.js';
import { Melee } from '../rules/battle/melee.js';
import { NightAdventurer } from '../rules/hero.js';
import type { NightRulebook } from '../rules/rulebook.js';
import { describeEffects } from '../rules/wording.js';
import type { DeepQuestFrame } from '../schema.js';
import { adviseInBattle } from './combat.js';
import { rankedOptions } from './options.js';
import { review } from './review.js';
import { bestBasket } from './shopping.js';
import { Wayfinder } from './travel.js';

export class NightAdvisor extends Advisor<DeepQuestFrame> {
  constructor(private readonly rulebook: NightRulebook) {
    super();
  }

  override advise(frame: DeepQuestFrame): Advice {
    const { view, phase } = frame;
    if (phase === 'battle' && view.battle)
      return adviseInBattle(Melee.shownIn(this.rulebook, view, view.battle));
    const hero = NightAdventurer.shownIn(this.rulebook, view);
    if (phase === 'explore') return new Wayfinder(hero, frame).advise();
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

function atLair(hero: NightAdventurer, frame: DeepQuestFrame): Advice {
  const preparation = new Wayfinder(hero, frame).preparation();
  return preparation
    ? { choice: 'retreat', reason: () => `Retreat: ${preparation}.` }
    : {
        choice: 'engage',
        reason: () => 'Engage: it grows with every hour, and nothing left to do is worth the time.',
      };
}

function inStore(hero: NightAdventurer, frame: DeepQuestFrame): Advice {
  const basket = bestBasket(hero, frame.view);
  const [first] = basket;
  if (!first)
    return { choice: 'exit', reason: () => 'Leave: nothing that you can buy now is worth its price to you.' };
  const reason = () =>
    `Buy ${first.ware.named()}: for your calling, the best use of ${hero.funds} is ${namedAll(basket.map(({ ware }) => ware))}.`;
  return { choice: first.ware.id, reason };
}

function amongOptions(hero: NightAdventurer, frame: DeepQuestFrame): Advice {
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
