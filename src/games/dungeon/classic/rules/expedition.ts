import { type ScorePart, totalOf } from '../../../../engine/frame.js';
import type { Ending } from '../../../../engine/game.js';
import type { DungeonState, DungeonView, EvolvedStats, PhaseName } from '../schema.js';
import { Catcher } from './hero.js';
import { type RoomMonster, statsOf } from './occupants.js';
import { type Census, Room } from './room.js';
import type { DungeonRulebook } from './rulebook.js';

/** One game as it stands: the room, the player, and the monster that they face. The phases work on it. */
export class Expedition {
  readonly room: Room;
  readonly player: Catcher;
  private faced: RoomMonster | undefined;
  /** Changes only when the foe does, and is too dear to count again at every step. */
  private census: Census;
  /** The points earned before the escape, which change only when a monster goes. */
  private earned: readonly ScorePart[] | undefined;

  constructor(
    readonly rulebook: DungeonRulebook,
    name: string,
    state: DungeonState,
  ) {
    this.room = new Room(rulebook, state.room);
    this.player = new Catcher(rulebook, name, state.player);
    this.faced = state.isFacingMonster ? this.room.monsterAt(this.player.position) : undefined;
    this.census = this.room.census(this.faced);
  }

  get foe(): RoomMonster | undefined {
    return this.faced;
  }

  get evolved(): EvolvedStats | null {
    return this.player.champion?.stats ?? null;
  }

  /** A save holds no phase, since it follows from the rest. */
  get phase(): PhaseName | 'over' {
    if (this.room.guardian.isDefeated || this.isBeaten || this.isStranded) return 'over';
    return this.faced?.phase ?? 'explore';
  }

  /** This gives nothing away: the player knows how many of each kind there were, and how many are gone. */
  get isStranded(): boolean {
    const { rulebook, room, player } = this;
    if (player.champion) return false;
    const { collection } = player;
    return !rulebook.friendlyKinds.some((kind) =>
      rulebook.isEnoughToEvolve(rulebook.teamOf(kind, collection).count + room.countOf(kind)),
    );
  }

  face(foe: RoomMonster | undefined): void {
    this.faced = foe;
    this.census = this.room.census(foe);
  }

  dismiss(foe: RoomMonster): void {
    this.room.remove(foe);
    this.earned = undefined;
    this.face(undefined);
  }

  ending(turns: number): Ending {
    const scoreParts = this.scoreParts(turns);
    if (this.room.guardian.isDefeated) return { status: 'won', cause: 'escaped', scoreParts };
    const cause = this.isBeaten
      ? `beaten by ${this.faced?.indefiniteTitle ?? 'a monster'}`
      : 'too few monsters left to evolve';
    return { status: 'lost', cause, scoreParts };
  }

  view(turns: number, reveal: boolean): DungeonView {
    const { room, player, faced } = this;
    const { x, y } = player.position;
    const { skill, health } = player.stats;
    return {
      score: totalOf(this.scoreParts(turns)),
      map: room.map(player, reveal),
      exitRow: reveal || room.guardian.isKnown ? room.guardian.position.y : null,
      player: { x, y, skill, health },
      nearby: room.monstersAround(player.position).length,
      collection: player.collection,
      evolved: this.evolved,
      foe: faced ? statsOf(faced) : null,
      waiting: this.census.waiting,
      unmet: this.census.unmet,
    };
  }

  save(): DungeonState {
    return { room: this.room.save(), player: this.player.save(), isFacingMonster: this.faced !== undefined };
  }

  private get isBeaten(): boolean {
    return this.player.isDefeated || this.player.champion?.isDefeated === true;
  }

  private countEarnings(): ScorePart[] {
    const { hostile, points } = this.rulebook.content;
    const bounties = Object.entries(hostile).map(([kind, row]) => ({
      label: `${row.name}s beaten`,
      // A game saved under another balance may hold more than today's count.
      points: row.points * Math.max(0, row.count - this.room.countOf(kind)),
    }));
    return [
      ...bounties,
      { label: 'An evolved monster', points: this.player.champion ? points.evolution : 0 },
    ];
  }

  /** Most of the score comes only with the escape, so that any win outranks any loss. */
  private scoreParts(turns: number): readonly ScorePart[] {
    const { room, player, rulebook } = this;
    const { points } = rulebook.content;
    this.earned ??= this.countEarnings();
    if (!room.guardian.isDefeated) return this.earned;
    const leftFree = rulebook.friendlyKinds.reduce((total, kind) => total + room.countOf(kind), 0);
    return [
      ...this.earned,
      { label: 'Escape', points: points.escape },
      { label: 'Speed', points: Math.max(0, points.speed - turns) },
      { label: 'Health left', points: points.health * player.health },
      { label: 'Monsters left in peace', points: points.monsterLeftFree * leftFree },
    ];
  }
}
