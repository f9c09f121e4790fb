import { samePoint } from '../../../../engine/grid.js';
import { type Line, toned } from '../../../../engine/line.js';
import { type Beat, type Panel, roomIn, type Scene, type Viewport } from '../../../../engine/scene.js';
import { capitalised, shortened } from '../../../../engine/words.js';
import { billingOf } from '../../classic/view/boss-stage.js';
import { Easel, STATUS_WIDTH } from '../../classic/view/easel.js';
import { legend } from '../../classic/view/legend.js';
import { POSES, type Pose } from '../../classic/view/portrait.js';
import { hostIn } from '../../classic/view/scene.js';
import { Melee } from '../rules/battle/melee.js';
import { NightAdventurer } from '../rules/hero.js';
import type { NightRulebook } from '../rules/rulebook.js';
import type { DeepQuestFrame, NightView } from '../schema.js';
import { arena } from './arena.js';
import { NIGHT_LEGEND, type NightLandscape } from './landscape.js';
import { panelsOf } from './panels.js';
import type { NightProse } from './prose.js';
import { clockOf, growthOf, statusPanel, tideOf } from './status.js';

const MILLISECONDS = { blow: 180, turning: 1200, fall: 1800 };

/** Draws the screen for one window, and the stills between turns. */
export class NightArtist {
  private readonly easel: Easel;

  constructor(
    private readonly rulebook: NightRulebook,
    private readonly prose: NightProse,
    private readonly landscape: NightLandscape,
    private readonly viewport: Viewport,
  ) {
    this.easel = new Easel(viewport);
  }

  scene(frame: DeepQuestFrame, pose: Pose = POSES.rest): Scene {
    const { view, phase } = frame;
    const { rulebook, easel, landscape } = this;
    const hero = NightAdventurer.shownIn(rulebook, view);
    const melee = view.battle && Melee.shownIn(rulebook, view, view.battle);
    const { board, overflow } = melee
      ? arena(melee, easel, pose)
      : { board: landscape.board(view, easel), overflow: [] };
    return {
      accent: rulebook.tale.accent,
      goal: shortened(view.goal, roomIn(this.viewport).goalWidth),
      boardTitle: `${clockOf(view)}, ${growthOf(rulebook, view)}`,
      boardWidth: easel.width,
      board,
      stage: melee?.isDuel ? this.stageFor(melee, view, board) : undefined,
      status: easel.status(statusPanel(rulebook, view, STATUS_WIDTH)),
      picture: phase === 'explore' ? legend(landscape, easel, hero, view, NIGHT_LEGEND) : [],
      facts: [...overflow, ...this.facts(frame)],
      panels: easel.hasPanels ? panelsOf(hero, view, easel.panelLines) : [],
    };
  }

  /** The target recoils and then lunges. A boss lingers as it changes, and as it falls. */
  stills(before: DeepQuestFrame, after: DeepQuestFrame): Beat[] {
    if (before.phase !== 'battle') return [];
    const { events } = after;
    const still = (view: NightView, pose: Pose, index: number, milliseconds: number) =>
      index < 0 ? [] : [{ scene: this.scene({ ...before, view }, pose), told: index + 1, milliseconds }];
    const blowBy = (by: string) =>
      events.findLastIndex(
        (event) => 'by' in event && 'damage' in event && event.by === by && event.damage > 0,
      );
    const fall =
      after.view.bossesBeaten > before.view.bossesBeaten
        ? events.findIndex(({ type }) => type === 'story' || type === 'victory')
        : -1;
    return [
      ...still(before.view, POSES.recoil, blowBy('hero'), MILLISECONDS.blow),
      ...still(before.view, POSES.lunge, blowBy('foe'), MILLISECONDS.blow),
      ...still(
        after.view,
        POSES.turning,
        events.findIndex(({ type }) => type === 'staged'),
        MILLISECONDS.turning,
      ),
      ...still(emptied(before.view), POSES.fallen, fall, MILLISECONDS.fall),
    ].sort((a, b) => a.told - b.told);
  }

  private facts(frame: DeepQuestFrame): Line[] {
    const { view, phase } = frame;
    if (view.battle)
      return phase === 'challenge'
        ? this.prose.sizingUp(frame, view.battle)
        : tideOf(this.rulebook, view).map((note) => [toned('magic', capitalised(note))]);
    if (phase === 'perk') return [[toned('strong', 'Choose a perk')]];
    if (phase !== 'explore' && phase !== 'talk') return [];
    const site = view.sites.find((candidate) => samePoint(candidate, view.hero));
    return site ? [[toned('magic', capitalised(site.name))]] : hostIn(this.rulebook, view);
  }

  private stageFor({ leader }: Melee, view: NightView, board: readonly Line[]): Panel {
    const { width } = this.easel;
    const clock = `, ${clockOf(view).toLowerCase()}`;
    const title = billingOf(this.rulebook, leader.foe.breed.kind, width - clock.length) + clock;
    return { title, tone: 'fire', lines: board };
  }
}

/** The same view with every foe beaten. */
function emptied(view: NightView): NightView {
  const { battle } = view;
  return {
    ...view,
    battle: battle && { ...battle, target: 0, foes: battle.foes.map((foe) => ({ ...foe, health: 0 })) },
  };
}
