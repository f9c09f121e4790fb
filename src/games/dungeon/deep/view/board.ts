import { type Line, toned } from '../../../../engine/line.js';
import { magnification, roomIn, type Viewport } from '../../../../engine/scene.js';
import { healthBar } from '../../../../text/gauge.js';
import { type TileSize, tiled } from '../../../../text/tiles.js';
import { clipped, padded } from '../../../../text/width.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView } from '../schema.js';
import { Lighting } from './lighting.js';
import { partyShown } from './power.js';

/** Shorter than its row, so that bars one above another stay apart. */
const BEAD = '■';

/** Draws the floor, and the lantern and the party below it, for one size of window. */
export class FloorArtist {
  readonly width: number;
  readonly height: number;
  private readonly size: TileSize;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    viewport: Viewport,
  ) {
    const { width, height } = rulebook.grid;
    // A window that is wide but short still gets the wide squares.
    const across = Math.floor(roomIn(viewport).boardWidth / width);
    this.size = { across, down: magnification(viewport, width, height, 1 + rulebook.content.places) };
    this.width = width * across;
    this.height = height * this.size.down;
  }

  draw(view: DeepView): Line[] {
    const lighting = new Lighting(this.rulebook, view);
    return view.map.flatMap((row, y) =>
      tiled(
        [...row].map((symbol, x) => lighting.tileAt({ x, y }, symbol)),
        this.size,
      ),
    );
  }

  /** It has a row for each place in the party, so that nothing below it moves. */
  status(view: DeepView): Line[] {
    const places = Math.max(this.rulebook.content.places, view.party.length);
    const party = partyShown(this.rulebook, view);
    const rows = Array.from({ length: places }, (_, index) =>
      this.member(party[index], index === view.front),
    );
    return [this.supplies(view), ...rows];
  }

  private supplies(view: DeepView): Line {
    const { rulebook } = this;
    const supper = new Party(rulebook, view).appetite;
    const full = Math.max(view.oil, rulebook.content.start.oil);
    const needs = rulebook.isLastFloor(view.floor) ? '' : ` (supper ${supper})`;
    return [
      ' Oil ',
      ...healthBar(view.oil, full, 10 + 18 * (this.size.across - 1)),
      ` ${view.oil}`.padEnd(6),
      `Food ${view.food}`,
      toned(supper > view.food ? 'warning' : 'faint', needs),
    ];
  }

  private member(member: DeepView['party'][number] | undefined, isInFront: boolean): Line {
    if (!member) return '';
    const { name, health, maxHealth, power, kind, rank } = member;
    const { symbol, tone = 'strong' } = this.rulebook.kind(kind);
    const form = this.rulebook.form(member);
    const isWide = this.size.across > 1;
    return [
      isInFront ? toned('player', '►') : ' ',
      toned(health > 0 ? 'strong' : 'faint', padded(name, 6)),
      toned(tone, padded(clipped(`${rank > 0 ? '★' : symbol} ${form.name}`, 16), 16)),
      ...healthBar(health, maxHealth, isWide ? 10 : 5, BEAD),
      `${health}/${maxHealth}`.padStart(6),
      toned('faint', isWide ? '  power' : ' pow'),
      `${power}`.padStart(3),
      isWide ? clipped(`  ${form.move.name}, ${this.rulebook.quirk(member.quirk).name}`, 31) : '',
    ];
  }
}
