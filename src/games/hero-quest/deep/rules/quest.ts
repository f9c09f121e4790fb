import { pickFrom } from '../../../../engine/dice.js';
import { type Direction, type Point, step } from '../../../../engine/grid.js';
import type { Turn } from '../../../../engine/phase.js';
import { capitalised, listed, withArticle } from '../../../../engine/words.js';
import type { Entity } from '../../../../entities/entity.js';
import { type EndingId, LAND } from '../../classic/content/terms.js';
import { Quest } from '../../classic/rules/quest.js';
import type { NextPhase, StandingFoe } from '../../classic/rules/roles.js';
import type { BattleResult } from '../../classic/rules/rulebook.js';
import type { NightEvent, NightState } from '../schema.js';
import { commentOn } from './battle/commentary.js';
import { breedWith, figuresAt, Nemesis } from './battle/foes.js';
import { Melee } from './battle/melee.js';
import { NightAdventurer } from './hero.js';
import { LESSONS, type LessonId } from './lessons.js';
import { NightPlot } from './plot.js';
import type { HeroDeed, NightRulebook } from './rulebook.js';
import { StoreStock } from './store.js';
import { describeSkill } from './wording.js';
import { BurningWorld } from './world/world.js';

/** In minutes. */
const LONGEST_TASK = 600;

/** The quest against the clock. It changes what the classic one does at each meeting, and keeps the rest. */
export class NightQuest extends Quest {
  declare readonly rulebook: NightRulebook;
  declare readonly hero: NightAdventurer;
  declare readonly world: BurningWorld;
  readonly store: StoreStock;
  /** The ending that has been earned, while the night's decisions are still being recalled. */
  awaitedEnding: EndingId | undefined;
  private readonly lessons: string[];
  private lastMelee: Melee | undefined;

  constructor(
    rulebook: NightRulebook,
    private readonly nightTurn: Turn<NightEvent>,
    name: string,
    state: NightState,
  ) {
    const { phase } = state;
    const hero = new NightAdventurer(rulebook, name, state.hero, state.plot.decisions);
    const cast = {
      hero,
      plot: new NightPlot(rulebook, hero, state.plot),
      world: new BurningWorld(rulebook, state.world),
    };
    super(rulebook, nightTurn, cast, {
      ...state,
      phase: phase.name === 'talk' || phase.name === 'ended' ? phase : { name: 'explore' },
    });
    this.store = new StoreStock(hero, state.store);
    this.lessons = [...state.lessons];
    if (phase.name === 'epilogue') this.awaitedEnding = phase.ending;
    if ('battle' in phase) this.lastMelee = new Melee(hero, phase.battle, this.world.fire.hour);
  }

  /** The latest one. Only the phases that follow a meeting with a foe may ask. */
  get melee(): Melee {
    if (!this.lastMelee) throw new RangeError('The hero has met no foe.');
    return this.lastMelee;
  }

  tell(event: NightEvent): void {
    this.nightTurn.emit(event);
  }

  explain(lesson: LessonId): void {
    if (this.lessons.includes(lesson)) return;
    this.lessons.push(lesson);
    this.tell({ type: 'lesson', text: LESSONS[lesson](this.hero) });
  }

  /** Moves the fire's clock. A side site is spared if the hero is there or `arriving`. */
  pass(minutes: number, arriving = this.hero.position): void {
    const { world, hero } = this;
    const before = world.fire.hour;
    world.fire.pass(minutes);
    const { hour } = world.fire;
    if (hour <= before) return;
    const lost = world.burnSites(arriving).filter(({ isKnown }) => isKnown);
    const toll = lost.length > 0 ? `, and takes ${listed(lost.map(({ name }) => name))}` : '';
    this.tell({ type: 'fire-spread', hour, text: `Hour ${hour}: the fire spreads${toll}.` });
    this.explain('fire');
    // An escort comes at the strength of the hour.
    if (this.lastMelee) this.lastMelee = new Melee(hero, this.lastMelee.save(), hour);
  }

  /** Lets the time go by that the hero needs for something. */
  spend(task: keyof NightRulebook['content']['night']['minutes'], arriving?: Point): void {
    this.pass(
      this.hero.effects.share('pace', this.rulebook.content.night.minutes[task], LONGEST_TASK),
      arriving,
    );
  }

