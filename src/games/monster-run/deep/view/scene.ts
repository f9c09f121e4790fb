import { D6 } from '../../../../engine/dice.js';
import { type Line, toned } from '../../../../engine/line.js';
import { tileAhead } from '../../classic/rules/path.js';
import { DIE_WIDTH, dieFace, MOON, stars } from '../../classic/view/art.js';
import type { Marker } from '../../classic/view/lane.js';
import { type Pose, stepsTaken } from '../../classic/view/pose.js';
import type { Prose } from '../../classic/view/prose.js';
import type { RivalView } from '../../classic/view/rival.js';
import { SceneArtist, sideBySide } from '../../classic/view/scene.js';
import type { Tiles } from '../../classic/view/tiles.js';
import type { NightRulebook } from '../rules/rulebook.js';
import type { DeepRaceFrame } from '../schema.js';
import { isBehindTime } from './prose.js';

const SUN = ['\\ | /', '-(_)-'];
const LABEL_WIDTH = 13;

/** The classic scene, with two dice, and a sky in which the dawn is seen coming. */
export class NightArtist extends SceneArtist<DeepRaceFrame> {
  constructor(
    protected override readonly rulebook: NightRulebook,
    tiles: Tiles,
    prose: Prose,
    rival: RivalView | undefined,
  ) {
    super(rulebook, tiles, prose, rival);
  }

  protected override goal(frame: DeepRaceFrame): string {
    return frame.status === 'lost' ? 'The sun is up, and you are not home.' : super.goal(frame);
  }

  /** The moon crosses the sky, the stars go out behind it, and under them the rounds run down. */
  protected override sky({ view, status }: DeepRaceFrame, width: number): Line[] {
    const rounds = Math.max(this.rulebook.roundsFor(view.board), view.roundsLeft, 1);
    const left = status === 'lost' ? 0 : view.roundsLeft;
    const [body, tone] = left > 1 ? ([MOON, 'treasure'] as const) : ([SUN, 'fire'] as const);
    const rows = body.slice(0, SUN.length).map((art, row): Line => {
      const column = Math.round(((width - art.length - 2) * (rounds - left)) / rounds);
      return [' '.repeat(column), toned(tone, art), ...stars(row, column + art.length, width)];
    });
    const pip = rounds * 2 <= width - LABEL_WIDTH ? 2 : 1;
    const urgency = isBehindTime(view) ? 'bad' : 'good';
    const gauge = [
      toned('faint', '·'.padEnd(pip).repeat(rounds - left)),
      toned(urgency, '●'.padEnd(pip).repeat(left)),
    ];
    return [
      ...rows,
      [
        toned(urgency, ` Dawn in ${left}`.padEnd(LABEL_WIDTH)),
        ...(rounds <= width - LABEL_WIDTH ? gauge : []),
      ],
    ];
  }

  /** Each die stands over the tile that it leads to. */
  protected override signs({ view: { dice, board, position } }: DeepRaceFrame, pose: Pose): Marker[] {
    if (!dice || pose.tumbling || pose.position !== undefined) return [];
    const dieByTile = new Map(dice.map((die) => [tileAhead(board, position, die), die]));
    return [...dieByTile].map(([tile, die]) => ({
      tile,
      figure: { tone: 'strong', letter: `${die}`, wide: `▼${die}▼`, tall: [` ${die} `, ' ▼ '] },
    }));
  }

  protected override picture(frame: DeepRaceFrame, { die = D6.low, tumbling }: Pose, width: number): Line[] {
    const { dice, fightDie } = frame.view;
    if (fightDie) return this.encounter(frame, fightDie, 'strong', width);
    if (!dice) {
      const move = frame.phase === 'treat' ? dieFace(stepsTaken(frame), 'faint', 'move') : [];
      return sideBySide(move, DIE_WIDTH + 2, this.portraitIn(frame));
    }
    const [low, high] = tumbling ? [die, D6.low + D6.high - die] : dice;
    const tone = tumbling ? 'faint' : 'strong';
    return sideBySide(dieFace(low, tone, 'low'), DIE_WIDTH + 2, dieFace(high, tone, 'high'));
  }
}
