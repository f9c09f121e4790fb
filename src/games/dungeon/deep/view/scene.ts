import { samePoint } from '../../../../engine/grid.js';
import { type Line, type Tone, toned } from '../../../../engine/line.js';
import type { Scene } from '../../../../engine/presenter.js';
import { capitalised, shortened } from '../../../../engine/words.js';
import { healthBar } from '../../../../ui/text/gauge.js';
import { captioned, framed, type Portrait } from '../../view/portraits.js';
import { Atlas } from '../advice/atlas.js';
import { HEARD } from '../content/terms.js';
import { Battle } from '../rules/battle.js';
import { Party } from '../rules/party.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { BattleState, DescentFrame, DescentView, Member } from '../schema.js';
import { BoardArtist, WATCHED } from './board.js';
import type { Words } from './words.js';

type Side = Pick<Scene, 'picture' | 'facts'>;

const FOES_LISTED = 3;

export class SceneArtist {
  private readonly board: BoardArtist;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly words: Words,
  ) {
    this.board = new BoardArtist(rulebook);
  }

  draw(frame: DescentFrame): Scene {
    const { rulebook } = this;
    const { view } = frame;
    const { name, tone } = rulebook.floor(view.floor);
    const boss = rulebook.content.boss;
    return {
      accent: tone,
      goal: rulebook.isLastFloor(view.floor)
        ? `Get past ${boss.name} (${boss.symbol}). Feed your party first: nobody flees him.`
        : 'Gather a party, and reach the stair (>) before your oil runs out.',
      boardTitle: `${name}, floor ${view.floor} of ${rulebook.content.floors.length}`,
      boardWidth: rulebook.grid.width,
      board: this.board.draw(view),
      status: this.board.status(view),
      ...this.side(frame),
    };
  }

  private side({ phase, view, events }: DescentFrame): Side {
    if (view.battle) return this.battle(view, view.battle);
    if (phase === 'friendly') return this.meeting(view);
    if (phase === 'evolve') return this.evolving(view);
    if (phase === 'relic') return { picture: [], facts: [[toned('treasure', 'Take one relic.')]] };
    if (phase === 'feed') return { picture: [], facts: [[toned('strong', 'Who gets a meal?')]] };
    const newest = view.party.at(-1);
    if (newest && events.some(({ type }) => type === 'evolved'))
      return {
        picture: captioned(this.portrait(newest), [newest.name, this.rulebook.form(newest).name]),
        facts: [this.words.move(newest)],
      };
    return phase === 'over' ? { picture: [], facts: [] } : this.onFoot(view);
  }

  private onFoot(view: DescentView): Side {
    const { rulebook, words } = this;
    const atlas = new Atlas(rulebook, view);
    const { name: exit, oil: toExit } = words.wayOn(view, atlas);
    const foes = words.octopods(view).slice(0, FOES_LISTED);
    return {
      picture: this.legend(view),
      facts: [
        [toned(toExit + 10 > view.oil ? 'bad' : 'strong', `${capitalised(exit)}: about ${toExit} oil away`)],
        ...foes.map(
          (foe): Line => [
            toned(
              foe.mood === 'hunting' ? 'bad' : 'warning',
              `${foe.breed ? rulebook.foe(foe.breed).symbol : HEARD} `,
            ),
            words.foe(foe),
          ],
        ),
      ],
    };
  }

  private legend(view: DescentView): Line[] {
    const { kinds, supplies } = this.rulebook.content;
    const entry = (tone: Tone, symbol: string, name: string) => [
      toned(tone, symbol),
      toned('faint', ` ${name}  `),
    ];
    const wilds = Object.values(kinds).map(({ symbol, tone = 'good', forms }) =>
      entry(tone, symbol, forms[0].name),
    );
    const entries = [
      ...wilds,
      ...Object.values(supplies).map(({ symbol, name }) => entry('treasure', symbol, name)),
      entry('treasure', '$', 'relic'),
      entry('warning', WATCHED, 'watched'),
    ];
    const rows = [0, 3, 6].map((start) => entries.slice(start, start < 6 ? start + 3 : undefined).flat());
    return view.relics.length > 0
      ? [...rows, [toned('treasure', shortened(this.words.relics(view), 36))]]
      : rows;
  }

  private battle(view: DescentView, state: BattleState): Side {
    const { rulebook, words } = this;
    const battle = Battle.shownBy(rulebook, view, state);
    const { foe, party } = battle;
    const theirs = framed(foe.rising?.portrait ?? foe.row.portrait ?? [], foe.row.tone ?? 'magic');
    const notes = words.foeNotes(battle).join(', ');
    return {
      picture: this.portrait(party.front).map((row, y) => [row, '   ', theirs[y] ?? '']),
      facts: [
        [
          toned('strong', `${foe.name} `),
          ...healthBar(foe.health, foe.maxHealth, 10),
          ` ${foe.health}/${foe.maxHealth}`,
        ],
        ...(notes ? [[toned('magic', capitalised(notes))]] : []),
        ['Now:  ', toned(battle.threat() > 0 ? 'bad' : 'good', words.intent(battle, 0, true))],
        ['Then: ', words.laterIntents(battle)],
      ],
    };
  }

  private meeting(view: DescentView): Side {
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
        [toned('strong', `Health ${monster.maxHealth}, power ${monster.power}`)],
        capitalised(this.words.quirk(wild.quirk)),
        this.words.move(monster),
      ],
    };
  }

  private evolving(view: DescentView): Side {
    const kind = new Party(this.rulebook, view).ripeKind;
    if (!kind) return { picture: [], facts: [] };
    const [now, later] = [{ kind, rank: 1 } as const, { kind, rank: 2 } as const];
    const special = this.portrait(later);
    return {
      picture: this.portrait(now).map((row, y) => [row, '   ', special[y] ?? '']),
      facts: [
        `Now, ${this.words.move(now)}.`,
        `Later, ${this.words.move(later)}.`,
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
