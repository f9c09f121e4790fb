import { type Line, toned } from '../../../../engine/line.js';
import type { Step } from '../../../../engine/review.js';
import type { RivalStanding, RivalWatch } from '../../../../engine/rival.js';
import type { Beat, Scene } from '../../../../engine/scene.js';
import { listed, withArticle } from '../../../../engine/words.js';
import { clipped, padded, widthOf } from '../../../../text/width.js';
import { finishOf } from '../rules/board.js';
import type { RaceRulebook } from '../rules/rulebook.js';
import type { AnyRaceFrame, RaceView } from '../schema.js';
import type { AnimationState } from './animation.js';
import { type Figure, PLAYER, runner } from './art.js';
import type { Marker } from './path.js';
import type { TileStyles } from './tiles.js';

const RIVAL = runner('&', 'good');
const STEP_MILLISECONDS = 55;
/** A rival that has far to go, as when it plays out its game, takes longer strides. */
const MOST_STRIDES = 18;
const MOST_STEPS_TOLD = 3;
const LONGEST_NAME = 16;
/** What a row of the standings takes, apart from the name. */
const OTHER_COLUMNS = 35;

type Standing = RivalStanding<AnyRaceFrame>;

/** Shows a rival beside any of the player's Frames. It knows no more of the rival's game than may be shown. */
export class RivalView {
  readonly rules = [
    `Your rival (${RIVAL.letter}) runs a game of its own, and moves after you. It waits rather than use a die that you have yet to see. The higher score at home wins the race.`,
  ];

  constructor(
    private readonly rulebook: RaceRulebook,
    private readonly tiles: TileStyles,
    private readonly rivalAt: RivalWatch<AnyRaceFrame>,
  ) {}

  marker(yours: AnyRaceFrame, tile = this.rivalAt(yours).frame.view.position): Marker {
    return { tile, figure: RIVAL };
  }

  /** A row for each runner, in columns that fit beside a path of this `width`. */
  standings(yours: AnyRaceFrame, { position, rivalTile }: AnimationState, width: number): Line[] {
    const { name, frame } = this.rivalAt(yours);
    const nameWidth = Math.min(LONGEST_NAME, width - OTHER_COLUMNS);
    const row = ({ tone, letter }: Figure, who: string, view: RaceView, tile = view.position): Line => [
      toned(tone, ` ${letter} ${padded(fitted(who, nameWidth), nameWidth)}`),
      ' Score ',
      toned('strong', `${view.score}`.padEnd(4)),
      this.tiles.carried(view.treat),
      ` Tile ${tile}/${finishOf(view.board)}`,
    ];
    return [row(PLAYER, 'you', yours.view, position), row(RIVAL, name, frame.view, rivalTile)];
  }

  lastMove(yours: AnyRaceFrame): Line {
    const standing = this.rivalAt(yours);
    return [toned(RIVAL.tone, clipped(standing.name, LONGEST_NAME)), ` ${this.describeGo(standing, yours)}.`];
  }

  /** For line mode and screen readers, where a move is told only once. */
  report(yours: AnyRaceFrame): string {
    const standing = this.rivalAt(yours);
    const { name, frame, isNews, result } = standing;
    const news = isNews ? ` ${this.describeGo(standing, yours)}` : '';
    return result?.text ?? `Rival ${name}${news}: tile ${frame.view.position}, score ${frame.view.score}.`;
  }

  /** The rival's go, after the turn that led to `yours`. */
  walking(yours: AnyRaceFrame, draw: (tile: number, stride: number) => Scene): Beat[] {
    const { lastGo, isNews } = this.rivalAt(yours);
    const tiles = isNews ? lastGo.flatMap(tilesLeftIn) : [];
    const stride = Math.ceil(tiles.length / MOST_STRIDES);
    return tiles
      .filter((_, index) => index % stride === 0)
      .map((tile, index) => ({
        scene: draw(tile, index),
        told: yours.events.length,
        milliseconds: STEP_MILLISECONDS,
        showsNextTurn: true,
      }));
  }

  private describeGo({ frame, lastGo, stoppedBy }: Standing, yours: AnyRaceFrame): string {
    if (frame.status !== 'playing') return frame.status === 'won' ? 'is home' : 'was caught by the dawn';
    const phrases = lastGo.slice(-MOST_STEPS_TOLD).map((step) => this.describeStep(step));
    if (stoppedBy === 'dropped-out') phrases.push('has dropped out');
    const foe = frame.phase === 'monster' ? ` at ${this.occupantIn(frame)}` : '';
    if (stoppedBy === 'dice') phrases.push(`waits${foe} for you to roll`);
    if (phrases.length > 0) return listed(phrases);
    return frame.view.board === yours.view.board
      ? 'moves after you'
      : "moves after you, on another seed's tiles";
  }

  private describeStep({ before, choice, after }: Step<AnyRaceFrame>): string {
    const gain = after.view.position - before.view.position;
    if (gain > 0 && before.phase !== 'monster') return `walked ${gain}`;
    const met = this.occupantIn(before);
    if (gain > 0) return `rode ${gain} on ${met}`;
    if (before.phase === 'treat') return `${choice === 'take' ? 'took' : 'left'} ${met}`;
    if (gain < 0) return `${choice === 'run' ? 'ran' : 'fell'} back ${-gain} from ${met}`;
    if (choice === 'run') return `ran from ${met}`;
    return `beat ${met} for ${after.view.score - before.view.score}`;
  }

  private occupantIn({ view }: AnyRaceFrame): string {
    const met =
      this.rulebook.treatUnder(view) ?? this.rulebook.monsters.get(view.board.charAt(view.position));
    return withArticle(met?.name ?? 'tile');
  }
}

/** A first word reads better than half of the second. */
function fitted(name: string, width: number): string {
  return widthOf(name) <= width ? name : clipped(name.replace(/ .*/, ''), width);
}

/** Each tile that the rival stepped off. */
function tilesLeftIn({ before, after }: Step<AnyRaceFrame>): number[] {
  const distance = after.view.position - before.view.position;
  return Array.from(
    { length: Math.abs(distance) },
    (_, step) => before.view.position + Math.sign(distance) * step,
  );
}
