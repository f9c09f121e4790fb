import { samePoint } from '../../../../engine/grid.js';
import { type Line, toned } from '../../../../engine/line.js';
import { type Beat, type Panel, roomIn, type Scene, type Viewport } from '../../../../engine/scene.js';
import { capitalised, percent, shortened } from '../../../../engine/words.js';
import { isBoss } from '../../shared/rules/rulebook.js';
import { BoardLayout, STATUS_WIDTH } from '../../shared/view/layout.js';
import { legend } from '../../shared/view/legend.js';
import { POSES, type Pose, stageTitleOf } from '../../shared/view/portrait.js';
import { hostIn } from '../../shared/view/prose.js';
import { DeepQuestBattle } from '../rules/battle/battle.js';
import { DeepAdventurer } from '../rules/hero.js';
import type { DeepQuestRulebook } from '../rules/rulebook.js';
import type { BattleView, DeepQuestFrame, DeepView } from '../schema.js';
import { arena } from './arena.js';
import { type DeepQuestLandscape, deepLegend } from './landscape.js';
import type { DeepQuestProse } from './prose.js';
import { clockOf, growthOf, momentumIn, panelsOf, statusPanel } from './status.js';

const MILLISECONDS = { blow: 180, turning: 1200, fall: 1800 };

/** Draws the screen for one window, and the stills between turns. */
export class DeepQuestArtist {
  private readonly layout: BoardLayout;

  constructor(
    private readonly rulebook: DeepQuestRulebook,
    private readonly prose: DeepQuestProse,
    private readonly landscape: DeepQuestLandscape,
    private readonly viewport: Viewport,
  ) {
    this.layout = new BoardLayout(viewport);
  }

  scene(frame: DeepQuestFrame, pose: Pose = POSES.rest): Scene {
    const { view, phase } = frame;
    const { rulebook, layout, landscape } = this;
    const hero = DeepAdventurer.seenIn(rulebook, view);
    const battle = view.battle && DeepQuestBattle.seenIn(rulebook, view, view.battle);
    const { board, overflow } = battle
      ? arena(battle, layout, pose)
      : { board: landscape.board(view, layout), overflow: [] };
    return {
      accent: rulebook.tale.accent,
      goal: shortened(view.goal, roomIn(this.viewport).goalWidth),
      boardTitle: `${clockOf(view)}, ${growthOf(rulebook, view)}`,
      boardWidth: layout.width,
      board,
      stage: battle && isBoss(battle.leader.breed.kind) ? this.stageFor(battle, view, board) : undefined,
      status: layout.status(statusPanel(rulebook, view, STATUS_WIDTH)),
      picture: phase === 'explore' ? legend(landscape, layout, hero, view, deepLegend(rulebook.tale)) : [],
      facts: [...overflow, ...this.facts(frame)],
      panels: layout.hasPanels ? panelsOf(hero, view, layout.panelLines) : [],
    };
  }

  /** The target recoils and then lunges. A boss lingers as it changes, and as it falls. */
  stills(before: DeepQuestFrame, after: DeepQuestFrame): Beat[] {
    if (before.phase !== 'battle') return [];
    const { events } = after;
    const still = (view: DeepView, pose: Pose, index: number, milliseconds: number) =>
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
        : this.inBattle(view, view.battle);
    if (phase === 'perk') return [[toned('strong', 'Choose a perk')]];
    if (phase !== 'explore' && phase !== 'talk') return [];
    const site = view.sites.find((candidate) => samePoint(candidate, view.hero));
    return site ? [[toned('magic', capitalised(site.name))]] : hostIn(this.rulebook, view);
  }

  /** A block that is spent on a wind-up is weaker against the blow that follows, so that is said in time. */
  private inBattle(view: DeepView, state: BattleView): Line[] {
    const { rulebook } = this;
    const notes: Line[] = momentumIn(rulebook, view).map((note) => [toned('magic', capitalised(note))]);
    const { standing } = DeepQuestBattle.seenIn(rulebook, view, state);
    if (!standing.some(({ moves }) => moves.current.next)) return notes;
    const weaker = percent(1 - rulebook.content.night.tiredBlock);
    return [...notes, [toned('warning', `A block now weakens the next by ${weaker}`)]];
  }

  private stageFor({ leader }: DeepQuestBattle, view: DeepView, board: readonly Line[]): Panel {
    const { width } = this.layout;
    const clock = `, ${clockOf(view).toLowerCase()}`;
    const title = stageTitleOf(this.rulebook, leader.breed.kind, width - clock.length) + clock;
    return { title, tone: 'fire', lines: board };
  }
}

/** The same view with every foe beaten. */
function emptied(view: DeepView): DeepView {
  const { battle } = view;
  return {
    ...view,
    battle: battle && { ...battle, target: 0, foes: battle.foes.map((foe) => ({ ...foe, health: 0 })) },
  };
}
