import { DIRECTIONS, describeWay, step } from '../../../../engine/grid.js';
import { symbolAt, UNSEEN } from '../../../../engine/map.js';
import { capitalised, counted, listed } from '../../../../engine/words.js';
import { FLOOR } from '../../shared/content/looks.js';
import { legsOf } from '../../shared/view/lists.js';
import { strongestFirst } from '../advice/plan.js';
import { routeTo, unseenSquare } from '../advice/routes.js';
import { monsterOf } from '../rules/occupants.js';
import { type DungeonRulebook, ofKind } from '../rules/rulebook.js';
import { DungeonWording, statsText } from '../rules/wording.js';
import {
  type DungeonFrame,
  type DungeonView,
  type EvolvedStats,
  exitSquare,
  type FriendlyKind,
  type FriendlyStats,
} from '../schema.js';

/** Any more would bury the rest. The party page lists them all. */
const WAITING_TOLD = 3;

/** Tells the game in sentences. */
export class DungeonProse {
  private readonly words: DungeonWording;

  constructor(private readonly rulebook: DungeonRulebook) {
    this.words = new DungeonWording(rulebook);
  }

  evolvedSentence(evolved: EvolvedStats): string {
    return `Evolved ${this.words.monster(evolved)}: ${this.words.oddsToWin(evolved)}.`;
  }

  /** What catching `monster` leads to, for those who have no table to look at. */
  forecastSentences(monster: FriendlyStats, view: DungeonView): string[] {
    const held = this.rulebook.teamWith(monster, view.collection);
    const team = this.rulebook.filledOut(monster.kind, held, 'mean');
    const rest = this.rulebook.isEnoughToEvolve(held.count)
      ? ''
      : ` and ${counted(this.rulebook.content.catchesToEvolve - held.count, 'average one')}`;
    return [
      `With it${rest}, the ${this.words.teamSize} would have ${statsText(team)}.`,
      `Their chance to beat ${this.words.monster(this.rulebook.boss)} would be ${this.words.odds(team)}.`,
    ];
  }

  /** The game in sentences, for a screen reader. A decision is told without the walking directions. */
  describe({ view, status }: DungeonFrame): string[] {
    const health = `Health ${view.player.health} of ${this.rulebook.content.hero.health}. Score ${view.score}.`;
    if (status !== 'playing') return [health];
    const { foe, evolved } = view;
    const party = [
      `You hold ${listed(this.rulebook.friendlyKinds.map((kind) => this.heldText(kind, view)))}.`,
      ...(evolved ? [this.evolvedSentence(evolved)] : []),
    ];
    if (!foe) return [...this.surroundings(view), ...this.knownPlaces(view), health, ...party];
    const { title, breed, asCatch } = monsterOf(this.rulebook, foe, view.player);
    const facing = `You face ${title} (${statsText(breed.stats)}).`;
    return [facing, heard(view), health, ...party, ...(asCatch ? this.forecastSentences(asCatch, view) : [])];
  }

  private heldText(kind: FriendlyKind, view: DungeonView): string {
    return counted(ofKind(kind, view.collection).length, this.rulebook.row(kind).name);
  }

  private surroundings(view: DungeonView): string[] {
    const { x, y } = view.player;
    const sides = DIRECTIONS.map(
      (way) => `${way} ${this.squareName(symbolAt(view.map, step(view.player, way)))}`,
    );
    return [
      `Column ${x + 1} of ${this.rulebook.grid.width}, row ${y + 1} of ${this.rulebook.grid.height}. ${heard(view)}`,
      `${capitalised(sides.join(', '))}.`,
    ];
  }

  private squareName(symbol: string | undefined): string {
    if (symbol === UNSEEN) return 'unseen';
    if (symbol === FLOOR) return 'empty';
    return this.rulebook.rowWithSymbol(symbol)?.name ?? 'wall';
  }

  private knownPlaces(view: DungeonView): string[] {
    const { player, exitRow, waiting } = view;
    const toUnseen = routeTo(this.rulebook, view, unseenSquare(view));
    const untold = waiting.length - WAITING_TOLD;
    return [
      ...(toUnseen ? [`Nearest unseen square: ${legsOf(toUnseen).join(', then ')}.`] : []),
      ...(exitRow === null
        ? []
        : [
            `${this.words.boss} and the exit: ${describeWay(player, exitSquare(this.rulebook.content, exitRow))}.`,
          ]),
      ...strongestFirst(waiting)
        .slice(0, WAITING_TOLD)
        .map((monster) => `Waiting ${this.words.monster(monster)}: ${describeWay(player, monster)}.`),
      ...(untold > 0 ? [`The party page lists ${untold} more waiting.`] : []),
    ];
  }
}

export function heard({ nearby }: Pick<DungeonView, 'nearby'>): string {
  return `You hear ${nearby === 0 ? 'nothing' : counted(nearby, 'monster')} nearby.`;
}
