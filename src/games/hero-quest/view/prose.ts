import { DIRECTIONS, describeWay, step } from '../../../engine/grid.js';
import { type Line, toned } from '../../../engine/line.js';
import { symbolAt } from '../../../engine/map.js';
import type { Page } from '../../../engine/presenter.js';
import { capitalised } from '../../../engine/words.js';
import { nearestUnseen } from '../advice/routes.js';
import { shoppingList } from '../advice/travel.js';
import type { HeroQuestFrame, HeroQuestView, Place } from '../frame.js';
import { GUIDES } from '../ids.js';
import { priceOf, WEAPON_DICE } from '../items.js';
import { LEVEL_STARTS } from '../levels.js';
import { DECISION_TABLE } from '../story/decisions.js';
import { namedAll, span } from '../story/phrases.js';
import { TALES } from '../story/settings.js';
import { LAND } from '../world/ground.js';
import { foeLines } from './foe-facts.js';
import { groundNamed, spaced } from './landscape.js';
import { statusLines } from './status.js';

export function labelOf(view: HeroQuestView, place: Place): string {
  if (place.kind === 'boss') return `${capitalised(place.name)}, boss ${view.bossesBeaten + 1}`;
  if (place.kind !== 'person') return place.name;
  if (GUIDES.some((guide) => guide === place.id))
    return `${place.name}, ${place.met ? 'guide' : 'new guide'}`;
  return `${place.name}, ${place.id === 'storekeeper' ? 'store' : 'mapmaker'}`;
}

function waysIn(view: HeroQuestView): string[] {
  return view.places.map((place) => `${labelOf(view, place)}: ${describeWay(view.hero, place)}.`);
}

export function transcriptOf({ view, phase }: HeroQuestFrame): Line[] {
  const status = statusLines(view);
  if (view.foe) return [...foeLines(view, view.foe, phase === 'challenge'), ...status];
  if (phase === 'talk') return [];
  const standing = [...status, `Goal: ${view.goal}`];
  return phase === 'explore' ? [...view.map.map(spaced), ...standing] : standing;
}

export function descriptionOf({ view, phase }: HeroQuestFrame): string[] {
  const status = statusLines(view);
  if (view.foe) return [...foeLines(view, view.foe, phase === 'challenge'), ...status];
  const standing = [...status, `Goal: ${view.goal}`];
  if (phase !== 'explore') return standing;
  const { hero, map, setting } = view;
  const around = DIRECTIONS.map((direction) => {
    const square = step(hero, direction);
    const ground = groundNamed(TALES[setting], symbolAt(map, square) ?? '')?.name ?? 'a marked place';
    return `${direction} ${LAND.contains(square) ? ground : 'the edge'}`;
  });
  const unseen = nearestUnseen(view);
  return [
    `You are at column ${hero.x}, row ${hero.y}. ${capitalised(around.join(', '))}.`,
    ...waysIn(view),
    ...(unseen ? [`Nearest unseen square: ${describeWay(hero, unseen)}.`] : []),
    ...standing,
  ];
}

export function journalOf({ view }: HeroQuestFrame): Page {
  const { hero, decisions, places } = view;
  const tale = TALES[view.setting];
  const nextLevel = LEVEL_STARTS[hero.level];
  const progress =
    nextLevel === undefined ? 'the top level' : `${hero.experience} of ${nextLevel} experience`;
  const boss = places.find((place) => place.kind === 'boss');
  const wanted = shoppingList(view);
  const errand =
    wanted.length > 0 ? [`Still to buy: ${namedAll(tale, wanted)}, for ${priceOf(wanted)}.`] : [];
  const section = (title: string, lines: string[]): Line[] =>
    lines.length > 0 ? ['', [toned('strong', title)], ...lines] : [];
  const lines = [
    ...statusLines(view),
    `Attack ${hero.attack}, speed ${hero.speed}, ${progress}. You hit for ${span(WEAPON_DICE[hero.weapon].plus(hero.attack))}.`,
    ...section(capitalised(boss?.name ?? ''), boss ? [tale.foes[boss.id].weakness, ...errand] : []),
    ...section('Places', waysIn(view)),
    ...section(
      'Decisions',
      decisions.map((id) => `${tale.answers[id].label}: ${DECISION_TABLE[id].effect(tale)}.`),
    ),
  ];
  return { hotkey: 'j', title: 'Journal', lines };
}
