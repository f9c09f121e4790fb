import { samePoint } from '../../../../engine/grid.js';
import { type Line, toned } from '../../../../engine/line.js';
import { type Beat, roomIn, type Scene, type Viewport } from '../../../../engine/presenter.js';
import { capitalised, percent, shortened } from '../../../../engine/words.js';
import { placeHere } from '../../advice/routes.js';
import { GROUND, type GroundId } from '../../content/terms.js';
import { cellOf } from '../../view/landscape.js';
import { Melee } from '../rules/battle/melee.js';
import { NightAdventurer } from '../rules/hero.js';
import type { NightRulebook } from '../rules/rulebook.js';
import { ASH } from '../rules/world/fire.js';
import type { NightFrame, NightView } from '../schema.js';
import { AT_REST, arena, type Pose } from './arena.js';
import type { NightProse } from './prose.js';
import { clockOf, growthOf, statusPanel, tideOf } from './status.js';

const BOARD_WIDTH = 36;
const MAP_MARGIN = '   ';
const MILLISECONDS = { blow: 180, turning: 1200, fall: 1800 };

/** Draws the screen for one window, and the stills between turns. */
export class NightArtist {
  constructor(
    private readonly rulebook: NightRulebook,
    private readonly prose: NightProse,
    private readonly viewport: Viewport,
  ) {}

  scene({ view, phase }: Pick<NightFrame, 'view' | 'phase'>, pose = AT_REST): Scene {
    const { rulebook } = this;
    const { battle } = view;
    return {
      accent: rulebook.tale.accent,
      goal: shortened(view.goal, roomIn(this.viewport).goalWidth),
      boardTitle: `${clockOf(view)}, ${growthOf(rulebook, view)}`,
      boardWidth: BOARD_WIDTH,
      board: battle ? arena(Melee.shownIn(rulebook, view, battle), BOARD_WIDTH, pose) : this.landscape(view),
      status: statusPanel(rulebook, view, BOARD_WIDTH + 2),
      picture: phase === 'explore' ? this.legend(view) : [],
      facts: this.facts(view, phase),
    };
  }

  /** The target recoils and then lunges. A boss lingers as it changes, and as it falls. */
  stills(before: NightFrame, after: NightFrame): Beat[] {
    if (before.phase !== 'battle') return [];
    const { events } = after;
    const still = (view: NightView, pose: Pose, index: number, milliseconds: number) =>
      index < 0
        ? []
        : [{ scene: this.scene({ view, phase: 'battle' }, pose), told: index + 1, milliseconds }];
    const blowBy = (by: string) =>
      events.findLastIndex(
        (event) => 'by' in event && 'damage' in event && event.by === by && event.damage > 0,
      );
    const fall =
      after.view.bossesBeaten > before.view.bossesBeaten
        ? events.findIndex(({ type }) => type === 'story' || type === 'victory')
        : -1;
    return [
      ...still(before.view, { indent: 7, tone: 'bad' }, blowBy('hero'), MILLISECONDS.blow),
      ...still(before.view, { indent: 1 }, blowBy('foe'), MILLISECONDS.blow),
      ...still(
        after.view,
        { indent: 4, tone: 'magic' },
        events.findIndex(({ type }) => type === 'staged'),
        MILLISECONDS.turning,
      ),
      ...still(emptied(before.view), { indent: 4, tone: 'faint' }, fall, MILLISECONDS.fall),
    ].sort((a, b) => a.told - b.told);
  }

  private facts(view: NightView, phase: NightFrame['phase']): Line[] {
    if (view.battle)
      return phase === 'challenge'
        ? this.prose.sizingUp(view, view.battle)
        : tideOf(this.rulebook, view).map((note) => [toned('magic', capitalised(note))]);
    if (phase === 'perk') return [[toned('strong', 'Choose a perk')]];
    if (phase !== 'explore' && phase !== 'talk') return [];
    const place = placeHere(view);
    const site = view.sites.find((candidate) => samePoint(candidate, view.hero));
    const host =
      place?.kind === 'person'
        ? `${place.name} the ${this.rulebook.tale.people[place.id].role}`
        : site && capitalised(site.name);
    return host ? [[toned('magic', host)]] : [];
  }

  private cell(square: string) {
    if (square === ASH) return toned('faint', ', ');
    return square === '!' ? toned('warning', '! ') : cellOf(this.rulebook.tale, square);
  }

  /** Townspeople who can still heal wear a plus. */
  private landscape({ map, places, tended, hero }: NightView): Line[] {
    const helpers = places.filter(
      (place) => place.kind === 'person' && !tended.includes(place.id) && !samePoint(place, hero),
    );
    return map.map((row, y) => [
      MAP_MARGIN,
      ...[...row].map((square, x) =>
        helpers.some((helper) => samePoint(helper, { x, y }))
          ? toned(this.cell(square).tone, `${square}+`)
          : this.cell(square),
      ),
    ]);
  }

  private legend(view: NightView): Line[] {
    const { ground } = this.rulebook.tale;
    const hero = NightAdventurer.shownIn(this.rulebook, view);
    const key = (square: string, meaning: string) => [this.cell(square), meaning.padEnd(11)];
    const land = (id: GroundId) => key(GROUND[id], ground[id].name);
    const [wild, open] = [GROUND.wild, GROUND.open].map((square) => percent(hero.chanceOfEncounter(square)));
    return [
      [...key('$', 'store'), ...key('M', 'mapmaker'), ...key('G', 'guide')],
      [
        toned('magic', '+ '),
        'can heal   ',
        ...key('!', 'side site'),
        ...key(`${view.bossesBeaten + 1}`, 'boss'),
      ],
      [...key(GROUND.fire, 'fire'), ...key(ASH, 'ash'), ...key('*', 'loot')],
      [...land('open'), ...land('high'), ...land('wet')],
      [...land('wild'), ...key('@', 'you'), toned('faint', '░ '), 'unseen'],
      [toned('faint', `Monsters on ${open} of steps, ${wild} in ${ground.wild.name}`)],
    ];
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
