import { type Line, type Span, type Tone, toned } from '../../../engine/line.js';
import { UNSEEN } from '../../../engine/map.js';
import { Memo } from '../../../engine/memo.js';
import { percent } from '../../../engine/words.js';
import type { HeroQuestView } from '../frame.js';
import { TALES } from '../story/settings.js';
import type { Tale } from '../story/tale.js';
import { chanceOfEncounter, GROUND, type GroundId } from '../world/ground.js';

const MARK_TONES: Readonly<Record<string, Tone>> = {
  '@': 'player',
  $: 'treasure',
  '*': 'treasure',
  M: 'magic',
  G: 'magic',
};

const GROUND_IDS: readonly GroundId[] = ['open', 'high', 'wet', 'wild', 'fire'];

export function groundNamed(tale: Tale, square: string): Tale['ground'][GroundId] | undefined {
  const id = GROUND_IDS.find((candidate) => GROUND[candidate] === square);
  return id && tale.ground[id];
}

/** Two columns a square, so that the land looks square. */
function cellOf(tale: Tale, square: string): Span {
  if (square === UNSEEN) return toned('faint', '░░');
  const ground = groundNamed(tale, square);
  return ground ? toned(ground.tone, `${ground.glyph} `) : toned(MARK_TONES[square] ?? 'bad', `${square} `);
}

export function landscape({ map, setting }: HeroQuestView, margin: string): Line[] {
  return map.map((row) => [margin, ...[...row].map((square) => cellOf(TALES[setting], square))]);
}

export function legend({ setting, decisions, places, bossesBeaten }: HeroQuestView): Line[] {
  const tale = TALES[setting];
  const key = (square: string, meaning: string) => [cellOf(tale, square), meaning.padEnd(11)];
  const ground = (id: GroundId) => key(GROUND[id], tale.ground[id].name);
  const isMarked = (kind: string) => places.some((place) => place.kind === kind);
  const target = isMarked('boss') ? key(`${bossesBeaten + 1}`, 'boss') : [];
  const [wild, open] = [GROUND.wild, GROUND.open].map((square) =>
    percent(chanceOfEncounter(square, decisions)),
  );
  return [
    [...key('@', 'you'), ...key('$', 'store'), ...key('M', 'mapmaker')],
    [...key('G', 'guide'), ...key('*', 'loot'), ...target],
    [...ground('open'), ...ground('high'), ...ground('wet')],
    [...ground('wild'), toned('faint', '░ '), 'unseen     ', ...(isMarked('fire') ? ground('fire') : [])],
    [toned('faint', `Monsters: ${open} a step, ${wild} in ${tale.ground.wild.name}`)],
  ];
}

const spacedRows = new Memo<string>(2000);

/** A row of the map as a transcript prints it. A step changes only a row or two, so the rest are kept. */
export function spaced(row: string): string {
  return spacedRows.get(row, () => [...row].join(' '));
}
