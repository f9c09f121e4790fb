import { D6 } from '../../../../engine/dice.js';
import { type Line, type Span, toned } from '../../../../engine/line.js';
import { tileAhead } from '../../rules/path.js';
import { dieFace } from '../../view/art.js';
import type { Prose } from '../../view/prose.js';
import { type Pose, SceneArtist, sideBySide } from '../../view/scene.js';
import type { Tiles } from '../../view/tiles.js';
import type { NightRulebook } from '../rules/rulebook.js';
import type { DeepRaceFrame } from '../schema.js';
import { isBehindTime } from './prose.js';

const STARS = ['  .      *       .     ^v^    .     *   ', '     *      ^v^     .      *      .     '];
const MOON = [' .-. ', '( (  '];
const SUN = ['\\ | /', '-(_)-'];
const GAUGE_WIDTH = 24;

/** The classic scene, with two dice, and a sky in which the dawn is seen coming. */
export class NightArtist extends SceneArtist<DeepRaceFrame> {
  constructor(
    protected override readonly rulebook: NightRulebook,
    tiles: Tiles,
    prose: Prose,
  ) {
    super(rulebook, tiles, prose);
  }

  protected override goal(frame: DeepRaceFrame): string {
    return frame.status === 'lost' ? 'The sun is up, and you are not home.' : super.goal(frame);
  }

  /** The moon crosses the sky, the stars go out behind it, and under them the rounds run down. */
  protected override sky({ view, status }: DeepRaceFrame): Line[] {
    const rounds = Math.max(this.rulebook.roundsFor(view.board), view.roundsLeft, 1);
    const left = status === 'lost' ? 0 : view.roundsLeft;
    const [body, tone] = left > 1 ? ([MOON, 'treasure'] as const) : ([SUN, 'fire'] as const);
    const rows = STARS.map((stars, row): Line => {
      const column = Math.round(((stars.length - 5) * (rounds - left)) / rounds);
      return [' '.repeat(column), toned(tone, body[row] ?? ''), toned('faint', stars.slice(column + 5))];
    });
    const pip = rounds * 2 <= GAUGE_WIDTH ? 2 : 1;
    const urgency = isBehindTime(view) ? 'bad' : 'good';
    const gauge = [
      toned('faint', '·'.padEnd(pip).repeat(rounds - left)),
      toned(urgency, '●'.padEnd(pip).repeat(left)),
    ];
    return [
      ...rows,
      [toned(urgency, ` Dawn in ${left}`.padEnd(13)), ...(rounds <= GAUGE_WIDTH ? gauge : [])],
    ];
  }

  /** Each die stands over the tile that it leads to. */
  protected override labels(
    { view: { dice, board, position } }: DeepRaceFrame,
    pose: Pose,
  ): Map<number, Span> | undefined {
    if (!dice || pose.tumbling || pose.position !== undefined) return undefined;
    return new Map(dice.map((die) => [tileAhead(board, position, die), toned('strong', `▼${die}▼`)]));
  }

  protected override picture({ view }: DeepRaceFrame, { die = D6.low, tumbling }: Pose): Line[] {
    const { dice, fightDie, board, position } = view;
    if (dice) {
      const [low, high] = tumbling ? [die, D6.low + D6.high - die] : dice;
      const tone = tumbling ? 'faint' : 'strong';
      return sideBySide(dieFace(low, tone), 11, dieFace(high, tone));
    }
    const portrait = this.tiles.portrait(board.charAt(position));
    return sideBySide(fightDie ? dieFace(fightDie, 'strong') : [], 11, portrait);
  }
}
