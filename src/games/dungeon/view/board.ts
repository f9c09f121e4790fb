import { type Line, plainText, type Span, toned } from '../../../engine/line.js';
import { UNSEEN } from '../../../engine/map.js';
import { healthBar } from '../../../ui/text/gauge.js';
import { clipped, padded } from '../../../ui/text/width.js';
import { FLOOR } from '../content/terms.js';
import type { KindRow } from '../content/types.js';
import { ofKind, type Rulebook } from '../rules/rulebook.js';
import { statsText, Wording } from '../rules/wording.js';
import type { DungeonView, FriendlyKind } from '../schema.js';
import { toneOf } from './portraits.js';
import { heard } from './prose.js';

const BAR_WIDTH = 10;
/** What the status needs, however small the room. */
const NARROWEST = 41;
/** The room and the rows of the kinds share these. */
const ROWS = 14;
const FOG = toned('faint', '░░');
const EXIT = toned('treasure', '►');
const YOU = toned('player', '@ ');

/** Draws the room, and the status below it. */
export class BoardArtist {
  private readonly words: Wording;

  constructor(private readonly rulebook: Rulebook) {
    this.words = new Wording(rulebook);
  }

  /** Two columns a square keep the room in proportion, and one more holds the exit. */
  width(): number {
    return Math.max(NARROWEST, 2 * this.rulebook.grid.width + 1);
  }

  draw({ map, exitRow }: DungeonView): Line[] {
    const margin = ' '.repeat((this.width() - 1) / 2 - this.rulebook.grid.width);
    return map.map((row, y) => [
      ...(margin ? [margin] : []),
      ...[...row].map((symbol) => this.square(symbol)),
      y === exitRow ? EXIT : ' ',
    ]);
  }

  /** The rows of the kinds double as the legend of their letters. */
  status(view: DungeonView): Line[] {
    const { player, evolved } = view;
    const health = `${player.health}/${this.rulebook.content.hero.health}`.padStart(6);
    return [
      this.legend(),
      [
        ' Health ',
        ...healthBar(player.health, Math.max(player.health, this.rulebook.content.hero.health), BAR_WIDTH),
        `${health}  Skill ${player.skill}`,
      ],
      [' ', toned(view.nearby > 0 ? 'strong' : 'faint', heard(view))],
      [toned('faint', `${' '.repeat(12)}held skill+bonus health unmet`)],
      ...this.kindsShown(view).map((kind) => this.progressRow(kind, view)),
      evolved
        ? [
            toned('treasure', ' ★ '),
            toned(toneOf(this.rulebook.row(evolved.kind)), this.words.name(evolved.kind)),
            `: ${statsText(evolved)}`,
          ]
        : [toned('faint', ' ★ No evolved monster yet')],
    ];
  }

  /** Those that the room has. If they don't all fit, those of which most are held: the party page has the rest. */
  private kindsShown({ collection }: DungeonView): FriendlyKind[] {
    const { rulebook } = this;
    const present = rulebook.friendlyKinds.filter((kind) => rulebook.friendlyRow(kind).count > 0);
    const held = (kind: FriendlyKind) => ofKind(kind, collection).length;
    const fitting = present.toSorted((a, b) => held(b) - held(a)).slice(0, ROWS - rulebook.grid.height);
    return present.filter((kind) => fitting.includes(kind));
  }

  private square(symbol: string): Span {
    if (symbol === UNSEEN) return FOG;
    if (symbol === FLOOR) return toned('faint', '· ');
    const row = this.rulebook.rowWithSymbol(symbol);
    return row ? marker(row) : YOU;
  }

  /** When the row can't hold them all, the plainest marks go unexplained. */
  private legend(): Line {
    const { hostile, boss } = this.rulebook.content;
    const foes = [...Object.values(hostile).filter(({ count }) => count > 0), boss].map((row) => [
      marker(row),
      `${row.name} `,
    ]);
    const entries = [[YOU, 'you '], [FOG, ' fog '], ...foes, [EXIT, ' exit']];
    while (entries.length > 0 && plainText(entries.flat()).length > this.width() + 1) entries.shift();
    return [' ', ...entries.flat()];
  }

  private pips(kind: FriendlyKind, count: number): Span[] {
    // Full and empty must differ in shape under --ascii too.
    return [
      toned(toneOf(this.rulebook.row(kind)), '●'.repeat(count)),
      toned('faint', '·'.repeat(this.rulebook.content.catchesToEvolve - count)),
    ];
  }

  private progressRow(kind: FriendlyKind, view: DungeonView): Line {
    const { count, skill, health } = this.rulebook.teamOf(kind, view.collection);
    const sums =
      `${skill}+${this.rulebook.friendlyRow(kind).modifier}`.padStart(
        12 - this.rulebook.content.catchesToEvolve,
      ) + `${health}`.padStart(11);
    return [
      ' ',
      marker(this.rulebook.row(kind)),
      padded(clipped(this.words.name(kind), 8), 9),
      ...this.pips(kind, count),
      sums,
      `${view.unmet[kind] ?? 0}`.padStart(6),
    ];
  }
}

function marker(row: KindRow): Span {
  return toned(toneOf(row), `${row.symbol} `);
}
