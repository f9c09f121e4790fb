import { findChoice } from '../../../../engine/choices.js';
import { samePoint } from '../../../../engine/grid.js';
import { type Line, toned } from '../../../../engine/line.js';
import { roomIn, type Scene, type Viewport } from '../../../../engine/scene.js';
import { capitalised } from '../../../../engine/words.js';
import { healthBar } from '../../../../text/gauge.js';
import { padded, widthOf } from '../../../../text/width.js';
import { LARGE_SKELETOR } from '../../shared/content/looks.js';
import { captioned, framed, PORTRAIT_WIDTH, type Portrait } from '../../shared/view/portraits.js';
import { bossStage, type Duellist } from '../../shared/view/stage.js';
import { RouteMap } from '../advice/routes.js';
import { LARGE_RISEN } from '../content/portraits.js';
import { PartyBattle } from '../rules/battle.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { BattleState, DeepDungeonFrame, DeepView, Member } from '../schema.js';
import { FloorArtist } from './board.js';
import { leaderNote, type Outlook } from './outlook.js';
import { Panels } from './panels.js';
import type { Phrases } from './phrases.js';
import { powerOfRecruit } from './power.js';

type Side = Pick<Scene, 'picture' | 'facts' | 'stage'>;

const ENLARGEMENTS = [LARGE_SKELETOR, LARGE_RISEN];
const FOES_LISTED = 3;
/** The room under a foe's portrait for its name and the figures of its health, in the smallest window. */
const FOE_CAPTION_WIDTH = 12;
/** With these, the panels are sure to hold the legend and the foes. */
const FEWEST_PANEL_ROWS = 8;

