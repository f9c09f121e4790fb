import { D6 } from '../../../engine/dice.js';
import { type Line, piecesOf, plainText, type Span, toned } from '../../../engine/line.js';
import { roomIn, type Scene, type Viewport } from '../../../engine/presenter.js';
import { counted } from '../../../engine/words.js';
import { finishOf, type Rulebook, tileAhead } from '../rules/rulebook.js';
import type { RaceFrame, RaceView } from '../schema.js';
import { dieFace, TOKEN } from './art.js';
import { BOARD_WIDTH, Path } from './path.js';
import type { Prose } from './prose.js';
import { type Tiles, treatLabel } from './tiles.js';

/** What an animation changes in the scene of a Frame. */
export interface Pose {
  readonly position?: number;
  readonly die?: number | undefined;
  readonly tumbling?: boolean;
}

/** The die of this turn. A treat taken or an escape throws none. */
export function lastDie({ events }: RaceFrame): number | undefined {
  return events.find((event) => event.type === 'rolled')?.value;
}

/** Draws the game for the full screen. */
export class SceneArtist {
  private readonly legend: readonly Line[];

  constructor(
    private readonly rulebook: Rulebook,
    private readonly tiles: Tiles,
    private readonly prose: Prose,
  ) {
    const treats = [...rulebook.treats.keys()].map((symbol) => [' ', ...this.labelled(symbol)]);
    const monsters = [...rulebook.monsters.keys()].map((symbol) => this.labelled(symbol));
    this.legend = sideBySide([[' ', toned('player', ` ${TOKEN} `), ' you'], ...treats], 19, monsters);
  }

  /** What the score and the legend leave for the path. */
  pathRowsIn(viewport: Viewport): number {
    return roomIn(viewport).height - 1 - this.legend.length;
  }

  draw(frame: RaceFrame, viewport: Viewport, pose: Pose = {}): Scene {
    const { board, position, score } = frame.view;
    const { place, goal } = this.rulebook.content.text;
    const view = { ...frame.view, position: pose.position ?? position };
    // Beside a monster, the die of the move would look like the die of the fight.
    const resting = frame.phase === 'monster' ? undefined : lastDie(frame);
    const die = dieFace(pose.die ?? resting, pose.tumbling ? 'faint' : 'strong');
    const companion =
      frame.phase === 'idle' ? this.landings(frame.view) : this.tiles.portrait(board.charAt(position));
    return {
      accent: 'fire',
      goal: frame.status === 'playing' ? goal : `You are home with ${counted(score, 'point')}.`,
      boardTitle: place,
      boardWidth: BOARD_WIDTH,
      board: new Path(this.tiles, board).draw(view.position, this.pathRowsIn(viewport)),
      status: [this.standing(view), ...this.legend],
      picture: sideBySide(die, 11, companion),
      facts: this.prose.stakes(frame),
    };
  }

  private standing({ board, position, score, treat }: RaceView): Line {
    const carried = this.rulebook.treatWorth(treat);
    const tone = (carried && this.rulebook.content.treats[carried.id]?.tone) ?? 'faint';
    return [
      ' Score ',
      toned('strong', `${score}`.padEnd(4)),
      ' Treat ',
      toned(tone, treatLabel(carried).padEnd(10)),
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

  private labelled(symbol: string): (Span | string)[] {
    return [this.tiles.badge(symbol), ` ${this.tiles.look(symbol).name}`];
  }
}

/** `right` starts at `column`. */
function sideBySide(left: readonly Line[], column: number, right: readonly Line[]): Line[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const start = left[row] ?? '';
    const gap = ' '.repeat(Math.max(1, column - plainText(start).length));
    return [...piecesOf(start), gap, ...piecesOf(right[row] ?? '')];
  });
}
