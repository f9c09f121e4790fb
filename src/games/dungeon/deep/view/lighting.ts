import { type Direction, type Point, samePoint } from '../../../../engine/grid.js';
import type { Tone } from '../../../../engine/line.js';
import { symbolAt, UNSEEN } from '../../../../engine/map.js';
import type { Tile } from '../../../../text/tiles.js';
import { FLOOR } from '../../shared/content/looks.js';
import { HEARD, STAIR, WALL } from '../content/symbols.js';
import { Danger } from '../rules/danger.js';
import { Explorer } from '../rules/explorer.js';
import { Ground } from '../rules/ground.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, KnownFoe, KnownStair, KnownThing } from '../schema.js';

const MOOD_TONES: Record<KnownFoe['mood'], Tone> = {
  unknown: 'warning',
  asleep: 'warning',
  idle: 'warning',
  hunting: 'bad',
  dazzled: 'faint',
};

const ARROWS: Record<Direction, string> = { up: '↑', left: '←', down: '↓', right: '→' };

/** Marks the floor where a foe would notice the player. */
export const WATCHED = 'x';

/** Stone is denser in the light and thinner in memory, so the two differ without colour too. */
const STONE = { glyph: '▒', lit: '▓', remembered: '░' };
const YOU: Tile = { tone: 'player', mark: '@•', note: '/\\' };
/** Where a hunter is going. */
const HUNTED: Tile = { tone: 'bad', mark: 'X' };
const DARKNESS: Tile = { tone: 'faint' };

export function toneOfThing(rulebook: DeepDungeonRulebook, view: DeepView, thing: KnownThing): Tone {
  if (thing.type === 'dilemma') return rulebook.dilemma(thing.dilemma).tone ?? 'treasure';
  if (thing.type === 'stair' && thing.to) return rulebook.floor(rulebook.below(view, thing)).tone;
  return thing.type === 'wild' ? (rulebook.kind(thing.kind).tone ?? 'good') : 'treasure';
}

/** Two stairs are numbered, as they are in the list that leads to them. */
export function stairMark(rulebook: DeepDungeonRulebook, view: DeepView, stair: KnownStair): string {
  const stairs = rulebook.stairsIn(view);
  return stairs.length > 1 ? `${stairs.findIndex((each) => samePoint(each, stair)) + 1}${STAIR}` : STAIR;
}

/** A foe's letter, and beside it a sign that it sleeps or of the way that it faces. */
export function foeTile(
  rulebook: DeepDungeonRulebook,
  { breed, mood, heading }: KnownFoe,
): Required<Pick<Tile, 'tone' | 'mark'>> {
  const sign = mood === 'asleep' ? 'z' : mood === 'idle' && heading ? ARROWS[heading] : '';
  const tone = rulebook.standsGuard({ breed }) ? 'bad' : MOOD_TONES[mood];
  return { tone, mark: (breed ? rulebook.foe(breed).symbol : HEARD) + sign };
}

/** How each square looks by the lantern: what it lights glows, and what is only remembered is dim. */
export class Lighting {
  private readonly ground: Ground;
  private readonly danger: Danger;
  private readonly sight: number;
  /** The flame reddens as the oil runs low. */
  private readonly glow: Tone;
  private readonly occupants = new Map<number, Tile>();

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: DeepView,
  ) {
    const { grid, content } = rulebook;
    this.ground = new Ground(rulebook, view.chart);
    const explorer = new Explorer(rulebook, view);
    this.danger = new Danger(rulebook, view, explorer);
    this.sight = explorer.sight;
    this.glow = view.oil === 0 ? 'faint' : view.oil < content.oil.dimBelow ? 'fire' : 'treasure';
    for (const thing of view.things) {
      const mark =
        thing.type === 'stair' ? stairMark(rulebook, view, thing) : (symbolAt(view.map, thing) ?? '');
      this.occupants.set(grid.indexOf(thing), { tone: toneOfThing(rulebook, view, thing), mark });
    }
    for (const foe of view.foes)
      this.occupants.set(grid.indexOf(foe), { ...foeTile(rulebook, foe), note: foe.breed ? '/\\' : '' });
    this.occupants.set(grid.indexOf(view.player), YOU);
  }

  /** `symbol` is the map's for that square. */
  tileAt(square: Point, symbol: string): Tile {
    const { rulebook, view, ground } = this;
    if (symbol === UNSEEN) return DARKNESS;
    const occupant = this.occupants.get(rulebook.grid.indexOf(square));
    if (occupant) return occupant;
    if (view.foes.some(({ goal }) => goal && samePoint(goal, square))) return HUNTED;
    const { glyph, tone } = ground.at(square);
    if (ground.isOpen(square) && view.foes.some((foe) => this.danger.wouldNotice(foe, square)))
      return symbol === FLOOR ? { tone: 'warning', mark: WATCHED } : { tone: 'warning', fill: glyph };
    const isLit = ground.isLit(view.player, this.sight, square);
    if (symbol === FLOOR) return isLit ? { tone: this.glow, fill: glyph } : { tone: 'faint', mark: glyph };
    if (symbol === WALL) {
      const fill = glyph === STONE.glyph ? STONE[isLit ? 'lit' : 'remembered'] : glyph;
      return { tone: isLit ? this.glow : rulebook.floor(view).tone, fill };
    }
    return { tone: isLit || tone === 'water' ? (tone ?? this.glow) : 'faint', fill: glyph };
  }
}
