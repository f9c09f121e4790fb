import { sightDistance } from '../../../../engine/grid.js';
import { type Line, toned } from '../../../../engine/line.js';
import type { Scene, Viewport } from '../../../../engine/scene.js';
import { percent } from '../../../../engine/words.js';
import { captioned } from '../../shared/view/portraits.js';
import type { CatchPlanner } from '../advice/plan.js';
import { powerOf } from '../rules/battle.js';
import { catchOnOffer, championInBattle } from '../rules/occupants.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import { DungeonWording } from '../rules/wording.js';
import {
  type BattleRound,
  type DungeonFrame,
  type DungeonView,
  exitSquare,
  type FriendlyStats,
} from '../schema.js';
import { RoomArtist } from './board.js';
import type { DuelArtist } from './duel.js';
import { type CatchForecast, toneOfChance } from './forecast.js';
import { panelsOf } from './panels.js';
import { Portraits } from './portraits.js';

type PictureAndFacts = Pick<Scene, 'picture' | 'facts' | 'stage'>;

/** A game that more catching could save is not sent to its doom. */
const GOOD_ENOUGH = 0.9;

/** Puts the parts of a scene together. */
export class DungeonArtist {
  private readonly words: DungeonWording;
  private readonly portraits: Portraits;

  constructor(
    private readonly rulebook: DungeonRulebook,
    private readonly planner: CatchPlanner,
    private readonly duel: DuelArtist,
    private readonly forecast: CatchForecast,
  ) {
    this.words = new DungeonWording(rulebook);
    this.portraits = new Portraits(rulebook);
  }

  /** Given a `round`, it shows the battle as that left it. */
  draw(frame: DungeonFrame, viewport: Viewport, round?: BattleRound): Scene {
    const { view } = frame;
    const board = new RoomArtist(this.rulebook, viewport);
    const isOurOwn = round && !championInBattle(this.rulebook, view);
    const side = this.besideTheBoard(frame, board, round);
    return {
      accent: 'magic',
      goal: this.goalOf(frame),
      boardTitle: this.rulebook.content.text.place,
      boardWidth: board.width,
      board: board.draw(view),
      status: board.status(isOurOwn ? { ...view, player: { ...view.player, health: round.health } } : view),
      panels: panelsOf(this.rulebook, view, !side.stage),
      ...side,
    };
  }

  private goalOf({ status, view }: DungeonFrame): string {
    if (status !== 'playing') return status === 'won' ? 'You are free.' : this.rulebook.content.text.doom;
    if (!view.evolved)
      return `Catch ${this.words.teamSize} of a kind whose skill adds up past ${this.words.boss}'s ${powerOf(this.rulebook.boss)}, and escape.`;
    if (championInBattle(this.rulebook, view)) return `Beat ${this.words.boss}, and you are free.`;
    if (
      this.rulebook.chanceAgainstBoss(view.evolved) < GOOD_ENOUGH &&
      this.planner.planFor(view).aim !== 'fight'
    ) {
      return `Evolve a stronger ${this.words.teamSize}, or risk this one on ${this.words.boss} at the right wall.`;
    }
    return view.exitRow === null
      ? `Find ${this.words.boss} and the exit, somewhere along the right wall.`
      : `Step onto ${this.words.boss} (${this.rulebook.content.boss.symbol}) to fight for the exit.`;
  }

  private besideTheBoard(frame: DungeonFrame, board: RoomArtist, round?: BattleRound): PictureAndFacts {
    const { status, view } = frame;
    const { foe, evolved } = view;
    if (status === 'lost')
      return {
        picture: captioned(this.portraits.monster(foe?.kind ?? this.rulebook.boss.kind), []),
        facts: [],
      };
    const offered = catchOnOffer(this.rulebook, frame);
    if (offered) return this.meeting(offered, view);
    if (foe) return this.duel.draw(view, foe, board, round);
    if (status === 'playing' && this.isBesideBoss(view))
      return {
        picture: [],
        facts: [...this.chanceToWin(view), [toned('bad', `${this.words.boss} is next to you!`)]],
      };
    const picture = evolved
      ? captioned(this.portraits.evolved(evolved.kind), [
          status === 'won' ? 'Victory to your' : 'Your evolved',
          this.words.name(evolved.kind),
        ])
      : captioned(this.portraits.player(), ['Step into the', 'fog to find', 'monsters.']);
    return { picture, facts: status === 'won' ? [] : this.chanceToWin(view) };
  }

  private meeting(monster: FriendlyStats, view: DungeonView): PictureAndFacts {
    const { kind, skill, health } = monster;
    const caption = [this.words.name(kind), `skill ${skill}, health ${health}`, `needs a ${skill}+`];
    return {
      picture: captioned(this.portraits.monster(kind), caption),
      facts: this.forecast.table(monster, view),
    };
  }

  private chanceToWin({ evolved }: DungeonView): Line[] {
    if (!evolved) return [];
    const chance = this.rulebook.chanceAgainstBoss(evolved);
    return [[`Chance to beat ${this.words.boss}: `, toned(toneOfChance(chance), percent(chance))]];
  }

  private isBesideBoss({ exitRow, player }: DungeonView): boolean {
    return exitRow !== null && sightDistance(player, exitSquare(this.rulebook.content, exitRow)) === 1;
  }
}
