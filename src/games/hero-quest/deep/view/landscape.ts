import { samePoint } from '../../../../engine/grid.js';
import { type Tone, toned } from '../../../../engine/line.js';
import { GROUND } from '../../classic/content/terms.js';
import { Landscape } from '../../classic/view/landscape.js';
import type { Entry } from '../../classic/view/legend.js';
import type { Pin } from '../../classic/view/scenery.js';
import { markOf } from '../../classic/view/tiles.js';
import type { NightRulebook } from '../rules/rulebook.js';
import { ASH, HOUR } from '../rules/world/fire.js';
import type { NightView } from '../schema.js';

const SITE = '!';
const CAN_HEAL = '+';

export const NIGHT_LEGEND: readonly Entry[] = [
  [toned('magic', CAN_HEAL), 'can heal'],
  [SITE, 'side site'],
  [GROUND.fire, 'fire'],
  [ASH, 'ash'],
];

/** The classic map, with ash, side sites, and a plus on townspeople who can still heal. */
export class NightLandscape extends Landscape<NightView> {
  private readonly fireMinutes: number;

  constructor({ tale, content }: NightRulebook) {
    super(tale, { [ASH]: { glyph: ASH, tone: 'faint', pattern: 'dot' }, [SITE]: markOf(SITE, 'warning') });
    this.fireMinutes = HOUR * content.night.fireDepth;
  }

  protected override toneOfFire({ minutes }: NightView): Tone {
    return minutes < this.fireMinutes ? 'fire' : 'faint';
  }

  override pinsIn(view: NightView): Pin[] {
    const { places, sites, tended, hero } = view;
    return [
      ...places.map((place) => {
        const canHeal = place.kind === 'person' && !tended.includes(place.id) && !samePoint(place, hero);
        return { ...this.pinOf(place, view), badge: canHeal ? CAN_HEAL : undefined };
      }),
      ...sites.map(({ x, y, name }): Pin => ({ x, y, name, tone: 'warning' })),
    ];
  }
}
