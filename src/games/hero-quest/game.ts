import type { Luck } from '../../engine/dice.js';
import { totalOf } from '../../engine/frame.js';
import type { SavedGame } from '../../engine/game.js';
import { type Ending, TurnBasedGame } from '../../engine/game.js';
import { describeWay } from '../../engine/grid.js';
import type { Settings } from '../../engine/settings.js';
import { phaseOf, type Step } from '../steps.js';
import { newcomerAt } from './adventurer.js';
import type { HeroQuestEvent, HeroQuestFrame, HeroQuestView } from './frame.js';
import type { PhaseName, SettingId } from './ids.js';
import { challengeActions } from './phases/challenge.js';
import { exploreActions } from './phases/explore.js';
import { battleActions } from './phases/fight.js';
import { shopActions } from './phases/shop.js';
import { talkActions } from './phases/talk.js';
import { Quest } from './quest.js';
import { scoreParts } from './score.js';
import type { State } from './state.js';
import { goalOf } from './story/goal.js';
import { settingNamed, TALES } from './story/settings.js';
import { generateWorld } from './world/generate.js';

function nameOf({ name }: Pick<State['phase'], 'name'>): PhaseName | 'over' {
  return name === 'ended' || name === 'fallen' ? 'over' : name;
}

export class HeroQuest extends TurnBasedGame<HeroQuestFrame> {
  private readonly any = phaseOf(
    () => this.actions(),
    () => nameOf(this.quest.phase),
  );
  protected readonly phases = {
    explore: this.any,
    talk: this.any,
    shop: this.any,
    challenge: this.any,
    battle: this.any,
  };
  private readonly setting: SettingId;
  private readonly quest: Quest;

  constructor(saved: SavedGame<State, HeroQuestEvent>, luck?: Luck) {
    super(saved, nameOf(saved.state.phase), luck);
    const { name, options } = saved.settings;
    this.setting = settingNamed(options.setting);
    this.quest = new Quest(name, saved.state, TALES[this.setting], this.turn.luck, this.turn.emit);
    if (saved.turn === 0) this.quest.world.lookFrom(saved.state.hero);
  }

  static setUp(settings: Settings) {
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
    return { state, events: opening };
  }

  protected override ending(): Ending {
    const { phase, tale } = this.quest;
    if (phase.name !== 'ended' && phase.name !== 'fallen') throw new RangeError('The game goes on.');
    const parts = scoreParts(this.quest, this.turnsTaken);
    if (phase.name === 'ended')
      return { status: 'won', cause: `the ending "${tale.endings[phase.ending].title}"`, scoreParts: parts };
    const { foe } = phase.battle;
    const cause = `beaten by ${foe.indefiniteTitle}`;
    return { status: 'lost', cause, scoreParts: parts };
  }

  private actions(): readonly Step[] {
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
