import type { Advice } from '../../../../engine/advisor.js';
import { canChoose, findChoice } from '../../../../engine/choices.js';
import { Latest } from '../../../../engine/memo.js';
import { type QuestAdvice, QuestAdvisor } from '../../shared/advice/advisor.js';
import { countOf, namedAll, priceOf, type Ware } from '../../shared/rules/wares.js';
import { roughly } from '../../shared/rules/wording.js';
import { ClassicQuestBattle } from '../rules/battle/battle.js';
import { sensiblePlay } from '../rules/battle/sensible-play.js';
import { ClassicAdventurer } from '../rules/hero.js';
import type { ClassicQuestRulebook } from '../rules/rulebook.js';
import type { QuestFrame } from '../schema.js';
import { adviseInBattle } from './combat.js';
import { ClassicTravelAdvisor, shoppingList, whyNoShopping } from './travel.js';

/** Odds this good are worth taking even without the whole kit. */
const SAFE_ODDS = 0.99;

export class ClassicQuestAdvisor extends QuestAdvisor<QuestFrame> {
  private readonly wanted = new Latest<readonly Ware[]>();

  constructor(private readonly rulebook: ClassicQuestRulebook) {
    super();
  }

  override advise(frame: QuestFrame): QuestAdvice {
    const { view, phase } = frame;
    if (phase === 'battle' && view.foe)
      return adviseInBattle(ClassicQuestBattle.seenIn(this.rulebook, view, view.foe));
    if (phase === 'challenge') return this.atLair(frame);
    if (phase === 'shop') return this.inStore(frame);
    return phase === 'talk'
      ? this.inTalk(frame)
      : new ClassicTravelAdvisor(this.rulebook, frame, this.wantedAt(frame)).advise();
  }

  /** Only a life can be lost for good: whatever is wasted can be earned again by hunting. */
  override guessCost(frame: QuestFrame, choice: string): number {
    const { phase, view } = frame;
    if (choice === 'engage') return 100 * (1 - (findChoice(frame, choice)?.chance ?? 1));
    if (phase === 'battle' && view.foe) {
      const { why } = sensiblePlay(ClassicQuestBattle.seenIn(this.rulebook, view, view.foe));
      if (why === 'danger' || why === 'hopeless') return 40;
      return view.foe.boss ? 10 : 1;
    }
    return phase === 'explore' && view.hero.health <= this.rulebook.content.hero.badlyHurt ? 2 : 0.2;
  }

  private wantedAt({ view }: QuestFrame): readonly Ware[] {
    const { weapon, gear, items } = view.hero;
    return this.wanted.get([weapon, gear, items, view.bossesBeaten], () => shoppingList(this.rulebook, view));
  }

  private atLair(frame: QuestFrame): Advice {
    const wanted = this.wantedAt(frame);
    const chance = findChoice(frame, 'engage')?.chance ?? 0;
    const odds = `with sensible play you would win ${roughly(chance)} of the time`;
    if (wanted.length === 0 || chance >= SAFE_ODDS)
      return { choice: 'engage', reason: () => `Engage: ${odds}.` };
    return { choice: 'retreat', reason: () => `Retreat: ${odds}. Come back with ${namedAll(wanted)}.` };
  }

  private inStore(frame: QuestFrame): Advice {
    const { rulebook } = this;
    const hero = ClassicAdventurer.seenIn(rulebook, frame.view);
    const kit = rulebook.bosses[frame.view.bossesBeaten]?.kit ?? [];
    const wanted = shoppingList(rulebook, frame.view);
    const [next] = wanted;
    const still = () => `the next big fight calls for ${namedAll(wanted)}`;
    if (!next) return { choice: 'exit', reason: () => `Leave: ${whyNoShopping(rulebook, frame.view)}.` };
    if (canChoose(frame, next.id))
      return { choice: next.id, reason: () => `Buy ${next.named()} for ${next.price}: ${still()}.` };
    const spare = rulebook.supplies.find((supply) => supply.countOn(hero) > countOf(kit, supply));
    if (spare && next.obstacleFor(hero) === 'full' && hero.funds >= next.price) {
      return {
        choice: `drop:${spare.id}`,
        reason: () => `Drop ${spare.named()}: all ${hero.capacity} slots are full, and ${still()}.`,
      };
    }
    return {
      choice: 'exit',
      reason: () => `Leave and hunt: ${still()}, at ${priceOf(wanted)}, and you have ${hero.funds}.`,
    };
  }

  private inTalk(frame: QuestFrame): Advice {
    if (canChoose(frame, 'continue')) {
      const { rulebook } = this;
      const lacking = ClassicAdventurer.seenIn(rulebook, frame.view).lacking(
        rulebook.bosses.at(-1)?.kit ?? [],
      );
      if (shoppingList(rulebook, frame.view).length < lacking.length)
        return {
          choice: 'rest',
          reason: () =>
            `Rest: the last fight calls for ${namedAll(lacking)}, which is more than you can get.`,
        };
      return {
        choice: 'continue',
        reason: () =>
          'Resting wins now. Playing on stakes the win, but you can get all that the last fight calls for.',
      };
    }
    const [{ id = '', label = '', detail = 'it is the one way on' } = {}] = frame.choices;
    return { choice: id, reason: () => `${label}: ${detail}.` };
  }
}
