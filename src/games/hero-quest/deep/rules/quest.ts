import { pickFrom } from '../../../../engine/dice.js';
import { type Direction, type Point, step } from '../../../../engine/grid.js';
import type { Turn } from '../../../../engine/phase.js';
import { capitalised, listed, sentenceAbout, withArticle } from '../../../../engine/words.js';
import type { Entity } from '../../../../entities/entity.js';
import { type EndingId, LAND } from '../../shared/content/terms.js';
import { Plot } from '../../shared/rules/plot.js';
import { Quest } from '../../shared/rules/quest.js';
import type { NextPhase } from '../../shared/rules/roles.js';
import type { BattleResult } from '../../shared/rules/rulebook.js';
import type { DeepEvent, DeepState } from '../schema.js';
import { DeepQuestBattle } from './battle/battle.js';
import { commentOn } from './battle/commentary.js';
import { type DeepFoe, DeepQuestBoss, DeepQuestMonster } from './battle/foes.js';
import { DeepAdventurer, type Task } from './hero.js';
import type { BattleAction, DeepQuestRulebook } from './rulebook.js';
import { StoreStock } from './store.js';
import { describeMight, describeSkill, LESSONS, type LessonId, withGear } from './wording.js';
import { BurningWorld } from './world.js';

/** The quest against the clock. Foes grow with the hours, and wounds last. */
export class DeepQuest extends Quest<DeepEvent> {
  readonly hero: DeepAdventurer;
  readonly plot: Plot;
  readonly world: BurningWorld;
  readonly store: StoreStock;
  /** The ending that has been earned, while the night's decisions are still being recalled. */
  awaitedEnding: EndingId | undefined;
  private readonly lessons: string[];
  private lastBattle: DeepQuestBattle | undefined;
  private announcedForm: DeepAdventurer['form'];

  constructor(
    readonly rulebook: DeepQuestRulebook,
    turn: Turn<DeepEvent>,
    name: string,
    state: DeepState,
  ) {
    super(turn, state);
    const { phase } = state;
    this.hero = new DeepAdventurer(rulebook, name, state.hero, state.plot.decisions);
    this.plot = new Plot(rulebook, this.hero, state.plot);
    this.world = new BurningWorld(rulebook, state.world);
    this.store = new StoreStock(this.hero, state.store);
    this.lessons = [...state.lessons];
    this.announcedForm = this.hero.form;
    this.restoreBoss(state.world.boss);
    if (phase.name === 'epilogue') this.awaitedEnding = phase.ending;
    if ('battle' in phase) this.lastBattle = DeepQuestBattle.resume(this.hero, phase.battle, this.world.fire);
  }

  /** The latest one. Only the phases that follow a meeting with a foe may ask. */
  get battle(): DeepQuestBattle {
    if (!this.lastBattle) throw new RangeError('The hero has met no foe.');
    return this.lastBattle;
  }

  override get opponent(): DeepFoe {
    return this.battle.leader;
  }

  explain(lesson: LessonId): void {
    if (this.lessons.includes(lesson)) return;
    this.lessons.push(lesson);
    this.emit({ type: 'lesson', text: LESSONS[lesson](this.hero) });
  }

  /** Tells of the hero's new form, if a wound or a cure has changed it. */
  announceForm(): void {
    const { form, isDefeated } = this.hero;
    if (form && form !== this.announcedForm && !isDefeated) this.emit({ type: 'story', text: form.change });
    this.announcedForm = form;
  }

  /** Moves the fire's clock. A side site is spared if the hero is there or `arriving`. */
  pass(minutes: number, arriving = this.hero.position): void {
    const { world } = this;
    const before = world.fire.hour;
    world.fire.pass(minutes);
    const { hour } = world.fire;
    if (hour <= before) return;
    const lost = world.burnSites(arriving).filter(({ isKnown }) => isKnown);
    const toll = lost.length > 0 ? `, and takes ${listed(lost.map(({ name }) => name))}` : '';
    this.emit({
      type: 'fire-spread',
      hour,
      text: `Hour ${hour}: ${this.rulebook.tale.ground.fire.name} spreads${toll}.`,
    });
    this.explain('fire');
  }

  /** Lets the time go by that the hero needs for something. */
  spend(task: Task, arriving?: Point): void {
    this.pass(this.hero.minutesFor(task), arriving);
  }

  hurt(how: string, amount: number): void {
    const damage = this.hero.sufferShortOfDeath(amount);
    if (damage > 0) this.emit({ type: 'hurt', damage, text: `${how}: -${damage} health.` });
  }

