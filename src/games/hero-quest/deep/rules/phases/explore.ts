import { isDirection, step } from '../../../../../engine/grid.js';
import { type Action, offer } from '../../../../../engine/phase.js';
import { GROUND } from '../../../classic/content/terms.js';
import { ExplorePhase } from '../../../classic/rules/phases/explore.js';
import type { PhaseName } from '../../../classic/schema.js';
import type { NightAdventurer } from '../hero.js';
import type { NightQuest } from '../quest.js';

const PATCH_UP = { id: 'patch-up', label: 'Patch up', hotkey: 'r', aliases: ['heal'] };

export class NightExplorePhase extends ExplorePhase {
  constructor(private readonly night: NightQuest) {
    super(night);
  }

  override actions(): Action<PhaseName>[] {
    return [...super.actions().map((action) => this.withWarning(action)), this.patchingUp(), this.hunting()];
  }

  private withWarning(action: Action<PhaseName>): Action<PhaseName> {
    const { hero, world } = this.night;
    const { choice, take } = action;
    if (!isDirection(choice.id)) return action;
    const to = step(hero.position, choice.id);
    const burns = hero.rulebook.land.contains(to) && world.isBurning(to) && hero.scorch > 0;
    return burns ? { choice: { ...choice, detail: `into the fire: -${hero.scorch} health` }, take } : action;
  }

  private patchingUp(): Action<PhaseName> {
    const { night } = this;
    const { hero, world, rulebook } = night;
    const person = world.personAt(hero.position);
    if (!person) return offer(PATCH_UP, 'Nobody is here.', () => 'explore');
    if (world.hasTended(person))
      return offer(PATCH_UP, `${person.name} has nothing left to give.`, () => 'explore');
    const gain = Math.min(hero.care, hero.maxHealth - hero.health);
    const detail = `+${gain} health; all your ${rulebook.tale.focus} too; once only`;
    return offer(
      { ...PATCH_UP, label: timed(night.hero, PATCH_UP.label, 'care'), detail },
      gain <= 0 && hero.focus >= hero.mostFocus ? 'You need no help yet.' : undefined,
      () => {
        world.useCareOf(person);
        hero.gather(hero.mostFocus);
        const healed = hero.heal(hero.care);
        night.emit({
          type: 'healed',
          healed,
          text: `${person.name} patches you up: +${healed} health, and all your ${rulebook.tale.focus}.`,
        });
        night.spend('care');
        return 'explore';
      },
    );
  }

  private hunting(): Action<PhaseName> {
    const { night } = this;
    const task = night.world.groundAt(night.hero.position) === GROUND.wild ? 'wildHunt' : 'hunt';
    return {
      choice: {
        id: 'hunt',
        label: timed(night.hero, 'Hunt', task),
        hotkey: 'n',
        detail: 'find a fight',
      },
      take() {
        night.spend(task);
        return night.meetMonsters();
      },
    };
  }
}

/** The price is in the label, since on foot the screen shows no more. */
export function timed(hero: NightAdventurer, label: string, task: 'care' | 'hunt' | 'wildHunt'): string {
  return `${label} (${hero.amountOf('pace', hero.rulebook.content.night.minutes[task])} min)`;
}