  hurt(how: string, amount: number): void {
    const damage = this.hero.endure(amount);
    if (damage > 0) this.tell({ type: 'hurt', damage, text: `${how}: -${damage} health.` });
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

  override teach(experience: number): void {
    const { hero, rulebook } = this;
    const { level: before, skills } = hero;
    hero.learn(experience);
    const { level } = hero;
    if (level === before) return;
    const healed = hero.heal((level - before) * rulebook.content.night.healing.level);
    this.emit({
      type: 'levelled',
      level,
      text: `Level ${level}! You deal ${hero.might}${healed > 0 ? `, and heal ${healed}` : ''}.`,
    });
    for (const skill of hero.skills.slice(skills.length))
      this.tell({ type: 'lesson', text: `New skill, ${skill.name}: ${describeSkill(rulebook, skill)}.` });
  }

  /** The townspeople have already said what they can do. */
  override adviseRest(): void {}

  override callNextBoss(hasMetHero = false): void {
    const kind = this.plot.nextBoss;
    this.world.enthrone(
      kind &&
        new Nemesis(breedWith(kind, figuresAt(0, kind, this.hero)), this.world.lairOf(kind.id), hasMetHero),
    );
  }

  override challenge({ breed: { kind } }: StandingFoe): NextPhase {
    const { hero, world } = this;
    this.callNextBoss(true);
    world.boss?.discover();
    this.lastMelee = Melee.begin(
      hero,
      [kind.id],
      { hour: world.fire.hour, facing: 'toward', quirk: world.quirkOf(kind.rank) },
      this.luck,
    );
    return 'challenge';
  }

  /** Holds the ending back, for the epilogue to reach. */
  override end(ending: EndingId): NextPhase {
    this.awaitedEnding = ending;
    return 'over';
  }

  conclude(ending: EndingId): NextPhase {
    this.awaitedEnding = undefined;
    return super.end(ending, []);
  }

  override meetMonsters(): NextPhase {
    const { hero, luck, rulebook } = this;
    const { hour } = this.world.fire;
    const { bands, battle } = rulebook.content;
    const abroad = bands.filter(({ hours }) => hours[0] <= hour && hour <= hours[1]);
    const band = abroad.length > 0 ? pickFrom(abroad, luck) : bands.at(-1);
    if (!band) return 'explore';
    this.lastMelee = Melee.begin(
      hero,
      band.foes,
      { hour, facing: pickFrom(battle.facings, luck), quirk: null },
      luck,
    );
    const { foe } = this.melee.leader;
    const { id, part } = foe.breed.kind;
    const others = this.melee.opponents
      .slice(1)
      .map(({ foe: { name } }) => (name === foe.name ? 'another' : withArticle(name)));
    const company = others.length > 0 ? ` With it comes ${listed(others)}.` : '';
    this.emit({
      type: 'encounter',
      kind: id,
      text: `${capitalised(foe.indefiniteTitle)} ${part.entrance ?? 'blocks your way.'}${company}`,
    });
    this.explain(others.length > 0 && this.lessons.includes('battle') ? 'pair' : 'battle');
    return 'battle';
  }

  fightWith(deed: HeroDeed): NextPhase {
    const result = this.melee.take(deed, this.luck, (fact, opponent) => {
      this.tell(Object.assign({}, fact, { text: commentOn(this.melee, deed, fact, opponent) }));
    });
    if (!result && this.melee.isTired) this.explain('tired');
    const next = result ? this.settle(result) : 'battle';
    if (next !== 'over') this.spend('turn');
    return next;
  }

  grantRespite(): void {
    const { hero, rulebook } = this;
    this.store.restock();
    hero.gather(hero.mostFocus);
    this.refresh(
      `You get back your ${rulebook.tale.focus}, and your breath`,
      rulebook.content.night.healing.boss,
    );
  }

  withdraw(): NextPhase {
    this.melee.leader.foe.turnAway(this.hero, this.cameFrom);
    return 'explore';
  }

  /** Everything but the phase. */
  record(): Omit<NightState, 'phase'> {
    const { cameFrom, plot } = this.save('explore');
    return {
      hero: this.hero.save(),
      cameFrom,
      world: this.world.save(),
      plot,
      store: this.store.save(),
      lessons: [...this.lessons],
    };
  }

  private settle(result: BattleResult): NextPhase {
    const { leader, opponents } = this.melee;
    if (result === 'escaped') return this.withdraw();
    if (result === 'lost') {
      this.emit({ type: 'died', text: this.rulebook.tale.death });
      return 'over';
    }
    const band = opponents.map(({ foe }) => foe);
    return leader.foe.yieldSpoilsFor(band, this);
  }
}
