import { type Point, walkingDistance } from '../../../../engine/grid.js';
import { UNSEEN } from '../../../../engine/map.js';
import { remembering } from '../../../../engine/memo.js';
import { Board } from '../../../../entities/board.js';
import { FLOOR } from '../../shared/content/looks.js';
import { Explorer } from '../rules/explorer.js';
import { type Foe, foeAtRest } from '../rules/foe.js';
import { Ground } from '../rules/ground.js';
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

const SILENT = new Narrator(() => {}, []);
/** Paces are taken to repeat within this many steps, as halves and quarters do. */
const LONGEST_RHYTHM = 4;

/** Foresees how foes will move, by running their real rules on a chart. The unseen is taken to be open. */
export class RoamingForecast {
  readonly ground: Ground;
  /** From further off than this, a quiet player makes no difference to any foe. */
  readonly reach: number;
  /** The steps after which every foe's strides come round again. */
  readonly rhythm: number;
  private readonly explorer: Explorer;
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
    const extraRange = this.explorer.stat('noticed');
    this.reach = Math.max(...habits.map(({ range, pace }) => Math.max(range + extraRange, Math.ceil(pace))));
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

  /** Most turns are out of the foes' reach, and all of those share one reply. That is what makes a search quick. */
  replyTo(turn: PlayerTurn, before: Formation): Reply {
    const { square, steps, oil, isNoisy } = turn;
    const matters = isNoisy || before.foes.some((foe) => walkingDistance(foe, square) <= this.reach);
    const place = matters ? 1 + this.rulebook.grid.indexOf(square) : 0;
    const key = ((place * 2 + Number(isNoisy)) * 2 + Number(oil > 0)) * this.rhythm + (steps % this.rhythm);
    const known = before.replies.get(key);
    if (known) return known;
    const reply = this.play(turn, before);
    before.replies.set(key, reply);
    return reply;
  }

  private play({ square, steps, oil, isNoisy }: PlayerTurn, before: Formation): Reply {
    const { rulebook, view, explorer, ground } = this;
    explorer.moveTo(square);
    explorer.oil = oil;
    const hearsNoise = (foe: Point) => isNoisy && explorer.hears(foe);
    const sleepsOn = (foe: FoeState) =>
      !hearsNoise(foe) && walkingDistance(foe, square) > this.reach && this.statueOf(foe).isAsleep;
    const movers = new Map(
      before.foes.filter((foe) => !sleepsOn(foe)).map((foe) => [foe, new Octopod(rulebook, view, foe)]),
    );
    const foes = new Board<Foe>(before.foes.map((foe) => movers.get(foe) ?? this.statueOf(foe).octopod));
    const floor = { ground, steps, foes, things: new Board<Thing>() };
    for (const [foe, octopod] of movers) if (hearsNoise(foe)) octopod.hear(square);
    const attacker = [...movers.values()].find((octopod) => octopod.roam(floor, explorer, SILENT));
    attacker?.dazzle(rulebook.content.dazzle);
    const formation = this.intern(before.foes.map((foe) => movers.get(foe)?.save() ?? foe));
    return { formation, isCaught: attacker !== undefined };
  }

  /** A sleeper only has to stand in the others' way, so one that is never moved serves for every turn. */
  private readonly statueOf = remembering((foe: FoeState) => {
    const octopod = new Octopod(this.rulebook, this.view, foe);
    return { octopod, isAsleep: octopod.shown(true).mood === 'asleep' };
  });

  private intern(foes: readonly FoeState[]): Formation {
    const key = foes.map(this.keyOf).join();
    const known = this.formations.get(key);
    if (known) return known;
    const hunters = foes.filter(({ goal }) => goal !== null).length;
    const formation = { id: this.formations.size, foes, hunters, replies: new Map() };
    this.formations.set(key, formation);
    return formation;
  }

  /** The way that a foe faces matters only if it marches or looks ahead. */
  private readonly keyOf = (foe: FoeState): string => {
    const { grid } = this.rulebook;
    const { idles, noticesBy } = this.rulebook.breed(foe.breed).habit;
    const heading = idles === 'marching' || noticesBy === 'looking-ahead' ? foe.heading : '';
    const goal = foe.goal && grid.indexOf(foe.goal);
    return `${foe.breed} ${grid.indexOf(foe)} ${grid.indexOf(foe.home)} ${goal} ${heading} ${foe.dazzled}`;
  };
}
