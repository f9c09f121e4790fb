import type { Advice } from '../../../../engine/advisor.js';
import { canChoose, isAvailable } from '../../../../engine/choices.js';
import { samePoint } from '../../../../engine/grid.js';
import { type QuestAdvice, QuestAdvisor } from '../../shared/advice/advisor.js';
import { GROUND } from '../../shared/content/terms.js';
import { namedAll } from '../../shared/rules/wares.js';
import { DeepQuestBattle } from '../rules/battle/battle.js';
import { DeepAdventurer } from '../rules/hero.js';
import type { DeepQuestRulebook } from '../rules/rulebook.js';
import { describeEffects } from '../rules/wording.js';
import type { DeepQuestFrame } from '../schema.js';
import { rankedOptions } from './appraisal.js';
import { adviseInBattle } from './combat.js';
import { BattleSearch } from './search.js';
import { bestBasket, healthLostInStore } from './shopping.js';
import { DeepTravelAdvisor, growthWarning } from './travel.js';

/** Roughly the points of win chance that a point of health is worth. */
const HEALTH = 0.4;

export class DeepQuestAdvisor extends QuestAdvisor<DeepQuestFrame> {
  constructor(private readonly rulebook: DeepQuestRulebook) {
    super();
  }

  override advise(frame: DeepQuestFrame): QuestAdvice {
    const { view, phase } = frame;
    if (phase === 'battle' && view.battle)
      return adviseInBattle(DeepQuestBattle.seenIn(this.rulebook, view, view.battle));
    const hero = DeepAdventurer.seenIn(this.rulebook, view);
    if (phase === 'explore') return new DeepTravelAdvisor(hero, frame).advise();
    if (phase === 'challenge') return atLair(hero, frame);
    if (phase === 'shop') return inStore(hero, frame);
    return phase === 'calling' ? this.onCalling(frame) : amongOptions(hero, frame);
  }

  override guessCost(frame: DeepQuestFrame, choice: string): number {
    if (choice === 'target') return 0;
    return Math.max(0.2, Math.min(100, HEALTH * this.healthLostBy(frame, choice)));
  }

  override describePosition(frame: DeepQuestFrame): string | undefined {
    const { phase, view } = frame;
    if (phase === 'calling' || phase === 'perk') return `Choosing a ${phase}`;
    const site = phase === 'talk' && view.sites.find((each) => samePoint(each, view.hero));
    return site ? `At ${site.name}` : super.describePosition(frame);
  }

  /** By the same rough worths as the advice goes by. */
  private healthLostBy(frame: DeepQuestFrame, choice: string): number {
    const { view, phase } = frame;
    if (phase === 'battle' && view.battle) {
      const battle = DeepQuestBattle.seenIn(this.rulebook, view, view.battle);
      const action = battle.actions.find(({ id }) => id === choice);
      return action ? new BattleSearch(battle).shortfallOf({ action, target: battle.target }) : 0;
    }
    const hero = DeepAdventurer.seenIn(this.rulebook, view);
    if (phase === 'explore') return new DeepTravelAdvisor(hero, frame).healthLostBy(choice);
    if (phase === 'challenge') return choice === 'engage' ? hero.maxHealth : 1;
    if (phase === 'shop') return healthLostInStore(hero, view, choice);
    const options = rankedOptions(hero, frame);
    return ((options[0]?.worth ?? 0) - (options.find(({ id }) => id === choice)?.worth ?? 0)) / 2;
  }

  /** The callings are about equal, so the lie of the land picks one, and bots play them all. */
  private onCalling(frame: DeepQuestFrame): Advice {
    const { hero, map } = frame.view;
    const { all } = this.rulebook.callings;
    const calling = all[(hero.x + map.join('').split(GROUND.open).length) % all.length];
    if (!calling) throw new RangeError('There is no calling to choose.');
    return {
      choice: calling.id,
      reason: () =>
        `The hints favour no calling. The ${calling.name} earns ${describeEffects(this.rulebook, calling)}.`,
    };
  }
}

function atLair(hero: DeepAdventurer, frame: DeepQuestFrame): Advice {
  const preparation = new DeepTravelAdvisor(hero, frame).preparation();
  return preparation
    ? { choice: 'retreat', reason: () => `Retreat: ${preparation}.` }
    : {
        choice: 'engage',
        reason: () => `Engage: ${growthWarning(hero)}.`,
      };
}

function inStore(hero: DeepAdventurer, frame: DeepQuestFrame): Advice {
  const basket = bestBasket(hero, frame.view);
  const [first] = basket;
  if (!first)
    return {
      choice: 'exit',
      reason: () => 'Leave: by a rough estimate, nothing that you can buy now is worth its price.',
    };
  const reason = () =>
    `Buy ${first.ware.named()}: by a rough estimate, the best use of your ${hero.funds} is ${namedAll(basket.map(({ ware }) => ware))}.`;
  return { choice: first.ware.id, reason };
}

function amongOptions(hero: DeepAdventurer, frame: DeepQuestFrame): Advice {
  if (canChoose(frame, 'rest'))
    return { choice: 'rest', reason: () => 'Rest: the tale is won, and to play on is to stake it.' };
  const [best] = rankedOptions(hero, frame);
  if (!best) {
    const { id = '', label = '' } = frame.choices.find(isAvailable) ?? {};
    return { choice: id, reason: () => `${label}: it is the one way on.` };
  }
  return {
    choice: best.id,
    reason: () =>
      `${best.name}: ${describeEffects(hero.rulebook, best)}. By a rough estimate, it suits you best.`,
  };
}
