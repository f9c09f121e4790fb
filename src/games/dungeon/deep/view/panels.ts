import { type Line, plainText, toned } from '../../../../engine/line.js';
import { symbolAt } from '../../../../engine/map.js';
import { PANEL_WIDTH, type Panel } from '../../../../engine/scene.js';
import { capitalised, counted, withArticle } from '../../../../engine/words.js';
import { explained } from '../../../../text/tiles.js';
import { FLOOR } from '../../shared/content/looks.js';
import { steadyList } from '../../shared/view/lists.js';
import type { RouteMap } from '../advice/routes.js';
import { CASKET, WALL } from '../content/symbols.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, KnownFoe } from '../schema.js';
import { foeTile, toneOfThing, WATCHED } from './lighting.js';
import type { Phrases } from './phrases.js';

type Entry = ReturnType<typeof explained>;

/** What the smallest window leaves beside the board. */
const BRIEF_WIDTH = 37;
/** Any more, beside the map's panels, are only named, or theirs would not fit. */
const RELICS_EXPLAINED = 2;

/** Lists what a large window has room to keep in view. */
export class Panels {
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly phrases: Phrases,
  ) {}

  withMap(view: DeepView, routes: RouteMap): Panel[] {
    return [
      { title: 'Nearby, and the oil to it', lines: steadyList(this.nearby(view, routes), 'Only the dark.') },
      {
        title: 'Legend',
        lines: steadyList(
          inRows([...this.terrain(view), ...this.wilds(), ...this.finds(view)], PANEL_WIDTH),
          '',
        ),
      },
      ...this.boss(view),
      { title: 'Moves', lines: this.moves(view) },
      {
        title: 'Relics',
        lines: view.relics.length > RELICS_EXPLAINED ? this.relicNames(view) : this.relics(view),
      },
    ];
  }

  /** With no map to explain, the relics have the room: in two panels, since one might be too tall for it. */
  withStage(view: DeepView): Panel[] {
    const relics = this.relics(view);
    const half = Math.max(RELICS_EXPLAINED, Math.ceil(relics.length / 2));
    return [
      { title: 'Moves', lines: this.moves(view) },
      { title: 'Relics', lines: relics.slice(0, half) },
      ...(relics.length > half ? [{ title: 'More relics', lines: relics.slice(half) }] : []),
    ];
  }

  foe(foe: KnownFoe, { player }: DeepView): Line {
    const { tone, mark } = foeTile(this.rulebook, foe);
    return explained(tone, mark.charAt(0), this.phrases.foe(foe, player));
  }

  /** The whole legend, for a window with no room for panels. */
  briefLegend(view: DeepView): Line[] {
    const relics =
      view.relics.length > 0 ? [[toned('treasure', `${counted(view.relics.length, 'relic')}: press p`)]] : [];
    return [...inRows([...this.wilds(), ...this.finds(view)], BRIEF_WIDTH), ...relics];
  }

  /** One that was announced is kept in view, to prepare for. */
  private boss(view: DeepView): Panel[] {
    const { name, summary } = this.rulebook.bossIn(view);
    const lines = [explained('bad', capitalised(name), `${summary}.`)];
    return this.rulebook.isBossAnnounced ? [{ title: 'On the last floor', lines }] : [];
  }

  /** Foes first, and the nearest of each. */
  private nearby(view: DeepView, routes: RouteMap): Line[] {
    const { rulebook, phrases } = this;
    const things = phrases
      .thingsInReach(view, routes)
      .map((thing) => ({ thing, oil: routes.oilTo(thing) }))
      .sort((a, b) => a.oil - b.oil)
      .map(({ thing, oil }) => [
        ...explained(
          toneOfThing(rulebook, view, thing),
          symbolAt(view.map, thing) ?? '',
          capitalised(phrases.thing(thing)),
        ),
        toned('faint', `  ${oil} oil`),
      ]);
    return [...phrases.octopods(view).map((foe) => this.foe(foe, view)), ...things];
  }

  private wilds(): Entry[] {
    return Object.values(this.rulebook.content.kinds).map(({ symbol, tone = 'good', forms }) =>
      explained(tone, symbol, forms[0].name),
    );
  }

  private finds({ things }: DeepView): Entry[] {
    const dilemmas = things.flatMap((thing) =>
      thing.type === 'dilemma' ? this.rulebook.dilemma(thing.dilemma).symbol : [],
    );
    return [
      ...Object.values(this.rulebook.content.supplies).map(({ symbol, name }) =>
        explained('treasure', symbol, name),
      ),
      explained('treasure', CASKET, this.rulebook.content.words.casket),
      ...(dilemmas.length > 0
        ? [explained('treasure', [...new Set(dilemmas)].join(''), 'offers: press o')]
        : []),
      explained('warning', WATCHED, 'foes notice you'),
    ];
  }

  /** Those that have been seen on this floor. */
  private terrain({ chart }: DeepView): Entry[] {
    return Object.entries(this.rulebook.content.terrains)
      .filter(([symbol]) => symbol !== FLOOR && symbol !== WALL && chart.some((row) => row.includes(symbol)))
      .map(([, { glyph, name, tone = 'faint' }]) => explained(tone, glyph, name));
  }

  /** Kin share a move, which is given once. */
  private moves({ party }: DeepView): Line[] {
    const byMove = new Map(party.map((member) => [this.rulebook.form(member).move, member.kind]));
    return [...byMove].map(([{ name, summary }, kind]) =>
      explained(this.rulebook.kind(kind).tone ?? 'strong', `${name}:`, summary),
    );
  }

  private relicNames({ relics }: DeepView): Line[] {
    const names = relics.map((id) => this.rulebook.relic(id).name).join(', ');
    return [[toned('treasure', names), toned('faint', ' (press p)')]];
  }

  private relics({ relics }: DeepView): Line[] {
    if (relics.length === 0)
      return [
        [toned('faint', `None yet. Try ${withArticle(this.rulebook.content.words.casket)} (${CASKET}).`)],
      ];
    return relics
      .map((id) => this.rulebook.relic(id))
      .map(({ name, summary }) => explained('treasure', `${name}:`, summary));
  }
}

/** As many entries to a row as fit. */
function inRows(entries: readonly Entry[], width: number): Line[] {
  const rows: Entry[] = [];
  for (const entry of entries) {
    const joined = [...(rows.at(-1) ?? []), '  ', ...entry];
    if (rows.length > 0 && plainText(joined).length <= width) rows[rows.length - 1] = joined;
    else rows.push(entry);
  }
  return rows;
}
