import type { Luck } from '../../../../engine/dice.js';
import { type ScorePart, totalOf } from '../../../../engine/frame.js';
import { type Ending, type Phases, type SavedGame, TurnBasedGame } from '../../../../engine/game.js';
import type { Phase } from '../../../../engine/phase.js';
import { idsOf } from '../../shared/rules/wares.js';
import { marked } from '../../shared/rules/wording.js';
import type { DeepEvent, DeepPhase, DeepQuestFrame, DeepState, DeepView } from '../schema.js';
import { DeepQuestBattlePhase, DeepQuestChallengePhase } from './phases/battle.js';
import { DeepQuestExplorePhase } from './phases/explore.js';
import { CallingPhase, PerkPhase } from './phases/growth.js';
import { DeepQuestShopPhase } from './phases/shop.js';
import { DeepQuestTalkPhase, EpiloguePhase } from './phases/talk.js';
import { DeepQuest } from './quest.js';
import type { DeepQuestRulebook } from './rulebook.js';

export class DeepHeroQuest extends TurnBasedGame<DeepQuestFrame> {
  protected readonly phases: Phases<DeepPhase>;
  private readonly quest: DeepQuest;
  private readonly perk: PerkPhase;
  private readonly epilogue: EpiloguePhase;

  constructor(rulebook: DeepQuestRulebook, saved: SavedGame<DeepState, DeepEvent>, luck?: Luck) {
    const { phase } = saved.state;
    super(saved, phase.name === 'ended' || phase.name === 'fallen' ? 'over' : phase.name, luck);
    const quest = new DeepQuest(rulebook, this.turn, saved.settings.name, saved.state);
    this.quest = quest;
    this.perk = new PerkPhase(quest, 'offer' in phase ? phase.offer : []);
    this.epilogue = new EpiloguePhase(quest, 'recalled' in phase ? phase.recalled : 0);
    this.phases = {
      calling: new CallingPhase(quest),
      explore: new DeepQuestExplorePhase(quest),
      talk: this.withInterludes(new DeepQuestTalkPhase(quest)),
      shop: new DeepQuestShopPhase(quest),
      challenge: new DeepQuestChallengePhase(quest),
      battle: this.withInterludes(new DeepQuestBattlePhase(quest)),
      perk: this.withInterludes(this.perk),
      epilogue: this.epilogue,
    };
  }

  override play(id: string): void {
    super.play(id);
    if (this.phase !== 'over' && this.phase !== 'epilogue') this.quest.announceForm();
  }

  protected override view(reveal: boolean): DeepView {
    const { quest, phase } = this;
    const { hero, world, plot } = quest;
    const { map, places, sites, tended, minutes } = world.view(hero, reveal);
    const battle =
      phase === 'challenge' || phase === 'battle' || hero.isDefeated ? quest.battle.view() : null;
    const knowsStore = world.people.some(({ hasShownWares }) => hasShownWares);
    return {
      score: totalOf(this.scoreParts()),
      setting: quest.rulebook.setting,
      goal: this.goal(),
      map,
      places,
      hero: hero.view(),
      foe: battle?.foes[battle.target] ?? null,
      bossesBeaten: plot.bossesBeaten,
      decisions: idsOf(hero.decisions),
      ending: quest.ending ?? null,
      battle,
      minutes,
      sites,
      tended,
      shelf: knowsStore ? quest.store.view() : [],
      quirk: world.boss && (reveal || world.boss.isKnown) ? world.quirkOf(plot.bossesBeaten + 1) : null,
    };
  }

  protected override ending(): Ending {
    return this.quest.outcome(this.scoreParts());
  }

  protected override save(): DeepState {
    return { ...this.quest.save(), phase: this.phaseRecord() };
  }

  /** Puts a perk that is owed before the next step, and the epilogue before the end, so no phase need know of either. */
  private withInterludes(phase: Phase<DeepPhase>): Phase<DeepPhase> {
    return {
      actions: () => phase.actions().map(({ choice, take }) => ({ choice, take: () => this.before(take()) })),
    };
  }

  private before(next: DeepPhase | 'over'): DeepPhase | 'over' {
    const { awaitedEnding } = this.quest;
    if (awaitedEnding) return this.phase === 'battle' ? 'epilogue' : this.epilogue.turnPage(awaitedEnding);
    return next === 'explore' && this.perk.open() ? 'perk' : next;
  }

  private goal(): string {
    const { quest, phase } = this;
    const { boss } = quest.world;
    if (phase === 'calling') return 'Choose your calling.';
    if (phase === 'epilogue') return 'Hear what came of the night.';
    const usual = quest.errand() ?? `Beat ${boss ? marked(boss) : 'the boss'}, who grows with every hour.`;
    return phase === 'battle' ? quest.opponent.goalInBattle(usual) : usual;
  }

  private phaseRecord(): DeepState['phase'] {
    const { quest, phase: name } = this;
    if (quest.ending) return { name: 'ended', ending: quest.ending };
    switch (name) {
      case 'talk':
        return { name, scene: quest.scene };
      case 'perk':
        return { name, offer: this.perk.offer };
      case 'epilogue':
        return { name, ending: quest.awaitedEnding ?? 'road', recalled: this.epilogue.recalled };
      case 'challenge':
      case 'battle':
      case 'over':
        return { name: name === 'over' ? 'fallen' : name, battle: quest.battle.save() };
      default:
        return { name };
    }
  }

  private scoreParts(): ScorePart[] {
    return this.quest.plot.scoreParts(this.turnsTaken, this.quest.ending !== undefined);
  }
}
