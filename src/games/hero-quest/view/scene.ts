import { type Line, type Tone, toned } from '../../../engine/line.js';
import type { Beat, Scene } from '../../../engine/presenter.js';
import { placeHere } from '../advice/routes.js';
import type { FoeView, HeroQuestFrame, HeroQuestView } from '../frame.js';
import { TALES } from '../story/settings.js';
import { foePanel } from './foe-facts.js';
import { landscape, legend } from './landscape.js';
import { statusPanel } from './status.js';

const BOARD_WIDTH = 36;
const MAP_MARGIN = '   ';
const ENTRANCE_MILLISECONDS = 1000;
const FALL_MILLISECONDS = 2000;
const BLOW_MILLISECONDS = 180;
/** Two blows, the answer and a revival. */
const MOST_BEATS = 4;

export function sceneOf({ view, phase }: Pick<HeroQuestFrame, 'view' | 'phase'>): Scene {
  const { accent, land } = TALES[view.setting];
  const { foe, goal } = view;
  return {
    accent,
    goal,
    boardTitle: land,
    boardWidth: BOARD_WIDTH,
    board: landscape(view, MAP_MARGIN),
    status: statusPanel(view),
    picture: foe ? portraitOf(view, foe) : phase === 'explore' ? legend(view) : [],
    facts: foe ? foePanel(view, foe, phase === 'challenge') : phase === 'shop' ? [] : hostOf(view),
  };
}

function hostOf(view: HeroQuestView): Line[] {
  const place = placeHere(view);
  if (place?.kind !== 'person') return [];
  return [[toned('magic', `${place.name} the ${TALES[view.setting].people[place.id].role}`)]];
}

function portraitOf(view: HeroQuestView, foe: FoeView, indent = 4, tone?: Tone): Line[] {
  const rows = TALES[view.setting].portraits[foe.kind].split('\n').slice(1);
  return rows.map((row) => [' '.repeat(indent), toned(tone ?? (foe.boss ? 'fire' : 'earth'), row)]);
}

/** A boss's entrance is too long to share the screen with its portrait, so the portrait comes first. */
export function entranceOf({ view, phase }: HeroQuestFrame): Beat[] {
  const scene = sceneOf({ view, phase });
  return [
    { scene: { ...scene, facts: scene.facts.slice(0, 1) }, told: 0, milliseconds: ENTRANCE_MILLISECONDS },
  ];
}

/** A beaten boss stays for its last word, which follows the last blow. */
export function fallOf({ view }: HeroQuestFrame, after: HeroQuestFrame): Beat[] {
  if (!view.foe?.boss || after.view.bossesBeaten === view.bossesBeaten) return [];
  const foe = { ...view.foe, health: 0 };
  const scene = sceneOf({ view: { ...view, foe }, phase: 'battle' });
  const fallen = { ...scene, picture: portraitOf(view, foe, 4, 'faint'), facts: scene.facts.slice(0, 1) };
  const told = after.events.findLastIndex(({ type }) => type === 'attack') + 2;
  return [{ scene: fallen, told, milliseconds: FALL_MILLISECONDS }];
}

/** A still for each blow: the foe recoils or lunges, and the health bars fall one at a time. */
export function blowsBetween(before: HeroQuestFrame, after: HeroQuestFrame): Beat[] {
  const isFighting = before.phase === 'battle';
  const stage = isFighting ? before.view : after.view;
  if (!stage.foe) return [];
  let { foe } = stage;
  let { health } = before.view.hero;
  const beats: Beat[] = [];
  for (const [index, event] of after.events.entries()) {
    if (event.type === 'drank') health += event.healed;
    else if (event.type === 'revived') health = stage.hero.maxHealth;
    else if (event.type === 'bombed') foe = { ...foe, health: 0 };
    else if (event.type !== 'attack') continue;
    else if (event.by === 'foe') health = Math.max(0, health - event.damage);
    else foe = { ...foe, health: Math.max(0, foe.health - event.damage) };

    const view = { ...stage, foe, hero: { ...stage.hero, health } };
    const isStruck =
      event.type === 'bombed' || (event.type === 'attack' && event.by === 'hero' && event.damage > 0);
    const isLunging = event.type === 'attack' && event.by === 'foe';
    const picture = isStruck ? portraitOf(view, foe, 7, 'bad') : portraitOf(view, foe, isLunging ? 1 : 4);
    const scene = { ...sceneOf({ view, phase: 'battle' }), picture };
    beats.push({ scene, told: index + 1, milliseconds: BLOW_MILLISECONDS });
  }
  return beats.slice(0, MOST_BEATS);
}
