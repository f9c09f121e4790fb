import { D6 } from '../../../../engine/dice.js';
import { type Line, piecesOf, plainText, type Tone, toned } from '../../../../engine/line.js';
import { Memo } from '../../../../engine/memo.js';
import { roomIn, type Scene, type Viewport } from '../../../../engine/scene.js';
import { counted } from '../../../../engine/words.js';
import { clipped, widthOf } from '../../../../text/width.js';
import { finishOf, tileAhead } from '../rules/path.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { AnyRaceFrame, RaceView } from '../schema.js';
import { aheadPanel } from './ahead.js';
import { DIE_WIDTH, dieFace, nightSky, PLAYER } from './art.js';
import type { Marker } from './lane.js';
import { Path } from './path.js';
import { lastDie, type Pose, stepsTaken } from './pose.js';
import type { Prose } from './prose.js';
import type { RivalView } from './rival.js';
import { type Tiles, treatLabel } from './tiles.js';

/** For the window, and for the page of the whole board. */
const PATHS_KEPT = 2;

/** Draws the game for the full screen. */
export class SceneArtist<F extends AnyRaceFrame> {
  private readonly legend: readonly Line[];
  private readonly paths = new Memo<Path>(PATHS_KEPT);

  constructor(
    protected readonly rulebook: Rulebook,
    protected readonly tiles: Tiles,
    protected readonly prose: Prose,
    private readonly rival: RivalView | undefined,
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
    // In a race, the standings say who is who.
    const you = rival ? [] : [[' ', toned('player', ` ${PLAYER.letter} `), ' you']];
    this.legend = sideBySide([...you, ...treats], 19, monsters);
  }

  /** The path has what the scores and the legend leave. */
  pathIn(board: string, viewport: Viewport): Path {
    const { boardWidth: width, height } = roomIn(viewport);
    const rows = height - (this.rival ? 2 : 1) - this.legend.length;
    return this.paths.get(`${width} ${rows} ${board}`, () => new Path(this.tiles, board, { width, rows }));
  }

  runners(frame: F, { position = frame.view.position, rivalTile }: Pose = {}): Marker[] {
    return [{ tile: position, figure: PLAYER }, ...(this.rival ? [this.rival.marker(frame, rivalTile)] : [])];
  }

  draw(frame: F, viewport: Viewport, pose: Pose = {}): Scene {
    const { rulebook, rival } = this;
    const view = { ...frame.view, position: pose.position ?? frame.view.position };
    const path = this.pathIn(view.board, viewport);
    const markers = [...this.runners(frame, pose), ...this.signs(frame, pose)];
    return {
      accent: 'fire',
      goal: this.goal(frame),
      boardTitle: rulebook.content.text.place,
      boardWidth: path.width,
      board: path.draw(markers, this.sky(frame, path.width)),
      status: [...(rival?.standings(frame, pose, path.width) ?? [this.standing(view)]), ...this.legend],
      picture: this.picture(frame, pose, viewport.columns - path.width - 4),
      facts: [...(rival ? [rival.lastMove(frame)] : []), ...this.prose.stakes(frame)],
      panels: [aheadPanel(rulebook, this.tiles, view, viewport)],
    };
  }

  protected goal({ status, view }: F): string {
    return status === 'playing'
      ? this.rulebook.content.text.goal
      : `You are home with ${counted(view.score, 'point')}.`;
  }

  protected sky(_frame: F, width: number): readonly Line[] {
    return nightSky(width);
  }

  /** Whatever stands on the path beside the runners. */
  protected signs(_frame: F, _pose: Pose): Marker[] {
    return [];
  }

  protected picture(frame: F, { die, tumbling }: Pose, width: number): Line[] {
    const tone = tumbling ? 'faint' : 'strong';
    if (frame.phase === 'monster') return this.encounter(frame, die, tone, width);
    const isFightDie = die === undefined && frame.events.some(({ type }) => type === 'fought');
    return sideBySide(
      dieFace(die ?? lastDie(frame), tone, isFightDie ? 'fight' : 'move'),
      DIE_WIDTH + 2,
      frame.phase === 'idle' ? this.landings(frame.view) : this.portraitIn(frame),
    );
  }

  /** The die that led here, the die of the fight, and the monster. A wide monster leaves room for only one die. */
  protected encounter(frame: F, fightDie: number | undefined, tone: Tone, width: number): Line[] {
    const [move, fight] = [dieFace(stepsTaken(frame), 'faint', 'move'), dieFace(fightDie, tone, 'fight')];
    const portrait = this.portraitIn(frame);
    const column = 2 * (DIE_WIDTH + 1);
    return portrait.every((row) => column + widthOf(plainText(row)) <= width)
      ? sideBySide(sideBySide(move, DIE_WIDTH + 1, fight), column, portrait)
      : sideBySide(fightDie ? fight : move, DIE_WIDTH + 2, portrait);
  }

  protected portraitIn({ view }: F): Line[] {
    return this.tiles.portrait(view.board.charAt(view.position));
  }

  private standing({ board, position, score, treat }: RaceView): Line {
    return [
      ' Score ',
      toned('strong', `${score}`.padEnd(4)),
      ' Treat ',
      this.tiles.carried(treat),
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
