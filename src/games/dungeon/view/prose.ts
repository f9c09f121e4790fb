import { DIRECTIONS, type Direction, describeWay, step } from '../../../engine/grid.js';
import { symbolAt, UNSEEN } from '../../../engine/map.js';
import { capitalised, counted, listed } from '../../../engine/words.js';
import { strongestFirst } from '../advice/plan.js';
import {
  CATCHES_TO_EVOLVE,
  FLOOR,
  FRIENDLY_KINDS,
  isFriendly,
  KINDS,
  PLAYER,
  ROOM,
  SKELETOR,
  skeletorSquare,
} from '../content.js';
import { isEnoughToEvolve, tallyOf, withOneMore } from '../formulas.js';
import type { DungeonFrame, DungeonView, EvolvedMonster, FriendlyKind, FriendlyMonster } from '../frame.js';
import { AVERAGE_MONSTER, filledOut } from '../odds.js';
import { routeTo, unseenSquare } from '../routes.js';
import { monsterText, oddsText, statsText } from '../wording.js';

export function heard({ nearby }: DungeonView): string {
  return `You hear ${nearby === 0 ? 'nothing' : counted(nearby, 'monster')} nearby.`;
}

export function evolvedSentence(evolved: EvolvedMonster): string {
  return `Evolved ${monsterText(evolved)}: ${oddsText(evolved)} against Skeletor.`;
}

/** What catching `monster` leads to, for those who have no table to look at. */
export function forecastSentences(monster: FriendlyMonster, view: DungeonView): string[] {
  const held = withOneMore(tallyOf(monster.kind, view.collection), monster);
  const five = filledOut(monster.kind, held, AVERAGE_MONSTER);
  const rest = isEnoughToEvolve(held.count)
    ? ''
    : ` and ${counted(CATCHES_TO_EVOLVE - held.count, 'average one')}`;
  return [
    `With it${rest}, the five would have ${statsText(five)}.`,
    `Their chance against ${monsterText(SKELETOR)} would be ${oddsText(five)}.`,
  ];
}

/** The game in sentences, for a screen reader. A decision is told without the walking directions. */
export function describe({ view, status }: DungeonFrame): string[] {
  const health = `Health ${view.player.health} of ${PLAYER.health}. Score ${view.score}.`;
  if (status !== 'playing') return [health];
  const { foe, evolved } = view;
  const party = [
    `You hold ${listed(FRIENDLY_KINDS.map((kind) => heldText(kind, view)))}.`,
    ...(evolved ? [evolvedSentence(evolved)] : []),
  ];
  if (!foe) return [...surroundings(view), ...knownPlaces(view), health, ...party];
  const facing = `You face ${foe.kind === 'skeletor' ? monsterText(SKELETOR) : `the ${monsterText(foe)}`}.`;
  return [facing, heard(view), health, ...party, ...(isFriendly(foe) ? forecastSentences(foe, view) : [])];
}

function heldText(kind: FriendlyKind, view: DungeonView): string {
  return counted(tallyOf(kind, view.collection).count, KINDS[kind].name);
}

function surroundings(view: DungeonView): string[] {
  const { x, y } = view.player;
  const sides = DIRECTIONS.map((way) => `${way} ${squareName(symbolAt(view.map, step(view.player, way)))}`);
  return [
    `Column ${x + 1} of ${ROOM.width}, row ${y + 1} of ${ROOM.height}. ${heard(view)}`,
    `${capitalised(sides.join(', '))}.`,
  ];
}

function squareName(symbol: string | undefined): string {
  if (symbol === UNSEEN) return 'unseen';
  if (symbol === FLOOR) return 'empty';
  return Object.values(KINDS).find((kind) => kind.symbol === symbol)?.name ?? 'wall';
}

/** Any more would bury the rest. The party page lists them all. */
const WAITING_TOLD = 3;

function knownPlaces(view: DungeonView): string[] {
  const { player, exitRow, waiting } = view;
  const toUnseen = routeTo(view, unseenSquare(view));
  const untold = waiting.length - WAITING_TOLD;
  return [
    ...(toUnseen ? [`Nearest unseen square: ${legsOf(toUnseen)}.`] : []),
    ...(exitRow === null ? [] : [`Skeletor and the exit: ${describeWay(player, skeletorSquare(exitRow))}.`]),
    ...strongestFirst(waiting)
      .slice(0, WAITING_TOLD)
      .map((monster) => `Waiting ${monsterText(monster)}: ${describeWay(player, monster)}.`),
    ...(untold > 0 ? [`The party page lists ${untold} more waiting.`] : []),
  ];
}

/** "2 up, then 1 right". */
function legsOf(route: readonly Direction[]): string {
  const legs: { direction: Direction; steps: number }[] = [];
  for (const direction of route) {
    const last = legs.at(-1);
    if (last?.direction === direction) last.steps++;
    else legs.push({ direction, steps: 1 });
  }
  return legs.map(({ direction, steps }) => `${steps} ${direction}`).join(', then ');
}
