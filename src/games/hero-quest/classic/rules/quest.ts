import { pickFrom } from '../../../../engine/dice.js';
import type { Point } from '../../../../engine/grid.js';
import type { Turn } from '../../../../engine/phase.js';
import { capitalised, sentenceAbout } from '../../../../engine/words.js';
import type { Entity } from '../../../../entities/entity.js';
import type { EndingId } from '../../shared/content/terms.js';
import { Plot } from '../../shared/rules/plot.js';
import { Quest } from '../../shared/rules/quest.js';
import type { NextPhase } from '../../shared/rules/roles.js';
import type { BattleResult } from '../../shared/rules/rulebook.js';
import { idsOf, namedAll, type Ware } from '../../shared/rules/wares.js';
import { QuestWorld } from '../../shared/rules/world/world.js';
import type { QuestEvent } from '../../shared/schema.js';
import type { ClassicState } from '../schema.js';
import { type BattleListener, ClassicQuestBattle, type Tactic } from './battle/battle.js';
import { QuestCommentary } from './battle/commentary.js';
import { type ClassicFoe, ClassicQuestBoss, ClassicQuestMonster } from './battle/foes.js';
import { ClassicAdventurer } from './hero.js';
import type { ClassicQuestRulebook } from './rulebook.js';

/** The quest in which foes grow with the hero, and healing is free. */
export class ClassicQuest extends Quest {
  readonly hero: ClassicAdventurer;
  readonly plot: Plot;
  readonly world: QuestWorld;
  private lastBattle: ClassicQuestBattle | undefined;
  /** What the hero came to the latest battle without, to be named after a defeat. */
  private lacked: readonly Ware[] = [];

  constructor(
    readonly rulebook: ClassicQuestRulebook,
    turn: Turn<QuestEvent>,
    name: string,
    state: ClassicState,
  ) {
    super(turn, state);
    const { phase } = state;
    this.hero = new ClassicAdventurer(rulebook, name, state.hero, state.plot.decisions);
    this.plot = new Plot(rulebook, this.hero, state.plot);
    this.world = new QuestWorld(rulebook, state.world);
    this.restoreBoss(state.world.boss);
    if ('foe' in phase)
      this.begin(ClassicQuestBattle.resume(this.hero, phase.foe), phase.lacked.map(rulebook.items.get));
  }

  /** The latest one. Only the phases that follow a meeting with a foe may ask. */
  get battle(): ClassicQuestBattle {
    if (!this.lastBattle) throw new RangeError('The hero has met no foe.');
    return this.lastBattle;
  }

  override get opponent(): ClassicFoe {
    return this.battle.foe;
  }

  override welcome(host: Entity): void {
    this.healHero(`${host.name} patches you up`);
  }

  override welcomeWithMap(host: Entity): void {
    this.welcome(host);
  }

  override gainExperience(experience: number): void {
    const { hero } = this;
    const before = hero.level;
    hero.learn(experience);
    if (hero.level === before) return;
    hero.heal();
    const { level, attack, speed } = hero.view();
    this.emit({
      type: 'levelled',
      level,
      text: `Level ${level}! Attack ${attack}, speed ${speed}, and full health.`,
    });
  }

  adviseRest(): void {
    const { hero, plot, rulebook } = this;
    if (plot.advised || hero.health > rulebook.content.hero.badlyHurt) return;
    plot.advised = true;
    this.emit({
      type: 'notice',
      text: 'You are badly hurt. Any townsperson (M, G or $) heals you for free.',
    });
  }

  override meetMonsters(): NextPhase {
    const monster = ClassicQuestMonster.rolledFor(this.hero, this.luck);
    if (!monster) return 'explore';
    const facing = pickFrom(
      this.rulebook.content.battle.facings,
      this.luck,
      'the way that the monster faces',
    );
    this.begin(new ClassicQuestBattle(this.hero, monster, facing), []);
    const { id, part } = monster.breed.kind;
    const warning = monster.ambushes(this.hero) ? ' It is quicker than you!' : '';
    const text =
      sentenceAbout(capitalised(monster.indefiniteTitle), part.entrance ?? 'blocks your way.') + warning;
    this.emit({ type: 'encounter', kind: id, text });
    return this.settle(this.battle.open(this.luck, this.listenerFor()));
  }

  override challenge(kind: string): NextPhase {
    // The gates are balanced to the last potion, so a scratch on the way must not decide one.
    this.healHero('You stop to gather your strength');
    const boss = this.bossAt(this.hero.position, kind);
    this.face(boss);
    this.begin(new ClassicQuestBattle(this.hero, boss, 'toward'), this.hero.lacking(boss.breed.kind.kit));
    return 'challenge';
  }

  fightWith(tactic: Tactic): NextPhase {
    const { foe } = this.battle;
    const isFresh = () => foe.health > foe.maxHealth / 2;
    const wasFresh = isFresh();
    const result = this.battle.take(tactic, this.luck, this.listenerFor(tactic));
    const { bloodied } = foe.breed.kind.part;
    if (bloodied && !result && wasFresh && !isFresh()) this.emit({ type: 'story', text: bloodied });
    return this.settle(result);
  }

  override end(ending: EndingId): NextPhase {
    const { legacies } = this.hero;
    // A replay is checked event by event, and the last ending has always recalled every decision in one.
    const told = ending === 'dawn' && legacies.length > 0 ? [legacies.join(' ')] : legacies;
    for (const text of told) this.emit({ type: 'story', text });
    return this.conclude(ending);
  }

  savePhase(name: NextPhase): ClassicState['phase'] {
    if (this.ending) return { name: 'ended', ending: this.ending };
    if (name === 'explore' || name === 'shop') return { name };
    if (name === 'talk') return { name, scene: this.scene };
    return { name: name === 'over' ? 'fallen' : name, foe: this.battle.save(), lacked: idsOf(this.lacked) };
  }

  protected override bossAt(lair: Point, kind: string): ClassicQuestBoss {
    return ClassicQuestBoss.grownFor(this.hero, this.rulebook.foes.get(kind), lair);
  }

  private begin(battle: ClassicQuestBattle, lacked: readonly Ware[]): void {
    this.lastBattle = battle;
    this.lacked = lacked;
  }

  private listenerFor(tactic?: Tactic): BattleListener {
    const commentary = new QuestCommentary(this.battle, tactic);
    return (fact) => this.emit(Object.assign(fact, { text: commentary.on(fact) }));
  }

  private settle(result: BattleResult | undefined): NextPhase {
    const { opponent, lacked } = this;
    if (!result) return 'battle';
    if (result === 'won') return opponent.rewardHero(this);
    const missing = lacked.length > 0 ? `What was missing: ${namedAll(lacked)}.` : undefined;
    if (result === 'lost') {
      this.emit({ type: 'died', text: this.rulebook.tale.death });
      this.emit({ type: 'notice', text: missing ?? opponent.lesson });
      return 'over';
    }
    if (missing) this.emit({ type: 'notice', text: missing });
    this.adviseRest();
    return this.withdraw();
  }
}
