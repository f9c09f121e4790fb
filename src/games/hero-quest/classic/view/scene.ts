import { type Line, toned } from '../../../../engine/line.js';
import { type Beat, roomIn, type Scene, type Viewport } from '../../../../engine/scene.js';
import { placeHere } from '../advice/routes.js';
import { GROUND } from '../content/terms.js';
import { Adventurer } from '../rules/hero.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { FoeView, QuestFrame, QuestView } from '../schema.js';
import { bossStage } from './boss-stage.js';
import { Easel, STATUS_WIDTH } from './easel.js';
import { foeHeading, foePanel } from './foe-facts.js';
import { goalWithin } from './goal.js';
import { landmarkAt } from './landmarks.js';
import type { Landscape } from './landscape.js';
import { type Entry, legend } from './legend.js';
import { panelsOf } from './panels.js';
import { POSES, Portrait, type Pose } from './portrait.js';
import { statusPanel } from './status.js';

const FALL_MILLISECONDS = 2000;
const BLOW_MILLISECONDS = 180;
/** Two blows, the answer and a revival. */
const MOST_BEATS = 4;

type Shown = Pick<QuestFrame, 'view' | 'phase'>;

/** Draws the screen for one window, and the stills between turns. */
export class SceneArtist {
  private readonly easel: Easel;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly landscape: Landscape,
    private readonly viewport: Viewport,
  ) {
    this.easel = new Easel(viewport);
  }

  scene({ view, phase }: Shown, pose: Pose = POSES.rest): Scene {
    const { rulebook, easel } = this;
    const hero = Adventurer.seenIn(rulebook, view);
    return {
      accent: rulebook.tale.accent,
      goal: goalWithin(rulebook, view, roomIn(this.viewport).goalWidth),
      boardTitle: rulebook.tale.land,
      boardWidth: easel.width,
      board: this.landscape.board(view, easel),
      status: easel.status(statusPanel(rulebook, view, STATUS_WIDTH)),
      panels: easel.hasPanels ? panelsOf(hero, view) : [],
      ...(view.foe
        ? this.meeting({ view, phase }, view.foe, pose)
        : {
            picture: phase === 'explore' ? legend(this.landscape, easel, hero, view, this.fireIn(view)) : [],
            facts: phase === 'shop' ? [] : hostIn(rulebook, view),
          }),
    };
  }

  /** A beaten boss stays for its last word, which follows the last blow. */
  fall({ view }: QuestFrame, after: QuestFrame): Beat[] {
    if (!view.foe?.boss || after.view.bossesBeaten === view.bossesBeaten) return [];
    const scene = this.scene(
      { view: { ...view, foe: { ...view.foe, health: 0 } }, phase: 'battle' },
      POSES.fallen,
    );
    const told = after.events.findLastIndex(({ type }) => type === 'attack') + 2;
    return [{ scene: { ...scene, facts: [] }, told, milliseconds: FALL_MILLISECONDS }];
  }

  /** A still for each blow: the foe recoils or lunges, and the health bars fall one at a time. */
  blowsBetween(before: QuestFrame, after: QuestFrame): Beat[] {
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
      const pose = isStruck ? POSES.recoil : isLunging ? POSES.lunge : POSES.rest;
      beats.push({
        scene: this.scene({ view, phase: 'battle' }, pose),
        told: index + 1,
        milliseconds: BLOW_MILLISECONDS,
      });
    }
    return beats.slice(0, MOST_BEATS);
  }

  /** A boss takes the stage. After a defeat it is a picture like any other, to stand beside the last words. */
  private meeting(
    { view, phase }: Shown,
    foe: FoeView,
    pose: Pose,
  ): Pick<Scene, 'picture' | 'facts' | 'stage'> {
    const { rulebook } = this;
    const facts = foePanel(rulebook, view, foe, phase === 'challenge');
    if (foe.boss && phase !== 'over')
      return { stage: bossStage(rulebook, foe, pose, this.easel), picture: [], facts };
    return {
      picture: new Portrait(rulebook, rulebook.foes.get(foe.kind)).lines(pose),
      facts: [foeHeading(foe), ...facts],
    };
  }

  private fireIn(view: QuestView): Entry[] {
    return this.landscape.pinsIn(view).some(({ tone, isAlight }) => tone === 'fire' || isAlight)
      ? [[GROUND.fire, this.rulebook.tale.ground.fire.name]]
      : [];
  }
}

/** Whoever the hero is with, and where. */
export function hostIn({ tale }: Rulebook, view: QuestView): Line[] {
  const place = placeHere(view);
  if (place?.kind !== 'person') return [];
  const landmark = landmarkAt(tale, place);
  return [
    [
      toned('magic', `${place.name} the ${tale.people[place.id].role}`),
      landmark ? `, at ${landmark.name}` : '',
    ],
  ];
}
