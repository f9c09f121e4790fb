import { samePoint } from '../../../../engine/grid.js';
import { type Tone, toned } from '../../../../engine/line.js';
import type { Tale } from '../../shared/content/tale-shape.js';
import { GROUND } from '../../shared/content/terms.js';
import { QuestLandscape } from '../../shared/view/landscape.js';
import type { Entry } from '../../shared/view/legend.js';
import type { Pin } from '../../shared/view/scenery.js';
import type { DeepQuestRulebook } from '../rules/rulebook.js';
import { ASH, HOUR } from '../rules/world.js';
import type { DeepView } from '../schema.js';

const SITE = '!';
const CAN_HEAL = '+';

export function deepLegend({ ground }: Tale): Entry[] {
  return [
    [toned('magic', CAN_HEAL), 'can heal'],
    [SITE, 'side site'],
    [GROUND.fire, ground.fire.name.replace(/^the /, '')],
    [ASH, 'ash'],
  ];
}

/** The map, with ash, side sites, and a plus on townspeople who can still heal. */
export class DeepQuestLandscape extends QuestLandscape<DeepView> {
  private readonly fireMinutes: number;

  constructor({ tale, content }: DeepQuestRulebook) {
    super(tale, {
      [ASH]: { glyph: ASH, tone: 'faint', pattern: 'dot' },
      [SITE]: { glyph: SITE, tone: 'warning' },
    });
    this.fireMinutes = HOUR * content.night.fireDepth;
  }

  protected override toneOfFire({ minutes }: DeepView): Tone {
    return minutes < this.fireMinutes ? 'fire' : 'faint';
  }

  override pinsIn(view: DeepView): Pin[] {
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
