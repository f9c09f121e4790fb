import type { Luck } from '../../../../engine/dice.js';
import { type ScorePart, totalOf } from '../../../../engine/frame.js';
import { type Ending, type Phases, type SavedGame, TurnBasedGame } from '../../../../engine/game.js';
import type { Phase } from '../../../../engine/phase.js';
import { endingOf } from '../../classic/rules/game.js';
import { errandOf, marked } from '../../classic/rules/goal.js';
import { idsOf } from '../../classic/rules/wares.js';
import type { DeepQuestFrame, NightEvent, NightPhase, NightState, NightView } from '../schema.js';
import { MeleePhase, NightChallengePhase } from './phases/battle.js';
import { EpiloguePhase } from './phases/epilogue.js';
import { NightExplorePhase } from './phases/explore.js';
import { CallingPhase, PerkPhase } from './phases/growth.js';
import { NightShopPhase } from './phases/shop.js';
import { DilemmaPhase } from './phases/talk.js';
import { NightQuest } from './quest.js';
import type { NightRulebook } from './rulebook.js';

export class DeepHeroQuest extends TurnBasedGame<DeepQuestFrame> {
  protected readonly phases: Phases<NightPhase>;
  private readonly quest: NightQuest;
  private readonly perk: PerkPhase;
  private readonly epilogue: EpiloguePhase;

  constructor(rulebook: NightRulebook, saved: SavedGame<NightState, NightEvent>, luck?: Luck) {
    const { phase } = saved.state;
    super(saved, phase.name === 'ended' || phase.name === 'fallen' ? 'over' : phase.name, luck);
    const quest = new NightQuest(rulebook, this.turn, saved.settings.name, saved.state);
    this.quest = quest;
    this.perk = new PerkPhase(quest, 'offer' in phase ? phase.offer : []);
    this.epilogue = new EpiloguePhase(quest, 'recalled' in phase ? phase.recalled : 0);
    this.phases = {
      calling: new CallingPhase(quest),
      explore: new NightExplorePhase(quest),
      talk: this.withInterludes(new DilemmaPhase(quest)),
      shop: new NightShopPhase(quest),
      challenge: new NightChallengePhase(quest),
      battle: this.withInterludes(new MeleePhase(quest)),
      perk: this.withInterludes(this.perk),
      epilogue: this.epilogue,
    };
  }

  protected override view(reveal: boolean): NightView {
    const { quest, phase } = this;
    const { hero, world, plot } = quest;
    const { map, places, sites, tended, minutes } = world.view(hero, reveal);
    const battle = phase === 'challenge' || phase === 'battle' || hero.isDefeated ? quest.melee.view() : null;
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
    return endingOf(this.quest, this.scoreParts(), () => this.quest.melee.leader.foe);
  }

  protected override save(): NightState {
    return { ...this.quest.record(), phase: this.phaseRecord() };
  }

  /** Puts a perk that is owed before the next step, and the epilogue before the end, so no phase need know of either. */
  private withInterludes(phase: Phase<NightPhase>): Phase<NightPhase> {
    return {
      actions: () => phase.actions().map(({ choice, take }) => ({ choice, take: () => this.before(take()) })),
    };
  }

  private before(next: NightPhase | 'over'): NightPhase | 'over' {
    const { awaitedEnding } = this.quest;
    if (awaitedEnding) return this.phase === 'battle' ? 'epilogue' : this.epilogue.turnPage(awaitedEnding);
    return next === 'explore' && this.perk.open() ? 'perk' : next;
  }

  private goal(): string {
    const { quest, phase } = this;
    const { boss } = quest.world;
    if (phase === 'calling') return 'Choose your calling.';
    if (phase === 'epilogue') return 'Hear what came of the night.';
    const pressing = (phase === 'battle' && quest.melee.leader.foe.goal) || errandOf(quest);
    return pressing ?? `Beat ${boss ? marked(boss) : 'the boss'}, who grows with every hour.`;
  }

  private phaseRecord(): NightState['phase'] {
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
        return { name: name === 'over' ? 'fallen' : name, battle: quest.melee.save() };
      default:
        return { name };
    }
  }

  private scoreParts(): ScorePart[] {
    return this.quest.plot.scoreParts(this.turnsTaken, this.quest.ending !== undefined);
  }
}
