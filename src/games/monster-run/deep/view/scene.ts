import { D6 } from '../../../../engine/dice.js';
import { type Line, toned } from '../../../../engine/line.js';
import { tileAhead } from '../../shared/rules/board.js';
import type { RaceRulebook } from '../../shared/rules/rulebook.js';
import { type AnimationState, stepsTaken } from '../../shared/view/animation.js';
import { DIE_WIDTH, dieFace, MOON, sideBySide, stars } from '../../shared/view/art.js';
import type { Marker } from '../../shared/view/path.js';
import type { RaceProse } from '../../shared/view/prose.js';
import type { RivalView } from '../../shared/view/rival.js';
import { RaceArtist } from '../../shared/view/scene.js';
import type { TileStyles } from '../../shared/view/tiles.js';
import type { Night } from '../content.js';
import { roundsFor } from '../rules/race.js';
import type { DeepRaceFrame } from '../schema.js';
import { isBehindTime } from './prose.js';

const SUN = ['\\ | /', '-(_)-'];
const LABEL_WIDTH = 13;

/** A scene with two dice, and a sky in which the dawn is seen coming. */
export class DeepRaceArtist extends RaceArtist<DeepRaceFrame> {
  constructor(
    rulebook: RaceRulebook,
    private readonly night: Night,
    tiles: TileStyles,
    prose: RaceProse,
    rival: RivalView | undefined,
  ) {
    super(rulebook, tiles, prose, rival);
  }

  protected override goal(frame: DeepRaceFrame): string {
    return frame.status === 'lost' ? 'The sun is up, and you are not home.' : super.goal(frame);
  }

  /** The moon crosses the sky, the stars go out behind it, and under them the rounds run down. */
  protected override sky({ view, status }: DeepRaceFrame, width: number): Line[] {
    const rounds = Math.max(roundsFor(this.night, view.board), view.roundsLeft, 1);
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
  protected override otherMarkers(
    { view: { dice, board, position } }: DeepRaceFrame,
    animation: AnimationState,
  ): Marker[] {
    if (!dice || animation.tumbling || animation.position !== undefined) return [];
    const dieByTile = new Map(dice.map((die) => [tileAhead(board, position, die), die]));
    return [...dieByTile].map(([tile, die]) => ({
      tile,
      figure: { tone: 'strong', letter: `${die}`, wide: `▼${die}▼`, tall: [` ${die} `, ' ▼ '] },
    }));
  }

  protected override picture(
    frame: DeepRaceFrame,
    { die = D6.low, tumbling }: AnimationState,
    width: number,
  ): Line[] {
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
