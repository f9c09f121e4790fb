import { D6 } from '../../../engine/dice.js';
import { type Line, piecesOf, plainText, toned } from '../../../engine/line.js';
import { roomIn, type Scene, type Viewport } from '../../../engine/presenter.js';
import { counted } from '../../../engine/words.js';
import { clipped, padded, widthOf } from '../../../ui/text/width.js';
import { finishOf, tileAhead } from '../rules/path.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { AnyRaceFrame, RaceView } from '../schema.js';
import { dieFace, SKY, TOKEN } from './art.js';
import { BOARD_WIDTH, type Markers, Path } from './path.js';
import type { Prose } from './prose.js';
import { type Tiles, treatLabel } from './tiles.js';

/** What an animation changes in the scene of a Frame. */
export interface Pose {
  readonly position?: number;
  readonly die?: number | undefined;
  readonly tumbling?: boolean;
}

/** The die of this turn. A treat taken or an escape throws none. */
export function lastDie({ events }: AnyRaceFrame): number | undefined {
  const roll = events.find(({ type }) => type === 'rolled');
  return roll && 'value' in roll ? Number(roll.value) : undefined;
}

/** Draws the game for the full screen. */
export class SceneArtist<F extends AnyRaceFrame> {
  private readonly legend: readonly Line[];

  constructor(
    protected readonly rulebook: Rulebook,
    protected readonly tiles: Tiles,
    protected readonly prose: Prose,
  ) {
    const treats = [...rulebook.treats].map(([symbol, treat]) => [
      ' ',
      tiles.badge(symbol),
      ` ${treatLabel(treat, 10)}`,
    ]);
    const monsters = [...rulebook.monsters].map(([symbol, { name, power }]) => [
      tiles.badge(symbol),
      ` ${clipped(name, 11)}, power ${power}`,
    ]);
    this.legend = sideBySide([[' ', toned('player', ` ${TOKEN} `), ' you'], ...treats], 19, monsters);
  }

  /** What the score and the legend leave for the path. */
  pathRowsIn(viewport: Viewport): number {
    return roomIn(viewport).height - 1 - this.legend.length;
  }

  draw(frame: F, viewport: Viewport, pose: Pose = {}): Scene {
    const view = { ...frame.view, position: pose.position ?? frame.view.position };
    const markers = { position: view.position, labels: this.labels(frame, pose) };
    return {
      accent: 'fire',
      goal: this.goal(frame),
      boardTitle: this.rulebook.content.text.place,
      boardWidth: BOARD_WIDTH,
      board: new Path(this.tiles, view.board).draw(markers, this.pathRowsIn(viewport), this.sky(frame)),
      status: [this.standing(view), ...this.legend],
      picture: this.picture(frame, pose),
      facts: this.prose.stakes(frame),
    };
  }

  protected goal({ status, view }: F): string {
    return status === 'playing'
      ? this.rulebook.content.text.goal
      : `You are home with ${counted(view.score, 'point')}.`;
  }

  protected sky(_frame: F): readonly Line[] {
    return SKY;
  }

  protected labels(_frame: F, _pose: Pose): Markers['labels'] {
    return undefined;
  }

  protected picture(frame: F, pose: Pose): Line[] {
    const { phase, view } = frame;
    // Beside a monster, the die of the move would look like the die of the fight.
    const resting = phase === 'monster' ? undefined : lastDie(frame);
    const die = dieFace(pose.die ?? resting, pose.tumbling ? 'faint' : 'strong');
    return sideBySide(
      die,
      11,
      phase === 'idle' ? this.landings(view) : this.tiles.portrait(view.board.charAt(view.position)),
    );
  }

  private standing({ board, position, score, treat }: RaceView): Line {
    const carried = this.rulebook.treatWorth(treat);
    const tone = (carried && this.rulebook.content.treats[carried.id]?.tone) ?? 'faint';
    return [
      ' Score ',
      toned('strong', `${score}`.padEnd(4)),
      ' Treat ',
      toned(tone, padded(treatLabel(carried, 7), 10)),
      `  Tile ${position}/${finishOf(board)}`,
    ];
  }

  /** Where each face of the die would lead. */
  private landings({ board, position }: RaceView): Line[] {
    return D6.faces.map((die) => {
      const symbol = board.charAt(tileAhead(board, position, die));
      return [
        toned('faint', `roll ${die} `),
        this.tiles.badge(symbol),
        ` ${this.tiles.look(symbol).shortName}`,
      ];
    });
  }
}

/** `right` starts at `column`. */
export function sideBySide(left: readonly Line[], column: number, right: readonly Line[]): Line[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const start = left[row] ?? '';
    const gap = ' '.repeat(Math.max(1, column - widthOf(plainText(start))));
    return [...piecesOf(start), gap, ...piecesOf(right[row] ?? '')];
  });
}
