import { type Line, plainText, type Tone, toned } from '../../../../engine/line.js';
import { Memo } from '../../../../engine/memo.js';
import {
  PANEL_WIDTH,
  type Panel,
  roomIn,
  type Scene,
  SMALLEST_VIEWPORT,
  type Viewport,
} from '../../../../engine/scene.js';
import { counted } from '../../../../engine/words.js';
import { clipped, widthOf } from '../../../../text/width.js';
import { EMPTY } from '../content/shape.js';
import { finishOf } from '../rules/board.js';
import type { RaceRulebook } from '../rules/rulebook.js';
import type { AnyRaceFrame, RaceView } from '../schema.js';
import { type AnimationState, stepsTaken } from './animation.js';
import { DIE_WIDTH, dieFace, PLAYER, sideBySide } from './art.js';
import { type Marker, WindingPath } from './path.js';
import type { RaceProse } from './prose.js';
import type { RivalView } from './rival.js';
import { monsterLabel, type TileStyles, treatLabel } from './tiles.js';

/** For the window, and for the page of the whole board. */
const PATHS_KEPT = 2;

const LEGEND_WIDTH = roomIn(SMALLEST_VIEWPORT).boardWidth + 2;
/** Where the legend's monsters start, unless their rewards need more room. */
const MONSTER_COLUMN = 19;

const FEWEST_AHEAD_ROWS = 4;
/** For the border and the count. */
const OTHER_AHEAD_ROWS = 3;

/** Draws the game for the full screen. */
export abstract class RaceArtist<F extends AnyRaceFrame> {
  private readonly legend: readonly Line[];
  private readonly paths = new Memo<WindingPath>(PATHS_KEPT);

  constructor(
    protected readonly rulebook: RaceRulebook,
    protected readonly tiles: TileStyles,
    protected readonly prose: RaceProse,
    private readonly rival: RivalView | undefined,
  ) {
    this.legend = legendOf(rulebook, tiles, rival !== undefined);
  }

  /** The path has what the scores and the legend leave. */
  pathIn(board: string, viewport: Viewport): WindingPath {
    const { boardWidth: width, height } = roomIn(viewport);
    const rows = height - (this.rival ? 2 : 1) - this.legend.length;
    return this.paths.get(
      `${width} ${rows} ${board}`,
      () => new WindingPath(this.tiles, board, { width, rows }),
    );
  }

  runners(frame: F, { position = frame.view.position, rivalTile }: AnimationState = {}): Marker[] {
    return [{ tile: position, figure: PLAYER }, ...(this.rival ? [this.rival.marker(frame, rivalTile)] : [])];
  }

  draw(frame: F, viewport: Viewport, animation: AnimationState = {}): Scene {
    const { rulebook, rival } = this;
    const view = { ...frame.view, position: animation.position ?? frame.view.position };
    const path = this.pathIn(view.board, viewport);
    const markers = [...this.runners(frame, animation), ...this.otherMarkers(frame, animation)];
    return {
      accent: 'fire',
      goal: this.goal(frame),
      boardTitle: rulebook.content.text.place,
      boardWidth: path.width,
      board: path.draw(markers, this.sky(frame, path.width)),
      status: [...(rival?.standings(frame, animation, path.width) ?? [this.standing(view)]), ...this.legend],
      picture: this.picture(frame, animation, viewport.columns - path.width - 4),
      facts: [...(rival ? [rival.lastMove(frame)] : []), ...this.prose.stakes(frame)],
      panels: [aheadPanel(rulebook, this.tiles, view, viewport)],
    };
  }

  protected goal({ status, view }: F): string {
    return status === 'playing'
      ? this.rulebook.content.text.goal
      : `You are home with ${counted(view.score, 'point')}.`;
  }

  protected abstract sky(frame: F, width: number): readonly Line[];

  /** The dice, and whatever the runner has met. */
  protected abstract picture(frame: F, animation: AnimationState, width: number): Line[];

  /** Whatever stands on the path beside the runners. */
  protected otherMarkers(_frame: F, _animation: AnimationState): Marker[] {
    return [];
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
}

/** The treats, and beside them the monsters, or under them where that would be too wide. */
function legendOf(rulebook: RaceRulebook, tiles: TileStyles, hasRival: boolean): Line[] {
  // In a race, the standings say who is who.
  const you = hasRival ? [] : [[' ', toned('player', ` ${PLAYER.letter} `), ' you']];
  const treats = [...rulebook.treats].map(([symbol, treat]) => [
    ' ',
    tiles.badge(symbol),
    ` ${treatLabel(treat, 10)}`,
  ]);
  const left = [...you, ...treats];
  const monsters = [...rulebook.monsters].map(([symbol, breed]) => [
    tiles.badge(symbol),
    ` ${monsterLabel(breed, 11)}`,
  ]);
  const widest = (lines: Line[]) => Math.max(0, ...lines.map((line) => widthOf(plainText(line))));
  const column = Math.min(MONSTER_COLUMN, LEGEND_WIDTH - widest(monsters));
  return column > widest(left)
    ? sideBySide(left, column, monsters)
    : [...left, ...sideBySide([], 1, monsters)];
}

/** The next monsters and treats, by the steps to each, and a count of all that are left. */
function aheadPanel(rulebook: RaceRulebook, tiles: TileStyles, view: RaceView, viewport: Viewport): Panel {
  const rows = Math.max(FEWEST_AHEAD_ROWS, roomIn(viewport).panelRows - OTHER_AHEAD_ROWS);
  const way = [...view.board.slice(view.position + 1)];
  const nearest: Line[] = [];
  for (const [index, symbol] of way.entries()) {
    if (nearest.length === rows) break;
    if (symbol === EMPTY) continue;
    const steps = `${index + 1}`.padStart(3);
    const name = clipped(tiles.styleOf(symbol).name, PANEL_WIDTH - 8);
    nearest.push([toned('faint', `${steps} `), tiles.badge(symbol), ` ${name}`]);
  }
  const count = (kind: ReadonlyMap<string, unknown>, noun: string) =>
    counted(way.filter((symbol) => kind.has(symbol)).length, noun);
  const left = `${count(rulebook.monsters, 'monster')}, ${count(rulebook.treats, 'treat')}`;
  const lines = Array.from({ length: rows }, (_, row) => nearest[row] ?? '');
  return { title: 'Steps ahead', lines: [...lines, [toned('faint', left)]] };
}
