import type { Luck } from '../../../../engine/dice.js';
import { type ScorePart, totalOf } from '../../../../engine/frame.js';
import { type Ending, type Phases, type SavedGame, TurnBasedGame } from '../../../../engine/game.js';
import { QuestExplorePhase } from '../../shared/rules/phases/explore.js';
import { idsOf } from '../../shared/rules/wares.js';
import type { PhaseName, QuestEvent, QuestView } from '../../shared/schema.js';
import type { ClassicState, QuestFrame } from '../schema.js';
import { Goals } from './goal.js';
import {
  ClassicQuestBattlePhase,
  ClassicQuestChallengePhase,
  ClassicQuestShopPhase,
  ClassicQuestTalkPhase,
} from './phases.js';
import { ClassicQuest } from './quest.js';
import type { ClassicQuestRulebook } from './rulebook.js';

export class ClassicHeroQuest extends TurnBasedGame<QuestFrame> {
  protected readonly phases: Phases<PhaseName>;
  private readonly quest: ClassicQuest;
  private readonly goals: Goals;

  constructor(rulebook: ClassicQuestRulebook, saved: SavedGame<ClassicState, QuestEvent>, luck?: Luck) {
    const { name } = saved.state.phase;
    super(saved, name === 'ended' || name === 'fallen' ? 'over' : name, luck);
    const quest = new ClassicQuest(rulebook, this.turn, saved.settings.name, saved.state);
    this.quest = quest;
    this.goals = new Goals(quest);
    this.phases = {
      explore: new QuestExplorePhase(quest),
      talk: new ClassicQuestTalkPhase(quest),
      shop: new ClassicQuestShopPhase(quest),
      challenge: new ClassicQuestChallengePhase(quest),
      battle: new ClassicQuestBattlePhase(quest),
    };
  }

  protected override view(reveal: boolean): QuestView {
    const { quest, phase } = this;
    const { hero, world, plot } = quest;
    const { map, places } = world.view(hero, reveal);
    const battle = phase === 'challenge' || phase === 'battle' || hero.isDefeated ? quest.battle : undefined;
    return {
      score: totalOf(this.scoreParts()),
      setting: quest.rulebook.setting,
      goal: phase === 'battle' ? quest.opponent.goalInBattle(this.goals.current) : this.goals.current,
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
    return this.quest.outcome(this.scoreParts());
  }

  protected override save(): ClassicState {
    return { ...this.quest.save(), phase: this.quest.savePhase(this.phase) };
  }

  private scoreParts(): ScorePart[] {
    return this.quest.plot.scoreParts(this.turnsTaken, this.quest.ending !== undefined);
  }
}