export class DeepDungeonArtist {
  private readonly panels: Panels;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly phrases: Phrases,
    private readonly outlook: Outlook,
  ) {
    this.panels = new Panels(rulebook, phrases);
  }

  draw(frame: DeepDungeonFrame, viewport: Viewport): Scene {
    const { rulebook } = this;
    const { view } = frame;
    const { name, tone } = rulebook.floor(view);
    const routes = new RouteMap(rulebook, view);
    const board = new FloorArtist(rulebook, viewport);
    const hasPanels = roomIn(viewport).panelRows >= FEWEST_PANEL_ROWS;
    const side = view.battle ? this.battle(view, view.battle, board) : this.side(frame, routes, hasPanels);
    const panels = () => (side.stage ? this.panels.withStage(view) : this.panels.withMap(view, routes));
    return {
      accent: tone,
      goal: this.goalOf(view),
      boardTitle: `${name}, floor ${view.floor} of ${rulebook.depth}`,
      boardWidth: board.width,
      board: board.draw(view),
      status: board.status(view),
      panels: hasPanels ? panels() : [],
      ...side,
    };
  }

  private goalOf(view: DeepView): string {
    const { rulebook } = this;
    const { floor, battle } = view;
    const { name, symbol } = rulebook.bossIn(view);
    if (battle && rulebook.isBoss(battle)) return `Beat ${name}, and you are free.`;
    if (battle && rulebook.isGuardian(battle))
      return `Beat ${rulebook.oneOf(battle.breed)}, and the stair is yours.`;
    if (rulebook.isLastFloor(floor))
      return `Get past ${name} (${symbol}). In that fight, you can't flee or feed.`;
    const stair = rulebook.stairsIn(view).length > 1 ? 'either stair' : 'the stair (>)';
    return rulebook.isBossAnnounced
      ? `Gather a party to beat ${name} (press p), and reach ${stair}.`
      : `Gather a party, and reach ${stair} before your oil runs out.`;
  }

  private side(frame: DeepDungeonFrame, routes: RouteMap, hasPanels: boolean): Side {
    const { phase, view, events } = frame;
    if (phase === 'friendly') return this.meeting(view);
    if (phase === 'dilemma') return this.dilemma(view);
    if (phase === 'evolve') return this.evolving(view);
    if (phase === 'relic') return { picture: [], facts: [[toned('treasure', 'Take one relic.')]] };
    if (phase === 'feed') return { picture: [], facts: [[toned('strong', 'Who gets a meal?')]] };
    const newest = view.party.at(-1);
    if (newest && events.some(({ type }) => type === 'evolved'))
      return {
        picture: captioned(this.portrait(newest), [newest.name, this.rulebook.form(newest).name]),
        facts: [this.phrases.move(newest), ...this.outlook.foeBeside(view)],
      };
    return phase === 'over' ? { picture: [], facts: [] } : this.onFoot(frame, routes, hasPanels);
  }

  private onFoot(frame: DeepDungeonFrame, routes: RouteMap, hasPanels: boolean): Side {
    const { view } = frame;
    const { phrases, panels } = this;
    const facts = this.outlook.facts(view, routes, hasPanels);
    // On foot, the screen shows the details of steps only.
    const { hotkey = '', label, detail } = findChoice(frame, 'whistle') ?? {};
    if (detail) facts.push([toned('player', hotkey), ` ${label}: ${detail}`]);
    const leader = view.party[view.front];
    if (hasPanels && leader)
      return { picture: captioned(this.portrait(leader), [leader.name, 'is in front.']), facts };
    const foes = phrases.octopods(view).slice(0, FOES_LISTED);
    return {
      picture: panels.briefLegend(view),
      facts: [...facts, ...foes.map((foe) => panels.foe(foe, view))],
    };
  }

  private battle(view: DeepView, state: BattleState, { width, height }: FloorArtist): Side {
    const { rulebook, phrases } = this;
    const { foe, party } = PartyBattle.shownBy(rulebook, view, state);
    const ours = this.portrait(party.front);
    const theirs = framed(foe.portrait ?? [], rulebook.foe(state.breed).tone ?? 'magic');
    const notes = phrases.foeNotes(foe).join(', ');
    const facts: Line[] = [
      ...(notes ? [[toned('magic', capitalised(notes))]] : []),
      ['Now:  ', toned(foe.moves.forceOfNext() > 0 ? 'bad' : 'good', phrases.nextMove(foe))],
      ['Then: ', phrases.laterMoves(foe)],
    ];
    if (rulebook.standsGuard(state)) {
      const setting = { width, height, stone: rulebook.floor(view).tone, enlargements: ENLARGEMENTS };
      return {
        stage: bossStage(duellist(party.front, ours), duellist(foe, theirs), setting),
        picture: [],
        facts,
      };
    }
    // Each name is under its own portrait, but a long one begins further left.
    const overhang = Math.max(0, widthOf(`${foe.name}${foe.maxHealth}/${foe.maxHealth}`) - FOE_CAPTION_WIDTH);
    const gauge = [
      padded(party.front.name, PORTRAIT_WIDTH - overhang),
      toned('faint', ' v '),
      toned('strong', `${foe.name} `),
      ...healthBar(foe.health, foe.maxHealth, width > rulebook.grid.width ? 10 : 4),
      ` ${foe.health}/${foe.maxHealth}`,
    ];
    return { picture: ours.map((row, y) => [row, '   ', theirs[y] ?? '']), facts: [gauge, ...facts] };
  }

  private meeting(view: DeepView): Side {
    const wild = view.things.find((thing) => samePoint(thing, view.player));
    if (wild?.type !== 'wild' || !wild.name || !wild.quirk) return { picture: [], facts: [] };
    const monster = new Party(this.rulebook, view).recruit({
      kind: wild.kind,
      name: wild.name,
      quirk: wild.quirk,
    });
    return {
      picture: captioned(this.portrait(monster), [wild.name, monster.form.name]),
      facts: [
        [
          toned(
            'strong',
            `Health ${monster.maxHealth}, power ${powerOfRecruit(this.rulebook, view, monster)}`,
          ),
        ],
        capitalised(this.phrases.quirk(wild.quirk)),
        this.phrases.move(monster),
      ],
    };
  }

  private dilemma(view: DeepView): Side {
    const { name = '', portrait, tone = 'treasure', options = [] } = this.rulebook.dilemmaUnder(view) ?? {};
    return {
      picture: portrait ? framed(portrait, tone).map((row) => [row]) : [],
      facts: [[toned(tone, capitalised(name))], ...leaderNote(options)],
    };
  }

  private evolving(view: DeepView): Side {
    const kind = new Party(this.rulebook, view).kindToEvolve;
    if (!kind) return { picture: [], facts: [] };
    const [now, later] = [{ kind, rank: 1 } as const, { kind, rank: 2 } as const];
    const special = this.portrait(later);
    return {
      picture: this.portrait(now).map((row, y) => [row, '   ', special[y] ?? '']),
      facts: [
        `Now, ${this.phrases.move(now)}.`,
        `Later, ${this.phrases.move(later)}.`,
        [toned('faint', 'It heals them. Press e at any time.')],
      ],
    };
  }

  private portrait(member: Pick<Member, 'kind' | 'rank'>): Portrait {
    return framed(
      this.rulebook.form(member).portrait ?? [],
      this.rulebook.kind(member.kind).tone ?? 'strong',
    );
  }
}

function duellist({ name, health, maxHealth }: Omit<Duellist, 'portrait'>, portrait: Portrait): Duellist {
  return { name: capitalised(name), health, maxHealth, portrait };
}
