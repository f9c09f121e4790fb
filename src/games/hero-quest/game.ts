import type { Luck } from '../../engine/dice.js';
import { type Action, type Ending, firstTurn, TurnBasedGame, totalOf } from '../../engine/game.js';
import { describeWay } from '../../engine/grid.js';
import { snapshotSchema, validated } from '../../engine/schema.js';
import type { Progress, Settings } from '../../engine/snapshot.js';
import { newcomerAt } from './adventurer.js';
import type { HeroQuestEvent, HeroQuestView } from './frame.js';
import { eventSchema } from './frame-schema.js';
import type { PhaseName, SettingId } from './ids.js';
import { challengeActions } from './phases/challenge.js';
import { exploreActions } from './phases/explore.js';
import { battleActions } from './phases/fight.js';
import { shopActions } from './phases/shop.js';
import { talkActions } from './phases/talk.js';
import { Quest } from './quest.js';
import { scoreParts } from './score.js';
import { type State, stateSchema } from './state.js';
import { goalOf } from './story/goal.js';
import { settingNamed, TALES } from './story/settings.js';
import { generateWorld } from './world/generate.js';

const savedGame = snapshotSchema('hero-quest', stateSchema, eventSchema);

export class HeroQuest extends TurnBasedGame<HeroQuestView, HeroQuestEvent, PhaseName> {
  private readonly setting: SettingId;
  private readonly quest: Quest;

  private constructor(progress: Progress<HeroQuestEvent>, state: State, luck?: Luck) {
    super('hero-quest', progress, luck);
    const { name, options } = progress.settings;
    this.setting = settingNamed(options.setting);
    this.quest = new Quest(name, state, TALES[this.setting], this.luck, (event) => this.emit(event));
  }

  static start(settings: Settings, luck?: Luck): HeroQuest {
    const { world, hill } = generateWorld(settings.seed);
    const plot = { bossesBeaten: 0, continued: false, decisions: [], advised: false, waste: 0 };
    const state: State = { hero: newcomerAt(hill), cameFrom: hill, world, plot, phase: { name: 'explore' } };
    const opening: HeroQuestEvent[] = [
      ...TALES[settingNamed(settings.options.setting)].intro.map((text) => ({
        type: 'story' as const,
        text,
      })),
      { type: 'marked', text: `The fire (x) is ${describeWay(hill, world.people.mapmaker)} from here.` },
    ];
    const game = new HeroQuest(firstTurn(settings, opening), state, luck);
    game.quest.world.lookFrom(hill);
    return game;
  }

  static restore(snapshot: unknown, luck?: Luck): HeroQuest {
    const saved = validated(savedGame, snapshot, 'This Hero Quest game');
    return new HeroQuest(saved, saved.state, luck);
  }

  protected override ending(): Ending | undefined {
    const { phase, tale } = this.quest;
    if (phase.name !== 'ended' && phase.name !== 'fallen') return undefined;
    const parts = scoreParts(this.quest, this.turnsTaken);
    if (phase.name === 'ended')
      return { status: 'won', cause: `the ending "${tale.endings[phase.ending].title}"`, scoreParts: parts };
    const { foe } = phase.battle;
    const cause = `beaten by ${foe.indefiniteTitle}`;
    return { status: 'lost', cause, scoreParts: parts };
  }

  protected override phaseName(): PhaseName | 'over' {
    const { name } = this.quest.phase;
    return name === 'ended' || name === 'fallen' ? 'over' : name;
  }

  protected override actions(): readonly Action[] {
    const { quest } = this;
    const { phase } = quest;
    switch (phase.name) {
      case 'explore':
        return exploreActions(quest);
      case 'shop':
        return shopActions(quest);
      case 'talk':
        return talkActions(quest, phase.scene);
      case 'challenge':
        return challengeActions(quest, phase);
      case 'battle':
        return battleActions(quest, phase);
      default:
        return [];
    }
  }

  protected override view(reveal: boolean): HeroQuestView {
    const { quest, setting } = this;
    const { hero, world, plot, phase } = quest;
    const { map, places } = world.view(hero, reveal);
    return {
      score: totalOf(scoreParts(quest, this.turnsTaken)),
      setting,
      goal: goalOf(quest),
      map,
      places,
      hero: hero.view(),
      foe: 'battle' in phase ? phase.battle.view() : null,
      bossesBeaten: plot.bossesBeaten,
      decisions: plot.decisions.slice(),
      ending: phase.name === 'ended' ? phase.ending : null,
    };
  }

  protected override save(): State {
    return this.quest.save();
  }
}
