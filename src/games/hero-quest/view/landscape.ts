import { type Line, type Span, type Tone, toned } from '../../../engine/line.js';
import { UNSEEN } from '../../../engine/map.js';
import { percent } from '../../../engine/words.js';
import { GROUND, GROUND_IDS, type GroundId } from '../content/terms.js';
import type { Tale } from '../content/types.js';
import { Adventurer } from '../rules/hero.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { QuestView } from '../schema.js';

const MARK_TONES: Readonly<Record<string, Tone>> = {
  '@': 'player',
  $: 'treasure',
  '*': 'treasure',
  M: 'magic',
  G: 'magic',
};

export function groundNamed(tale: Tale, square: string): Tale['ground'][GroundId] | undefined {
  const id = GROUND_IDS.find((candidate) => GROUND[candidate] === square);
  return id && tale.ground[id];
}

/** Two columns a square, so that the land looks square. */
export function cellOf(tale: Tale, square: string): Span {
  if (square === UNSEEN) return toned('faint', '░░');
  const ground = groundNamed(tale, square);
  return ground ? toned(ground.tone, `${ground.glyph} `) : toned(MARK_TONES[square] ?? 'bad', `${square} `);
}

export function landscape(tale: Tale, { map }: QuestView, margin: string): Line[] {
  return map.map((row) => [margin, ...[...row].map((square) => cellOf(tale, square))]);
}

export function legend(rulebook: Rulebook, view: QuestView): Line[] {
  const { tale } = rulebook;
  const { places, bossesBeaten } = view;
  const hero = Adventurer.seenIn(rulebook, view);
  const key = (square: string, meaning: string) => [cellOf(tale, square), meaning.padEnd(11)];
  const ground = (id: GroundId) => key(GROUND[id], tale.ground[id].name);
  const isMarked = (kind: string) => places.some((place) => place.kind === kind);
  const target = isMarked('boss') ? key(`${bossesBeaten + 1}`, 'boss') : [];
  const [wild, open] = [GROUND.wild, GROUND.open].map((square) => percent(hero.chanceOfEncounter(square)));
  return [
    [...key('@', 'you'), ...key('$', 'store'), ...key('M', 'mapmaker')],
    [...key('G', 'guide'), ...key('*', 'loot'), ...target],
    [...ground('open'), ...ground('high'), ...ground('wet')],
    [...ground('wild'), toned('faint', '░ '), 'unseen     ', ...(isMarked('fire') ? ground('fire') : [])],
    [toned('faint', `Monsters on ${open} of steps, ${wild} in ${tale.ground.wild.name}`)],
  ];
}
