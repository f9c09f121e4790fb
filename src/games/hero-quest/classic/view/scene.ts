import type { Tone } from '../../../../engine/line.js';
import { type Beat, roomIn, type Scene, type Viewport } from '../../../../engine/scene.js';
import { GROUND } from '../../shared/content/terms.js';
import type { FoeView, QuestView } from '../../shared/schema.js';
import { QuestLandscape } from '../../shared/view/landscape.js';
import { BoardLayout, STATUS_WIDTH } from '../../shared/view/layout.js';
import { type Entry, legend } from '../../shared/view/legend.js';
import { FoePortrait, POSES, type Pose } from '../../shared/view/portrait.js';
import { hostIn } from '../../shared/view/prose.js';
import { ClassicAdventurer } from '../rules/hero.js';
import type { ClassicQuestRulebook } from '../rules/rulebook.js';
import type { QuestFrame } from '../schema.js';
import { bossStage, foeHeading, foePanel } from './foe-facts.js';
import { goalWithin } from './prose.js';
import { panelsOf, statusPanel } from './status.js';

const FALL_MILLISECONDS = 2000;
const BLOW_MILLISECONDS = 180;
/** Two blows, the answer and a revival. */
const MOST_BEATS = 4;

type Shown = Pick<QuestFrame, 'view' | 'phase'>;

export class ClassicQuestLandscape extends QuestLandscape {
  /** The fire burns until the first boss falls. */
  protected override toneOfFire({ bossesBeaten }: QuestView): Tone | undefined {
    return bossesBeaten === 0 ? 'fire' : undefined;
  }
}

/** Draws the screen for one window, and the stills between turns. */
export class ClassicQuestArtist {
  private readonly layout: BoardLayout;

  constructor(
    private readonly rulebook: ClassicQuestRulebook,
    private readonly landscape: QuestLandscape,
    private readonly viewport: Viewport,
  ) {
    this.layout = new BoardLayout(viewport);
  }

  scene({ view, phase }: Shown, pose: Pose = POSES.rest): Scene {
    const { rulebook, layout } = this;
    const hero = ClassicAdventurer.seenIn(rulebook, view);
    return {
      accent: rulebook.tale.accent,
      goal: goalWithin(rulebook, view, roomIn(this.viewport).goalWidth),
      boardTitle: rulebook.tale.land,
      boardWidth: layout.width,
      board: this.landscape.board(view, layout),
      status: layout.status(statusPanel(rulebook, view, STATUS_WIDTH)),
      panels: layout.hasPanels ? panelsOf(hero, view) : [],
      ...(view.foe
        ? this.meeting({ view, phase }, view.foe, pose)
        : {
            picture: phase === 'explore' ? legend(this.landscape, layout, hero, view, this.fireIn(view)) : [],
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
      return { stage: bossStage(rulebook, foe, pose, this.layout), picture: [], facts };
    return {
      picture: new FoePortrait(rulebook, rulebook.foes.get(foe.kind)).lines(pose),
      facts: [foeHeading(foe), ...facts],
    };
  }

  private fireIn(view: QuestView): Entry[] {
    return this.landscape.pinsIn(view).some(({ tone, isAlight }) => tone === 'fire' || isAlight)
      ? [[GROUND.fire, this.rulebook.tale.ground.fire.name]]
      : [];
  }
}
