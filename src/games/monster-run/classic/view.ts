import { D6 } from '../../../engine/dice.js';
import { type Line, toned } from '../../../engine/line.js';
import type { Shortcut } from '../../../engine/presenter.js';
import type { Beat, Viewport } from '../../../engine/scene.js';
import { percent } from '../../../engine/words.js';
import { tileAhead } from '../shared/rules/board.js';
import type { AnyRaceFrame, RaceEvent, RaceView } from '../shared/schema.js';
import {
  type AnimationState,
  type Draw,
  toldBeforeMoving,
  tumbling,
  walking,
} from '../shared/view/animation.js';
import { DIE_WIDTH, dieFace, MOON, sideBySide, stars } from '../shared/view/art.js';
import { RacePresenter } from '../shared/view/presenter.js';
import { RaceProse } from '../shared/view/prose.js';
import type { RivalView } from '../shared/view/rival.js';
import { RaceArtist } from '../shared/view/scene.js';
import type { RaceFrame } from './schema.js';

const LANDED_MILLISECONDS = 180;
/** A fight's sum stays long enough to read before the token moves. */
const FOUGHT_MILLISECONDS = 450;

export class ClassicRacePresenter extends RacePresenter<RaceFrame> {
  protected readonly prose = new ClassicRaceProse(this.rulebook, this.tiles);
  protected readonly artist = new ClassicRaceArtist(this.rulebook, this.tiles, this.prose, this.rival);
  private readonly keepRolling: Shortcut<RaceFrame> = {
    hotkey: 'k',
    label: 'Keep rolling',
    routine: {
      label: 'Keep rolling',
      detail: 'until there is something to decide',
      next: (frame) => this.obviousChoice(frame),
    },
  };

  override narrate(event: RaceEvent): Line {
    return this.narrateRace(event);
  }

  /** The die tumbles and lands, and then the tokens walk. Scores and treats change only at the end. */
  override animate(before: RaceFrame, after: RaceFrame, viewport: Viewport): Beat[] {
    const die = lastDie(after);
    const draw: Draw = (animation) => this.artist.draw(before, viewport, animation);
    return [
      ...(die === undefined ? [] : throwing(before, after, die, draw)),
      ...walking(before, after, die, draw),
      ...(this.rival?.walking(after, (rivalTile) => this.artist.draw(after, viewport, { rivalTile })) ?? []),
    ];
  }

  override shortcuts(frame: RaceFrame): Shortcut<RaceFrame>[] {
    return this.obviousChoice(frame) ? [this.keepRolling] : [];
  }

  protected override withRivalView(rival: RivalView): ClassicRacePresenter {
    return new ClassicRacePresenter(this.rulebook, rival);
  }

  /** The choice to make when there is nothing to decide. */
  private obviousChoice(frame: RaceFrame): string | undefined {
    if (frame.phase === 'idle') return 'roll';
    return this.isUselessTreat(frame) ? 'ignore' : undefined;
  }
}

class ClassicRaceProse extends RaceProse {
  protected readonly sight = D6.high;
  protected readonly movePrompt = 'Roll the die';

  protected override rulesOfMoving(): string[] {
    return [
      'Roll the die and walk that many tiles, from the start (S) to the finish (F). You always get home: the game is to score as much as you can on the way.',
    ];
  }

  override stakes(frame: AnyRaceFrame): string[] {
    const { monster } = this.faced(frame);
    if (!monster) return super.stakes(frame);
    return [
      `You need ${monster.power} to beat the ${monster.name}. You score any extra, or go back as far as you fall short.`,
    ];
  }

  override oddsOfFights(): string[] {
    return this.oddsTable((treatName, { chanceToWin, meanPoints }) => {
      const label = `with ${treatName},`.padEnd(14);
      return `${label} ${percent(chanceToWin).padStart(4)} to win and ${meanPoints.toFixed(2)} points on average`;
    });
  }
}

class ClassicRaceArtist extends RaceArtist<RaceFrame> {
  protected override sky(_frame: RaceFrame, width: number): Line[] {
    const column = width - 9;
    return MOON.map((moon, row) => [
      ...stars(row, 0, column),
      toned('treasure', moon),
      ...stars(row, column + moon.length, width),
    ]);
  }

  protected override picture(frame: RaceFrame, { die, tumbling }: AnimationState, width: number): Line[] {
    const tone = tumbling ? 'faint' : 'strong';
    if (frame.phase === 'monster') return this.encounter(frame, die, tone, width);
    const isFightDie = die === undefined && frame.events.some(({ type }) => type === 'fought');
    return sideBySide(
      dieFace(die ?? lastDie(frame), tone, isFightDie ? 'fight' : 'move'),
      DIE_WIDTH + 2,
      frame.phase === 'idle' ? this.landings(frame.view) : this.portraitIn(frame),
    );
  }

  /** Where each face of the die would lead. */
  private landings({ board, position }: RaceView): Line[] {
    return D6.faces.map((die) => {
      const symbol = board.charAt(tileAhead(board, position, die));
      return [
        toned('faint', `roll ${die} `),
        this.tiles.badge(symbol),
        ` ${this.tiles.styleOf(symbol).shortName}`,
      ];
    });
  }
}

/** The die of this turn. A treat taken or an escape throws none. */
function lastDie({ events }: RaceFrame): number | undefined {
  return events.find((event) => event.type === 'rolled')?.value;
}

function throwing(before: RaceFrame, after: RaceFrame, die: number, draw: Draw): Beat[] {
  const tumbles = tumbling(die, after.turn, draw, 0);
  const milliseconds = before.phase === 'monster' ? FOUGHT_MILLISECONDS : LANDED_MILLISECONDS;
  return [...tumbles, { scene: draw({ die }), told: toldBeforeMoving(after), milliseconds }];
}
