import { type Line, type Tone, toned } from '../../../engine/line.js';
import { type Beat, roomIn, type Scene, type Viewport } from '../../../engine/presenter.js';
import { placeHere } from '../advice/routes.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { FoeView, QuestFrame, QuestView } from '../schema.js';
import { foePanel } from './foe-facts.js';
import { goalWithin } from './goal.js';
import { landscape, legend } from './landscape.js';
import { statusPanel } from './status.js';

const BOARD_WIDTH = 36;
const MAP_MARGIN = '   ';
const ENTRANCE_MILLISECONDS = 1000;
const FALL_MILLISECONDS = 2000;
const BLOW_MILLISECONDS = 180;
/** Two blows, the answer and a revival. */
const MOST_BEATS = 4;

/** Draws the screen for one window, and the stills between turns. */
export class SceneArtist {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly viewport: Viewport,
  ) {}

  scene({ view, phase }: Pick<QuestFrame, 'view' | 'phase'>): Scene {
    const { rulebook } = this;
    const { accent, land } = rulebook.tale;
    const { foe } = view;
    return {
      accent,
      goal: goalWithin(rulebook, view, roomIn(this.viewport).goalWidth),
      boardTitle: land,
      boardWidth: BOARD_WIDTH,
      board: landscape(rulebook.tale, view, MAP_MARGIN),
      status: statusPanel(rulebook, view, BOARD_WIDTH + 2),
      picture: foe ? this.portrait(foe) : phase === 'explore' ? legend(rulebook, view) : [],
      facts: foe
        ? foePanel(rulebook, view, foe, phase === 'challenge')
        : phase === 'shop'
          ? []
          : this.host(view),
    };
  }

  private host(view: QuestView): Line[] {
    const place = placeHere(view);
    if (place?.kind !== 'person') return [];
    return [[toned('magic', `${place.name} the ${this.rulebook.tale.people[place.id].role}`)]];
  }

  private portrait(foe: FoeView, indent = 4, tone?: Tone): Line[] {
    const rows = this.rulebook.tale.portraits[foe.kind] ?? [];
    return rows.map((row) => [' '.repeat(indent), toned(tone ?? (foe.boss ? 'fire' : 'earth'), row)]);
  }

  /** A boss's entrance is too long to share the screen with its portrait, so the portrait comes first. */
  entrance({ view, phase }: QuestFrame): Beat[] {
    const scene = this.scene({ view, phase });
    return [
      { scene: { ...scene, facts: scene.facts.slice(0, 1) }, told: 0, milliseconds: ENTRANCE_MILLISECONDS },
    ];
  }

  /** A beaten boss stays for its last word, which follows the last blow. */
  fall({ view }: QuestFrame, after: QuestFrame): Beat[] {
    if (!view.foe?.boss || after.view.bossesBeaten === view.bossesBeaten) return [];
    const foe = { ...view.foe, health: 0 };
    const scene = this.scene({ view: { ...view, foe }, phase: 'battle' });
    const fallen = { ...scene, picture: this.portrait(foe, 4, 'faint'), facts: scene.facts.slice(0, 1) };
    const told = after.events.findLastIndex(({ type }) => type === 'attack') + 2;
    return [{ scene: fallen, told, milliseconds: FALL_MILLISECONDS }];
  }

  /** A still for each blow: the foe recoils or lunges, and the health bars fall one at a time. */
  blowsBetween(before: QuestFrame, after: QuestFrame): Beat[] {
    const isFighting = before.phase === 'battle';
    const stage = isFighting ? before.view : after.view;
    if (!stage.foe) return [];
    let { foe } = stage;
    let { health } = before.view.hero;
    const beats: Beat[] = [];
    for (const [index, event] of after.events.entries()) {
      if (event.type === 'drank') health += event.healed;
      else if (event.type === 'revived') health = stage.hero.maxHealth;
      else if (event.type === 'bombed') foe = { ...foe, health: 0 };
      else if (event.type !== 'attack') continue;
      else if (event.by === 'foe') health = Math.max(0, health - event.damage);
      else foe = { ...foe, health: Math.max(0, foe.health - event.damage) };

      const view = { ...stage, foe, hero: { ...stage.hero, health } };
      const isStruck =
        event.type === 'bombed' || (event.type === 'attack' && event.by === 'hero' && event.damage > 0);
      const isLunging = event.type === 'attack' && event.by === 'foe';
      const picture = isStruck ? this.portrait(foe, 7, 'bad') : this.portrait(foe, isLunging ? 1 : 4);
      const scene = { ...this.scene({ view, phase: 'battle' }), picture };
      beats.push({ scene, told: index + 1, milliseconds: BLOW_MILLISECONDS });
    }
    return beats.slice(0, MOST_BEATS);
  }
}
