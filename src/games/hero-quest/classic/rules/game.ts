import type { Luck } from '../../../../engine/dice.js';
import { type ScorePart, totalOf } from '../../../../engine/frame.js';
import { type Ending, type Phases, type SavedGame, TurnBasedGame } from '../../../../engine/game.js';
import type { PhaseName, QuestEvent, QuestFrame, QuestState, QuestView } from '../schema.js';
import { Goals } from './goal.js';
import { BattlePhase, ChallengePhase } from './phases/battle.js';
import { ExplorePhase } from './phases/explore.js';
import { ShopPhase } from './phases/shop.js';
import { TalkPhase } from './phases/talk.js';
import { castOf, Quest } from './quest.js';
import type { Foe } from './roles.js';
import type { Rulebook } from './rulebook.js';
import { idsOf } from './wares.js';

export class HeroQuest extends TurnBasedGame<QuestFrame> {
  protected readonly phases: Phases<PhaseName>;
  private readonly quest: Quest;
  private readonly goals: Goals;

  constructor(rulebook: Rulebook, saved: SavedGame<QuestState, QuestEvent>, luck?: Luck) {
    const { name } = saved.state.phase;
    super(saved, name === 'ended' || name === 'fallen' ? 'over' : name, luck);
    const quest = new Quest(
      rulebook,
      this.turn,
      castOf(rulebook, saved.settings.name, saved.state),
      saved.state,
    );
    this.quest = quest;
    this.goals = new Goals(quest);
    this.phases = {
      explore: new ExplorePhase(quest),
      talk: new TalkPhase(quest),
      shop: new ShopPhase(quest),
      challenge: new ChallengePhase(quest),
      battle: new BattlePhase(quest),
    };
  }

  protected override view(reveal: boolean): QuestView {
    const { quest, phase } = this;
    const { hero, world, plot } = quest;
    const { map, places } = world.view(hero, reveal);
    const battle =
      phase === 'challenge' || phase === 'battle' || hero.isDefeated ? quest.encounter.battle : undefined;
    return {
      score: totalOf(this.scoreParts()),
      setting: quest.rulebook.setting,
      goal: (phase === 'battle' && battle?.foe.goal) || this.goals.current,
      map,
      places,
      hero: hero.view(),
      foe: battle?.view() ?? null,
      bossesBeaten: plot.bossesBeaten,
      decisions: idsOf(hero.decisions),
      ending: quest.ending ?? null,
    };
  }

  protected override ending(): Ending {
    return endingOf(this.quest, this.scoreParts(), () => this.quest.encounter.battle.foe);
  }

  protected override save(): QuestState {
    return this.quest.save(this.phase);
  }

  private scoreParts(): ScorePart[] {
    return this.quest.plot.scoreParts(this.turnsTaken, this.quest.ending !== undefined);
  }
}

/** `victor` is asked only after a defeat. */
export function endingOf({ ending, rulebook }: Quest, scoreParts: ScorePart[], victor: () => Foe): Ending {
  return ending
    ? { status: 'won', cause: `the ending "${rulebook.tale.endings[ending].title}"`, scoreParts }
    : { status: 'lost', cause: `beaten by ${victor().indefiniteTitle}`, scoreParts };
}
