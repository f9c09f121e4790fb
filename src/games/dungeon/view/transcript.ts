import { CATCHES_TO_EVOLVE, FRIENDLY_KINDS, isFriendly, nameOf, PLAYER, ROOM } from '../content.js';
import { tallyOf } from '../formulas.js';
import type { DungeonFrame, DungeonView, FriendlyKind } from '../frame.js';
import { statsText } from '../wording.js';
import { evolvedSentence, forecastSentences, heard } from './prose.js';

const WALL = `+${'-'.repeat(ROOM.width)}+`;

/** The map with the status beside it. At a monster, only what the decision rests on. */
export function transcript({ view, status }: DungeonFrame): string[] {
  const { foe, evolved } = view;
  const isPlaying = status === 'playing';
  const champion = evolved && isPlaying ? [evolvedSentence(evolved)] : [];
  if (foe && isFriendly(foe)) return [heard(view), ...champion, ...forecastSentences(foe, view)];
  if (foe && isPlaying) return [`${healthLine(view)} ${heard(view)}`];
  const beside = [
    healthLine(view),
    heard(view),
    '',
    ...FRIENDLY_KINDS.map((kind) => progressLine(kind, view)),
    '',
    '@ you  ? unseen  . empty  > exit',
    'B P E friendly  O Octopod  S Skeletor',
  ];
  const rows = view.map.map((row, y) => {
    const walled = `|${row}${y === view.exitRow ? '>' : '|'}`;
    return beside[y] ? `${walled}  ${beside[y]}` : walled;
  });
  return [WALL, ...rows, WALL, ...champion];
}

function healthLine({ player, score }: DungeonView): string {
  return `Health ${player.health}/${PLAYER.health}, skill ${player.skill}, score ${score}.`;
}

function progressLine(kind: FriendlyKind, view: DungeonView): string {
  const held = tallyOf(kind, view.collection);
  const progress = `${nameOf(kind)} ${held.count}/${CATCHES_TO_EVOLVE}`;
  return held.count > 0 ? `${progress}: ${statsText(held)}` : progress;
}
