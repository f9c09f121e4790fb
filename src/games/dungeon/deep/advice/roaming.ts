import { type Point, samePoint, walkingDistance } from '../../../../engine/grid.js';
import { UNSEEN } from '../../../../engine/map.js';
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
  readonly isHunting: boolean;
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

/** Foresees how foes will move, by running their real rules on what a view shows. */
export class RoamingForecast {
  private readonly ground: Ground;
  private readonly explorer: Explorer;
  private readonly formations = new Map<string, Formation>();
  /** From further off than this, a quiet player makes no difference to any foe. */
  private readonly reach: number;
  /** The steps after which every foe's strides come round again. */
  readonly rhythm: number;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: DeepView,
    foes: readonly KnownFoe[],
  ) {
    const habits = foes.map(({ breed }) => rulebook.breed(breed ?? '').habit);
    const hopeful = view.chart.map((row) => row.replaceAll(UNSEEN, FLOOR));
    this.ground = new Ground(rulebook, hopeful);
    this.explorer = new Explorer(rulebook, view);
    const extraRange = this.explorer.stat('noticed');
    this.reach = Math.max(...habits.map(({ range, pace }) => Math.max(range + extraRange, Math.ceil(pace))));
    this.rhythm =
      [1, 2].find((steps) => habits.every(({ pace }) => Number.isInteger(steps * pace))) ?? LONGEST_RHYTHM;
  }

  /** A view hides a foe's home, and mostly its goal. It is taken to be at home, and to know where the player is. */
  formationOf(foes: readonly KnownFoe[]): Formation {
    return this.intern(
      foes.map((foe) => ({
        ...foeAtRest(foe.breed ?? '', foe, foe.heading ?? undefined),
        goal: foe.mood === 'hunting' ? (foe.goal ?? this.view.player) : null,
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
    const reply = before.replies.get(key) ?? this.play(turn, before);
    before.replies.set(key, reply);
    return reply;
  }

  isNoisy(square: Point): boolean {
    return this.ground.at(square).isNoisy === true;
  }

  private play({ square, steps, oil, isNoisy }: PlayerTurn, before: Formation): Reply {
    const { rulebook, view, explorer, ground } = this;
    const octopods = before.foes.map((foe) => new Octopod(rulebook, view, foe));
    const floor = { ground, steps, foes: new Board<Foe>(octopods), things: new Board<Thing>() };
    explorer.moveTo(square);
    explorer.oil = oil;
    for (const octopod of octopods) if (isNoisy && explorer.hears(octopod.position)) octopod.hear(square);
    const attacker = octopods.find((octopod) => octopod.roam(floor, explorer, SILENT));
    attacker?.dazzle(rulebook.content.dazzle);
    const formation = this.intern(octopods.map((octopod) => octopod.save()));
    return { formation, isCaught: attacker !== undefined };
  }

  private intern(foes: readonly FoeState[]): Formation {
    const { grid } = this.rulebook;
    const key = foes
      .map((foe) => {
        const home = samePoint(foe, foe.home) ? '' : grid.indexOf(foe.home);
        return `${foe.breed} ${grid.indexOf(foe)} ${home} ${foe.goal && grid.indexOf(foe.goal)} ${foe.heading} ${foe.dazzled}`;
      })
      .join();
    const formation = this.formations.get(key) ?? {
      id: this.formations.size,
      foes,
      isHunting: foes.some(({ goal }) => goal !== null),
      replies: new Map(),
    };
    this.formations.set(key, formation);
    return formation;
  }
}
