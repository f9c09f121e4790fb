import { type Point, walkingDistance } from '../../../../engine/grid.js';
import { UNSEEN } from '../../../../engine/map.js';
import { Board } from '../../../../entities/board.js';
import { FLOOR } from '../../shared/content/looks.js';
import { Explorer } from '../rules/explorer.js';
import { type Foe, foeAtRest } from '../rules/foe.js';
import { Ground } from '../rules/ground.js';
import { notices, stridesOn } from '../rules/habits.js';
import { Narrator } from '../rules/narrator.js';
import { Octopod } from '../rules/octopod.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { Thing } from '../rules/things.js';
import type { DeepView, FoeState, KnownFoe } from '../schema.js';

/** Where some foes are, and what each is doing. Equal formations are one object. */
export interface Formation {
  readonly id: number;
  readonly foes: readonly FoeState[];
  readonly hunters: number;
  /** What has followed from it so far, by the key of the player's turn. */
  readonly replies: Map<number, Reply>;
}

export interface Reply {
  readonly formation: Formation;
  /** If so, the formation is the one that fleeing would leave. */
  readonly isCaught: boolean;
}

/** All that the foes can tell of one turn of the player's. */
export interface PlayerTurn {
  readonly square: Point;
  readonly steps: number;
  readonly oil: number;
  readonly isNoisy: boolean;
}

/** What a turn exposes the player to, from the least to the worst. It can be told without moving any foe. */
const THREATS = ['none', 'contact', 'dazzled', 'noticed', 'attacked'] as const;
export type Threat = (typeof THREATS)[number];

const SILENT = new Narrator(() => {}, []);
const NO_THINGS = new Board<Thing>();
/** Paces are taken to repeat within this many steps, as halves and quarters do. */
const LONGEST_RHYTHM = 4;

/** Foresees how foes will move, by running their real rules on a chart. The unseen is taken to be open. */
export class RoamingForecast {
  readonly ground: Ground;
  /** From further off than this, a quiet player makes no difference to any foe. */
  readonly reach: number;
  /** The steps after which every foe's strides come round again. */
  readonly rhythm: number;
  readonly hearing: number;
  private readonly explorer: Explorer;
  private readonly extraRange: number;
  /** By breed, and then by place in a formation. They act out every turn, since making one is slow. */
  private readonly actors: Record<string, Octopod[]> = {};
  private readonly formations = new Map<string, Formation>();

  /** It holds for any view with the same chart and relics, and for any foes of these `breeds`. */
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: DeepView,
    breeds: readonly string[],
  ) {
    const habits = breeds.map((breed) => rulebook.breed(breed).habit);
    const rows = view.chart.map((row) => row.replaceAll(UNSEEN, FLOOR));
    this.ground = new Ground(rulebook, rows);
    this.explorer = new Explorer(rulebook, view);
    this.hearing = this.explorer.stat('hearing');
    this.extraRange = this.explorer.stat('noticed');
    this.reach = Math.max(
      ...habits.map(({ range, pace }) => Math.max(range + this.extraRange, Math.ceil(pace))),
    );
    this.rhythm =
      [1, 2].find((steps) => habits.every(({ pace }) => Number.isInteger(steps * pace))) ?? LONGEST_RHYTHM;
  }

  /** A view hides a foe's home, and often its goal. It is taken to be at home, and to know where the player is. */
  formationOf(foes: readonly KnownFoe[], player: Point): Formation {
    return this.intern(
      foes.map((foe) => ({
        ...foeAtRest(foe.breed ?? '', foe, foe.heading ?? undefined),
        goal: foe.mood === 'hunting' ? (foe.goal ?? player) : null,
        dazzled: foe.mood === 'dazzled' ? this.rulebook.content.dazzle : 0,
      })),
    );
  }

  /** The worst from any of these foes. */
  threatTo(turn: PlayerTurn, foes: readonly FoeState[]): Threat {
    let worst: Threat = 'none';
    for (const foe of foes) {
      const threat = this.threatFrom(foe, turn);
      if (THREATS.indexOf(threat) > THREATS.indexOf(worst)) worst = threat;
    }
    return worst;
  }

  /** Most turns are quiet and meet no threat, and all of those share one reply. That makes a search quick. */
  replyTo(turn: PlayerTurn, threat: Threat, before: Formation): Reply {
    const { square, steps, oil, isNoisy } = turn;
    const matters = isNoisy || threat !== 'none';
    const place = matters ? 1 + this.rulebook.grid.indexOf(square) : 0;
    const key = ((place * 2 + Number(isNoisy)) * 2 + Number(oil > 0)) * this.rhythm + (steps % this.rhythm);
    const known = before.replies.get(key);
    if (known) return known;
    const reply = this.play(turn, before);
    before.replies.set(key, reply);
    return reply;
  }

  private threatFrom(foe: FoeState, { square, steps, oil }: PlayerTurn): Threat {
    const { ground } = this;
    const distance = walkingDistance(foe, square);
    if (distance > this.reach) return 'none';
    if (foe.dazzled > 0) return 'dazzled';
    const { habit } = this.rulebook.breed(foe.breed);
    const isInRange = distance <= stridesOn(habit, steps % this.rhythm);
    if (foe.goal && isInRange && ground.hasLine(foe, square)) return 'attacked';
    const sighting = { ground, from: foe, heading: foe.heading, player: square, isLit: oil > 0 };
    if (notices(habit, this.extraRange, sighting)) return foe.goal ? 'contact' : 'noticed';
    return isInRange ? 'contact' : 'none';
  }

  private play({ square, steps, oil, isNoisy }: PlayerTurn, before: Formation): Reply {
    const { rulebook, explorer, ground } = this;
    explorer.moveTo(square);
    explorer.oil = oil;
    const octopods = before.foes.map((foe, index) => this.actorFor(foe, index));
    const floor = { ground, steps: steps % this.rhythm, foes: new Board<Foe>(octopods), things: NO_THINGS };
    if (isNoisy) for (const octopod of octopods) if (explorer.hears(octopod.position)) octopod.hear(square);
    const attacker = octopods.find((octopod) => octopod.roam(floor, explorer, SILENT));
    attacker?.dazzle(rulebook.content.dazzle);
    const formation = this.intern(octopods.map((octopod) => octopod.save()));
    return { formation, isCaught: attacker !== undefined };
  }

  private actorFor(foe: FoeState, index: number): Octopod {
    const actors = this.actors[foe.breed] ?? [];
    this.actors[foe.breed] = actors;
    actors[index] ??= new Octopod(this.rulebook, this.view, foe);
    actors[index].restore(foe);
    return actors[index];
  }

  private intern(foes: readonly FoeState[]): Formation {
    const key = foes.map(this.keyOf).join();
    const known = this.formations.get(key);
    if (known) return known;
    const hunters = foes.filter(({ goal }) => goal !== null).length;
    const formation = { id: this.formations.size, foes, hunters, replies: new Map() };
    this.formations.set(key, formation);
    return formation;
  }

  /** The way that a foe faces matters only if it marches or looks ahead, and a marcher never goes home. */
  private readonly keyOf = (foe: FoeState): string => {
    const { grid } = this.rulebook;
    const { idles, noticesBy } = this.rulebook.breed(foe.breed).habit;
    const heading = idles === 'marching' || noticesBy === 'looking-ahead' ? foe.heading : '';
    const home = idles === 'marching' ? '' : grid.indexOf(foe.home);
    const goal = foe.goal && grid.indexOf(foe.goal);
    return `${foe.breed} ${grid.indexOf(foe)} ${home} ${goal} ${heading} ${foe.dazzled}`;
  };
}
