import type { Luck } from '../../../../engine/dice.js';
import type { GameEvent, ScorePart } from '../../../../engine/frame.js';
import type { Ending } from '../../../../engine/game.js';
import { type Direction, describeWay, type Point, step } from '../../../../engine/grid.js';
import type { Turn } from '../../../../engine/phase.js';
import type { Entity } from '../../../../entities/entity.js';
import type { EndingId } from '../content/terms.js';
import type { QuestEvent, QuestState, SceneId, WorldRecord } from '../schema.js';
import type { QuestBoss } from './foes.js';
import type { Adventurer } from './hero.js';
import type { Plot } from './plot.js';
import type { Adventure, Foe, NextPhase } from './roles.js';
import type { QuestRulebook } from './rulebook.js';
import type { Ware } from './wares.js';
import { Loot } from './world/loot.js';
import type { QuestWorld } from './world/world.js';

/**
 * One hero's way through one world. Whatever moves it on gives the phase that comes next. A rule set fills in
 * who the hero meets, and what comes of it.
 */
export abstract class Quest<E extends GameEvent = QuestEvent> implements Adventure {
  abstract readonly rulebook: QuestRulebook;
  abstract readonly hero: Adventurer;
  abstract readonly plot: Plot;
  abstract readonly world: QuestWorld;
  readonly luck: Luck;
  /** The square before this one, to which a boss sends the hero back. */
  private cameFrom: Point;
  private lastScene: SceneId;
  private endingReached: EndingId | undefined;

  constructor(
    private readonly turn: Turn<E | QuestEvent>,
    { cameFrom, phase }: QuestState & { phase: { name: string; scene?: SceneId; ending?: EndingId } },
  ) {
    this.luck = turn.luck;
    this.cameFrom = cameFrom;
    this.lastScene = phase.scene ?? 'aftermath';
    this.endingReached = phase.name === 'ended' ? phase.ending : undefined;
  }

  /** The foe that leads the latest battle. Only the phases that follow a meeting with one may ask. */
  abstract get opponent(): Foe;

  get scene(): SceneId {
    return this.lastScene;
  }

  get ending(): EndingId | undefined {
    return this.endingReached;
  }

  abstract welcome(host: Entity): void;
  abstract welcomeWithMap(host: Entity): void;
  abstract gainExperience(experience: number): void;
  abstract meetMonsters(): NextPhase;
  abstract challenge(boss: string): NextPhase;
  abstract end(ending: EndingId): NextPhase;

  emit(event: E | QuestEvent): void {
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
    return this.luck.happens(hero.chanceOfEncounter(world.groundAt(to)), 'meeting monsters')
      ? this.meetMonsters()
      : 'explore';
  }

  healHero(how: string, amount = this.hero.maxHealth): void {
    const healed = this.hero.heal(amount);
    if (healed > 0) this.emit({ type: 'healed', healed, text: `${how}: +${healed} health.` });
  }

  leaveLoot(items: readonly Ware[]): void {
    this.collect(new Loot(this.hero.position, items));
  }

  collect(pile: Loot): void {
    pile.giveTo(this);
    this.world.settle(pile);
  }

  startTalk(scene: SceneId): NextPhase {
    this.lastScene = scene;
    return 'talk';
  }

  placeNextBoss(): void {
    const kind = this.plot.nextAmong(this.rulebook.bosses);
    this.world.placeBoss(kind && this.bossAt(this.world.lairOf(kind.id), kind.id));
  }

  engage(): NextPhase {
    this.emit({ type: 'notice', text: `You step forward, and ${this.opponent.title} turns to meet you.` });
    return 'battle';
  }

  retreat(): NextPhase {
    this.emit({ type: 'retreated', text: `You back away, and ${this.opponent.title} lets you go.` });
    return this.withdraw();
  }

  /** Tells the ending, and with that the game is over. */
  conclude(ending: EndingId): NextPhase {
    this.emit({ type: 'story', text: this.rulebook.tale.endings[ending].text });
    this.endingReached = ending;
    return 'over';
  }

  /** How the game ended. Asked only once it has. */
  outcome(scoreParts: readonly ScorePart[]): Ending {
    const { ending, rulebook } = this;
    return ending
      ? { status: 'won', cause: `the ending "${rulebook.tale.endings[ending].title}"`, scoreParts }
      : { status: 'lost', cause: `beaten by ${this.opponent.indefiniteTitle}`, scoreParts };
  }

  /** The goal, unless all that is left is to face a boss who is on the map. */
  errand(): string | undefined {
    const { world, hero, plot, ending } = this;
    const { tale } = this.rulebook;
    if (ending) return `None. You have reached the ending "${tale.endings[ending].title}".`;
    if (hero.isDefeated) return 'None. Your quest is over.';
    const { boss } = world;
    if (!boss) return `${tale.land} is safe. Go home.`;
    const isLost = boss.isKnown
      ? !world.person('storekeeper')?.isKnown
      : world.people.some((who) => !who.isKnown);
    if (isLost) {
      const mapmaker = `${tale.people.mapmaker.name} (M)`;
      return world.person('mapmaker')?.isKnown
        ? `Walk onto ${mapmaker} to talk.`
        : `Go to ${tale.ground.fire.name} (x), and find ${mapmaker}.`;
    }
    if (!boss.isKnown) {
      return plot.isTold
        ? 'Ask a guide (G) what is still awake.'
        : `Ask a guide (G) the way to ${boss.name}.`;
    }
    return undefined;
  }

  save(): QuestState {
    return {
      hero: this.hero.save(),
      cameFrom: { ...this.cameFrom },
      world: this.world.save(),
      plot: this.plot.save(),
    };
  }

  /** The boss of this kind as it is now, standing at `lair`. */
  protected abstract bossAt(lair: Point, kind: string): QuestBoss;

  /** Puts the next boss in the world, with what the hero knows of it. */
  protected restoreBoss({ known, met }: WorldRecord['boss']): void {
    this.placeNextBoss();
    const { boss } = this.world;
    if (boss) boss.hasMetHero = met;
    if (known) boss?.discover();
  }

  /** Puts `boss` in the place of the one that was waiting, as a boss that the hero has met. */
  protected face(boss: QuestBoss): void {
    boss.hasMetHero = true;
    boss.discover();
    this.world.placeBoss(boss);
  }

  protected withdraw(): NextPhase {
    this.opponent.turnAway(this.hero, this.cameFrom);
    return 'explore';
  }
}
