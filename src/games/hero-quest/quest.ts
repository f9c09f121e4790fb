import type { Luck } from '../../engine/dice.js';
import type { Point } from '../../engine/grid.js';
import { Adventurer } from './adventurer.js';
import { Battle } from './battle/battle.js';
import type { HeroQuestEvent } from './frame.js';
import type { EndingId, WareId } from './ids.js';
import { wasteOfSpilling } from './score.js';
import type { Plot, SceneId, State } from './state.js';
import { currentBoss } from './story/decisions.js';
import type { Tale } from './story/tale.js';
import { World } from './world/world.js';

/** A meeting with a foe. `lacked` is what the hero came without, to be named after a defeat. */
export interface Confrontation {
  readonly name: 'challenge' | 'battle' | 'fallen';
  readonly battle: Battle;
  readonly lacked: readonly WareId[];
}

type Phase =
  | { readonly name: 'explore' | 'shop' }
  | { readonly name: 'talk'; readonly scene: SceneId }
  | Confrontation
  | { readonly name: 'ended'; readonly ending: EndingId };

/** All that the phases of one game act on. */
export class Quest {
  readonly hero: Adventurer;
  readonly world: World;
  readonly plot: Plot;
  phase: Phase;
  /** The square before this one, to which a boss sends the hero back. */
  cameFrom: Point;

  constructor(
    name: string,
    state: State,
    readonly tale: Tale,
    readonly luck: Luck,
    private readonly tell: (event: HeroQuestEvent) => void,
  ) {
    const { phase, plot } = state;
    this.hero = new Adventurer(name, state.hero);
    this.plot = { ...plot, decisions: [...plot.decisions] };
    this.world = new World(state.world, tale, currentBoss(plot));
    this.cameFrom = state.cameFrom;
    this.phase =
      'foe' in phase
        ? { name: phase.name, battle: Battle.resume(this.hero, phase.foe), lacked: phase.lacked }
        : phase;
  }

  emit(event: HeroQuestEvent): void {
    if (event.type === 'drank') this.plot.waste += wasteOfSpilling(event.spilled);
    this.tell(event);
  }

  /** Heals the hero for free, wholly unless `amount` is given, and says so if it was needed. */
  refresh(how: string, amount = this.hero.maxHealth): void {
    const healed = this.hero.heal(amount);
    if (healed > 0) this.emit({ type: 'healed', healed, text: `${how}: +${healed} health.` });
  }

  end(ending: EndingId): void {
    // The last boss's fall leaves room to recall only one decision.
    const recalled = this.plot.decisions.slice(0, ending === 'dawn' ? 1 : undefined);
    for (const decision of recalled) this.emit({ type: 'story', text: this.tale.legacies[decision] });
    this.emit({ type: 'story', text: this.tale.endings[ending].text });
    this.phase = { name: 'ended', ending };
  }

  save(): State {
    const { phase, plot } = this;
    return {
      hero: this.hero.save(),
      cameFrom: { ...this.cameFrom },
      world: this.world.save(),
      plot: { ...plot, decisions: [...plot.decisions] },
      phase:
        'battle' in phase
          ? { name: phase.name, foe: phase.battle.save(), lacked: [...phase.lacked] }
          : { ...phase },
    };
  }
}
