import type { Choice } from '../../../../engine/frame.js';
import type { Point } from '../../../../engine/grid.js';
import { capitalised } from '../../../../engine/words.js';
import type { Occupant } from '../../../../entities/board.js';
import { Boss } from '../../../../entities/boss.js';
import type { BlowHook } from '../../../../entities/creature.js';
import { Monster } from '../../../../entities/monster.js';
import type {
  DungeonEvent,
  DungeonFrame,
  DungeonView,
  EvolvedStats,
  FriendlyStats,
  MonsterStats,
  PhaseName,
  Stats,
} from '../schema.js';
import type { DungeonBreed, FighterStats } from './battle.js';
import type { Events } from './events.js';
import type { Catcher } from './hero.js';
import type { DungeonRulebook } from './rulebook.js';
import { statsText } from './wording.js';

/** What a monster has to work with when the player comes its way. */
export interface Visit {
  readonly player: Catcher;
  /** Where the player woke. */
  readonly start: Point;
  readonly events: Events;
  emit(event: DungeonEvent): void;
}

type RoomBreed = DungeonBreed<MonsterStats & FighterStats>;

/** Any monster that stands in the room. Its answer to a meeting is the phase that follows. */
export interface RoomMonster extends Monster<BlowHook, RoomBreed>, Occupant<Visit, PhaseName> {
  /** The phase of a player who faces it. */
  readonly phase: PhaseName;
  /** Whether the evolved monster fights it in the player's place. */
  readonly callsForChampion: boolean;
  /** What the player would hold by catching it, if it lets itself be caught. */
  readonly asCatch: FriendlyStats | undefined;
  /** The choice to step on its square, with whatever the player should know first. */
  labelStep(step: Choice, evolved: EvolvedStats | null): Choice;
  /** The player has come next to it. */
  notice(visit: Visit): void;
  /** Gives the phase that follows its defeat. */
  concede(visit: Visit): PhaseName | 'over';
}

/** As Frames and saves hold them, with no modifier. */
export function statsOf({ breed: { stats }, health }: RoomMonster): MonsterStats {
  return { kind: stats.kind, skill: stats.skill, health };
}

/** As a battle's odds need them, with any modifier. */
export function fighterStatsOf({ breed, health }: RoomMonster): FighterStats {
  return { ...breed.stats, health };
}

function asFriendly({ kind, skill, health }: Stats & { readonly kind: string }): FriendlyStats {
  return { kind, skill, health };
}

function introduce(monster: RoomMonster, visit: Visit, text: string): void {
  visit.emit(visit.events.met(monster.breed.stats.kind, !monster.isKnown, text));
  monster.discover();
}

/** One of the many, which gives no sign of itself until it is stepped on. */
abstract class HiddenMonster extends Monster<BlowHook, RoomBreed> implements RoomMonster {
  abstract readonly phase: PhaseName;
  abstract readonly asCatch: FriendlyStats | undefined;
  readonly callsForChampion = false;

  meet(visit: Visit): PhaseName {
    introduce(this, visit, this.greeting(statsText(statsOf(this))));
    return this.phase;
  }

  labelStep(step: Choice): Choice {
    return step;
  }

  notice(): void {}

  concede(): PhaseName {
    return 'explore';
  }

  protected abstract greeting(stats: string): string;
}

class FriendlyMonster extends HiddenMonster {
  readonly phase = 'friendly';
  readonly asCatch = asFriendly(statsOf(this));

  protected greeting(stats: string): string {
    return this.isKnown
      ? `The ${this.name} (${stats}) is still here.`
      : `You meet a friendly ${this.name} (${stats}).`;
  }
}

class HostileMonster extends HiddenMonster {
  readonly phase = 'battle';
  readonly asCatch = undefined;

  protected greeting(stats: string): string {
    return `${capitalised(this.indefiniteTitle)} (${stats}) attacks!`;
  }
}

/** The boss in front of the exit. Only an evolved monster may fight it, and its defeat wins the game. */
export class Guardian extends Boss<BlowHook, RoomBreed> implements RoomMonster {
  readonly phase = 'battle';
  readonly asCatch = undefined;
  readonly callsForChampion = true;

  constructor(
    private readonly rulebook: DungeonRulebook,
    position: Point,
    health: number,
  ) {
    super(rulebook.breedOf(rulebook.boss), position, health);
  }

  meet(visit: Visit): PhaseName {
    introduce(this, visit, `${this.title} (${statsText(this.breed.stats)}) bars the way out.`);
    if (visit.player.champion) return this.phase;
    this.turnAway(visit.player, visit.start);
    visit.emit(visit.events.thrownBack());
    return 'explore';
  }

  /** This gives nothing away, since the warning reaches further than a step. */
  labelStep(step: Choice, evolved: EvolvedStats | null): Choice {
    const detail = evolved
      ? `to beat ${this.title}, with no way back`
      : `to win: with no evolved monster, ${this.title} throws you back to the start`;
    const chance = evolved ? this.rulebook.battleChance(evolved, fighterStatsOf(this)) : 0;
    return { ...step, detail, chance };
  }

  notice(visit: Visit): void {
    visit.emit(visit.events.warning(!this.isKnown));
    this.discover();
  }

  concede(visit: Visit): 'over' {
    visit.emit(visit.events.escaped(visit.player.name));
    return 'over';
  }
}

/** Brings to life a monster of a save or a Frame. The table of content that has its kind decides its class. */
export function monsterOf(rulebook: DungeonRulebook, stats: MonsterStats, { x, y }: Point): RoomMonster {
  const { friendly, hostile } = rulebook.content;
  if (Object.hasOwn(friendly, stats.kind)) return new FriendlyMonster(rulebook.breedOf(stats), { x, y });
  if (Object.hasOwn(hostile, stats.kind)) return new HostileMonster(rulebook.breedOf(stats), { x, y });
  return new Guardian(rulebook, { x, y }, stats.health);
}

/** The monster that the player may catch now. */
export function catchOnOffer(
  rulebook: DungeonRulebook,
  { phase, view: { foe } }: DungeonFrame,
): FriendlyStats | undefined {
  // An edited replay can say that the boss is on offer.
  return phase === 'friendly' && foe && foe.kind in rulebook.content.friendly ? asFriendly(foe) : undefined;
}

/** The evolved monster, if the foe in view is one that it has to fight. */
export function championInBattle(
  rulebook: DungeonRulebook,
  { foe, player, evolved }: DungeonView,
): EvolvedStats | null {
  return foe && monsterOf(rulebook, foe, player).callsForChampion ? evolved : null;
}
