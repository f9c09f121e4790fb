import { type Luck, pickFrom } from '../../../../engine/dice.js';
import { type Direction, describeWay, type Point, step } from '../../../../engine/grid.js';
import type { Turn } from '../../../../engine/phase.js';
import { capitalised } from '../../../../engine/words.js';
import type { Entity } from '../../../../entities/entity.js';
import type { EndingId } from '../content/terms.js';
import type { PhaseRecord, QuestEvent, QuestState, SceneId } from '../schema.js';
import { Battle } from './battle/battle.js';
import { Encounter } from './battle/encounter.js';
import { Beast, Tyrant } from './battle/foes.js';
import { Adventurer } from './hero.js';
import { Plot } from './plot.js';
import type { Adventure, NextPhase, StandingFoe } from './roles.js';
import type { Rulebook } from './rulebook.js';
import { idsOf, type Ware } from './wares.js';
import { Loot } from './world/loot.js';
import { World } from './world/world.js';

/** Who and what a quest is about. */
export interface Cast {
  readonly hero: Adventurer;
  readonly plot: Plot;
  readonly world: World;
}

export function castOf(rulebook: Rulebook, name: string, state: QuestState): Cast {
  const hero = new Adventurer(rulebook, name, state.hero, state.plot.decisions);
  return { hero, plot: new Plot(rulebook, hero, state.plot), world: new World(rulebook, state.world) };
}

/** One hero's way through one world. Whatever moves it on gives the phase that comes next. */
export class Quest implements Adventure {
  readonly luck: Luck;
  readonly hero: Adventurer;
  readonly plot: Plot;
  readonly world: World;
  /** The square before this one, to which a boss sends the hero back. */
  protected cameFrom: Point;
  private lastScene: SceneId = 'aftermath';
  private lastEncounter: Encounter | undefined;
  private endingReached: EndingId | undefined;

  constructor(
    readonly rulebook: Rulebook,
    private readonly turn: Turn<QuestEvent>,
    cast: Cast,
    state: QuestState,
  ) {
    const { phase, world } = state;
    this.luck = turn.luck;
    this.hero = cast.hero;
    this.plot = cast.plot;
    this.world = cast.world;
    this.cameFrom = state.cameFrom;
    this.callNextBoss(world.boss.met);
    if (world.boss.known) this.world.boss?.discover();
    if ('scene' in phase) this.lastScene = phase.scene;
    if ('ending' in phase) this.endingReached = phase.ending;
    if ('foe' in phase) this.join(Battle.resume(this.hero, phase.foe), phase.lacked.map(rulebook.items.get));
  }

  get scene(): SceneId {
    return this.lastScene;
  }

  /** The latest one. Only the phases that follow a meeting with a foe may ask. */
  get encounter(): Encounter {
    if (!this.lastEncounter) throw new RangeError('The hero has met no foe.');
    return this.lastEncounter;
  }

  get ending(): EndingId | undefined {
    return this.endingReached;
  }

  emit(event: QuestEvent): void {
    this.turn.emit(event);
  }

  walk(direction: Direction): NextPhase {
    const { hero, world } = this;
    const to = step(hero.position, direction);
    this.cameFrom = hero.position;
    hero.moveTo(to);
    const sighted = world.lookFrom(to);
    const site = world.siteAt(to);
    if (site) return site.meet(this);
    this.emit({ type: 'moved', x: to.x, y: to.y, text: `You walk ${direction} to ${to.x}, ${to.y}.` });
    for (const { name, voice, symbol, position } of sighted) {
      this.emit({
        type: 'marked',
        text: `You see ${name} the ${voice.role} (${symbol}), ${describeWay(to, position)}.`,
      });
    }
    return this.luck.happens(hero.chanceOfEncounter(world.groundAt(to))) ? this.meetMonsters() : 'explore';
  }

  welcome(host: Entity): void {
    this.refresh(`${host.name} patches you up`);
  }

  welcomeWithMap(host: Entity): void {
    this.welcome(host);
  }

  refresh(how: string, amount = this.hero.maxHealth): void {
    const healed = this.hero.heal(amount);
    if (healed > 0) this.emit({ type: 'healed', healed, text: `${how}: +${healed} health.` });
  }

  teach(experience: number): void {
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
    if (!this.plot.takeCueToAdvise()) return;
    this.emit({
      type: 'notice',
      text: 'You are badly hurt. Any townsperson (M, G or $) heals you for free.',
    });
  }

  leaveLoot(items: readonly Ware[]): void {
    this.collect(new Loot(this.hero.position, items));
  }

  collect(pile: Loot): void {
    pile.yieldTo(this);
    this.world.settle(pile);
  }

  callNextBoss(hasMetHero = false): void {
    const kind = this.plot.nextBoss;
    this.world.enthrone(kind && Tyrant.awaiting(this.hero, kind, this.world.lairOf(kind.id), hasMetHero));
  }

  converse(scene: SceneId): NextPhase {
    this.lastScene = scene;
    return 'talk';
  }

  challenge(boss: StandingFoe): NextPhase {
    this.world.enthrone(boss);
    this.join(new Battle(this.hero, boss, 'toward'), this.hero.lacking(boss.breed.kind.kit));
    return 'challenge';
  }

  end(ending: EndingId, recalled: readonly string[] = this.hero.legacies): NextPhase {
    for (const text of recalled) this.emit({ type: 'story', text });
    this.emit({ type: 'story', text: this.rulebook.tale.endings[ending].text });
    this.endingReached = ending;
    return 'over';
  }

  save(phase: NextPhase): QuestState {
    return {
      hero: this.hero.save(),
      cameFrom: { ...this.cameFrom },
      world: this.world.save(),
      plot: this.plot.save(),
      phase: this.recordOf(phase),
    };
  }

  protected meetMonsters(): NextPhase {
    const beast = Beast.stalking(this.hero, this.luck);
    if (!beast) return 'explore';
    const facing = pickFrom(this.rulebook.content.battle.facings, this.luck);
    this.join(new Battle(this.hero, beast, facing), []);
    const { id, part } = beast.breed.kind;
    const warning = beast.ambushes(this.hero) ? ' It is quicker than you!' : '';
    const text = `${capitalised(beast.indefiniteTitle)} ${part.entrance ?? 'blocks your way.'}${warning}`;
    this.emit({ type: 'encounter', kind: id, text });
    return this.encounter.open();
  }

  private join(battle: Battle, lacked: readonly Ware[]): void {
    this.lastEncounter = new Encounter(this, battle, lacked, this.cameFrom);
  }

  private recordOf(name: NextPhase): PhaseRecord {
    if (this.endingReached) return { name: 'ended', ending: this.endingReached };
    if (name === 'explore' || name === 'shop') return { name };
    if (name === 'talk') return { name, scene: this.lastScene };
    const { battle, lacked } = this.encounter;
    return { name: name === 'over' ? 'fallen' : name, foe: battle.save(), lacked: idsOf(lacked) };
  }
}
