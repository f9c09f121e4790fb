import { type Line, type Span, type Tone, toned } from '../../../../engine/line.js';
import { UNSEEN } from '../../../../engine/map.js';
import { healthBar } from '../../../../ui/text/gauge.js';
import { clipped, padded } from '../../../../ui/text/width.js';
import { FLOOR } from '../../content/terms.js';
import { WALL } from '../content/terms.js';
import { Danger } from '../rules/danger.js';
import { Delver } from '../rules/delver.js';
import { Ground } from '../rules/ground.js';
import { Party } from '../rules/party.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { DescentView, KnownFoe } from '../schema.js';

const MOOD_TONES: Record<KnownFoe['mood'], Tone> = {
  unknown: 'warning',
  asleep: 'warning',
  idle: 'warning',
  hunting: 'bad',
  dazzled: 'faint',
};

/** Marks the floor where a foe would notice the player. */
export const WATCHED = 'x';

/** Draws the floor, and the lantern and the party below it. */
export class BoardArtist {
  constructor(private readonly rulebook: Rulebook) {}

  /** What the lantern lights is in colour, and what is only remembered is faint. */
  draw(view: DescentView): Line[] {
    const { rulebook } = this;
    const ground = new Ground(rulebook, view.chart);
    const danger = new Danger(rulebook, view);
    const { sight } = new Delver(rulebook, view);
    const marks = new Map<number, Tone>([
      ...view.things.map(
        (thing) =>
          [
            rulebook.grid.indexOf(thing),
            thing.type === 'wild' ? (rulebook.kind(thing.kind).tone ?? 'good') : 'treasure',
          ] as const,
      ),
      ...view.foes.map((foe) => [rulebook.grid.indexOf(foe), MOOD_TONES[foe.mood]] as const),
      [rulebook.grid.indexOf(view.player), 'player'],
    ]);
    return view.map.map((row, y) =>
      [...row].map((symbol, x): Span | string => {
        const square = { x, y };
        const mark = marks.get(rulebook.grid.indexOf(square));
        if (mark) return toned(mark, symbol);
        if (symbol === UNSEEN) return ' ';
        const { glyph, tone } = ground.at(square);
        if (ground.isOpen(square) && view.foes.some((foe) => danger.wouldNotice(foe, square)))
          return toned('warning', symbol === FLOOR ? WATCHED : glyph);
        if (!ground.isLit(view.player, sight, square)) return toned(tone === 'water' ? tone : 'faint', glyph);
        return toned(symbol === WALL ? rulebook.floor(view.floor).tone : (tone ?? 'treasure'), glyph);
      }),
    );
  }

  status(view: DescentView): Line[] {
    const { rulebook } = this;
    const supper = new Party(rulebook, view).appetite;
    const full = Math.max(view.oil, rulebook.content.start.oil);
    const needs = rulebook.isLastFloor(view.floor) ? '' : ` (supper ${supper})`;
    return [
      [
        ' Oil ',
        ...healthBar(view.oil, full, 10),
        ` ${view.oil}`.padEnd(6),
        `Food ${view.food}`,
        toned(supper > view.food ? 'warning' : 'faint', needs),
      ],
      ...view.party.map((member, index): Line => {
        const { name, health, maxHealth, power, kind } = member;
        const { symbol, tone = 'strong' } = rulebook.kind(kind);
        return [
          index === view.front ? toned('player', '►') : ' ',
          toned(health > 0 ? 'strong' : 'faint', padded(name, 6)),
          toned(
            tone,
            padded(clipped(`${member.rank > 0 ? '★' : symbol} ${rulebook.form(member).name}`, 16), 16),
          ),
          ...healthBar(health, maxHealth, 5),
          `${health}/${maxHealth}`.padStart(6),
          toned('faint', ' pow'),
          `${power}`.padStart(3),
        ];
      }),
    ];
  }
}