  override walk(direction: Direction): NextPhase {
    const { hero, world } = this;
    const to = step(hero.position, direction);
    if (world.isBurning(to)) {
      this.hurt('You run through the flames', hero.scorch);
      this.explain('scorch');
    }
    this.spend('step', to);
    return super.walk(direction);
  }

  override welcome(): void {
    this.explain('care');
  }

  override welcomeWithMap(host: Entity): void {
    this.world.lookFrom(host.position, LAND.width);
    this.explain('sites');
  }

  override gainExperience(experience: number): void {
    const { hero, rulebook } = this;
    const { level: before, skills } = hero;
    hero.learn(experience);
    const { level } = hero;
    if (level === before) return;
    const healed = hero.heal((level - before) * rulebook.content.night.healing.level);
    this.emit({
      type: 'levelled',
      level,
      text: `Level ${level}! You deal ${describeMight(hero)}${healed > 0 ? `, and heal ${healed}` : ''}.`,
    });
    for (const skill of hero.skills.slice(skills.length))
      this.emit({
        type: 'lesson',
        text: `New skill, ${skill.name}: ${describeSkill(rulebook, withGear(hero, skill))}.`,
      });
  }

  override challenge(kind: string): NextPhase {
    const boss = this.bossAt(this.hero.position, kind);
    boss.moves.draw(this.luck);
    this.face(boss);
    this.lastBattle = DeepQuestBattle.begin(this.hero, [boss], this.world.fire, 'toward');
    return 'challenge';
  }

  override engage(): NextPhase {
    const next = super.engage();
    this.explain('boss');
    return next;
  }

  /** Holds the ending back, for the epilogue to reach. */
  override end(ending: EndingId): NextPhase {
    this.awaitedEnding = ending;
    return 'over';
  }

  override meetMonsters(): NextPhase {
    const { hero, luck, rulebook } = this;
    const { hour } = this.world.fire;
    const { bands, battle } = rulebook.content;
    const abroad = bands.filter(({ hours }) => hours[0] <= hour && hour <= hours[1]);
    const band = abroad.length > 0 ? pickFrom(abroad, luck, 'which monsters are met') : bands.at(-1);
    if (!band) return 'explore';
    const facing = pickFrom(battle.facings, luck, 'the way that the monster faces');
    const foes = band.foes.map((kind) => DeepQuestMonster.arriving(kind, hero, hour, luck));
    this.lastBattle = DeepQuestBattle.begin(hero, foes, this.world.fire, facing);
    const { leader: foe } = this.battle;
    const { id, part } = foe.breed.kind;
    const others = this.battle.foes
      .slice(1)
      .map(({ name }) => (name === foe.name ? 'another' : withArticle(name)));
    const company = others.length > 0 ? ` With it comes ${listed(others)}.` : '';
    this.emit({
      type: 'encounter',
      kind: id,
      text: sentenceAbout(capitalised(foe.indefiniteTitle), part.entrance ?? 'blocks your way.') + company,
    });
    this.explain(others.length > 0 && this.lessons.includes('battle') ? 'pair' : 'battle');
    return 'battle';
  }

  fightWith(action: BattleAction): NextPhase {
    const result = this.battle.take(action, this.luck, (fact, foe) => {
      this.emit(Object.assign({}, fact, { text: commentOn(this.battle, action, fact, foe) }));
    });
    this.announceForm();
    if (!result && this.battle.momentum.isTired) this.explain('tired');
    const next = result ? this.settle(result) : 'battle';
    if (next !== 'over') this.spend('turn');
    return next;
  }

  restAfterBoss(): void {
    const { hero, rulebook } = this;
    this.store.restock();
    hero.gainFocus(hero.mostFocus);
    this.healHero(
      `You get back your ${rulebook.tale.focus}, and your breath`,
      rulebook.content.night.healing.boss,
    );
  }

  override save(): Omit<DeepState, 'phase'> {
    const { hero, world, store, lessons } = this;
    return {
      ...super.save(),
      hero: hero.save(),
      world: world.save(),
      store: store.save(),
      lessons: [...lessons],
    };
  }

  protected override bossAt(lair: Point, kind: string): DeepQuestBoss {
    const { hero, world, rulebook } = this;
    return DeepQuestBoss.grownBy(
      world.fire.hour,
      kind,
      world.quirkOf(rulebook.foes.get(kind).rank),
      hero,
      lair,
    );
  }

  private settle(result: BattleResult): NextPhase {
    const { leader, foes } = this.battle;
    if (result === 'escaped') return this.withdraw();
    if (result === 'lost') {
      this.emit({ type: 'died', text: this.rulebook.tale.death });
      return 'over';
    }
    return leader.rewardHero(this, foes);
  }
}
