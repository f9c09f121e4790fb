import { D6 } from '../../engine/dice.js';
import { type Line, piecesOf, plainText, type Span, toned } from '../../engine/line.js';
import type { Scene } from '../../engine/presenter.js';
import { counted } from '../../engine/words.js';
import { dieFace, portrait, TOKEN, tileBadge, toneOf } from './art.js';
import { SPOOKS, spookShownAs, TREATS, treatWorth } from './content.js';
import { advance, finishOf } from './formulas.js';
import type { MonsterRunFrame, MonsterRunView } from './frame.js';
import { BOARD_WIDTH, drawPath } from './path.js';
import { stakes } from './prose.js';
import { carriedName, tileName } from './wording.js';

/** What an animation changes in the scene of a Frame. */
interface Pose {
  readonly position?: number;
  readonly die?: number;
  readonly tumbling?: boolean;
}

export function scene(frame: MonsterRunFrame, pose: Pose = {}): Scene {
  const view = { ...frame.view, position: pose.position ?? frame.view.position };
  // Beside a monster, the die of the move would look like the die of the fight.
  const resting = frame.phase === 'monster' ? undefined : lastDie(frame);
  const die = dieFace(pose.die ?? resting, pose.tumbling ? 'faint' : 'strong');
  const companion =
    frame.phase === 'idle' ? landings(frame.view) : portrait(view.board.charAt(frame.view.position));
  return {
    accent: 'fire',
    goal: goal(frame),
    boardTitle: 'Hollow Lane',
    boardWidth: BOARD_WIDTH,
    board: drawPath(view.board, view.position),
    status: [standing(view), ...legend()],
    picture: sideBySide(die, 11, companion),
    facts: stakes(frame),
  };
}

/** The die of this turn. A treat taken or an escape throws none. */
export function lastDie({ events }: MonsterRunFrame): number | undefined {
  return events.find((event) => event.type === 'rolled')?.value;
}

function goal({ status, view }: MonsterRunFrame): string {
  if (status !== 'playing') return `You are home with ${counted(view.score, 'point')}.`;
  return 'Roll your way to the finish (F). Beat monsters on the way to score.';
}

function standing({ board, position, score, treat }: MonsterRunView): Line {
  const carried = toned(toneOf(treatWorth(treat)?.symbol ?? ''), carriedName(treat).padEnd(10));
  return [
    ' Score ',
    toned('strong', `${score}`.padEnd(4)),
    ' Treat ',
    carried,
    `  Tile ${position}/${finishOf(board)}`,
  ];
}

function legend(): Line[] {
  const friends = [
    [' ', toned('player', ` ${TOKEN} `), ' you'],
    ...TREATS.map(({ symbol }) => [' ', ...labelled(symbol)]),
  ];
  const foes = SPOOKS.map(({ symbol }) => labelled(symbol));
  return sideBySide(friends, 19, foes);
}

/** Where each face of the die would lead. */
function landings({ board, position }: MonsterRunView): Line[] {
  return D6.faces.map((die) => {
    const symbol = board.charAt(advance(board, position, die));
    const name = spookShownAs(symbol)?.name ?? tileName(symbol);
    return [toned('faint', `roll ${die} `), tileBadge(symbol), ` ${name}`];
  });
}

function labelled(symbol: string): (Span | string)[] {
  return [tileBadge(symbol), ` ${tileName(symbol)}`];
}

/** `right` starts at `column`. */
function sideBySide(left: readonly Line[], column: number, right: readonly Line[]): Line[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const start = left[row] ?? '';
    return [...piecesOf(start), ' '.repeat(column - plainText(start).length), ...piecesOf(right[row] ?? '')];
  });
}
