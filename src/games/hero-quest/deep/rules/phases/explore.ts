import { isDirection, step } from '../../../../../engine/grid.js';
import { type Action, offer } from '../../../../../engine/phase.js';
import { GROUND } from '../../../shared/content/terms.js';
import { QuestExplorePhase } from '../../../shared/rules/phases/explore.js';
import type { PhaseName } from '../../../shared/schema.js';
import type { DeepAdventurer, Task } from '../hero.js';
import type { DeepQuest } from '../quest.js';

const PATCH_UP = { id: 'patch-up', label: 'Patch up', hotkey: 'r', aliases: ['heal'] };

export class DeepQuestExplorePhase extends QuestExplorePhase<DeepQuest> {
  override actions(): Action<PhaseName>[] {
    return [...super.actions().map((action) => this.withWarning(action)), this.patchingUp(), this.hunting()];
  }

  private withWarning(action: Action<PhaseName>): Action<PhaseName> {
    const { hero, world } = this.quest;
    const { choice, take } = action;
    if (!isDirection(choice.id)) return action;
    const to = step(hero.position, choice.id);
    const burns = hero.rulebook.land.contains(to) && world.isBurning(to) && hero.scorch > 0;
    return burns
      ? {
          choice: {
            ...choice,
            detail: `into ${hero.rulebook.tale.ground.fire.name}: -${hero.scorch} health`,
          },
          take,
        }
      : action;
  }

  private patchingUp(): Action<PhaseName> {
    const { quest } = this;
    const { hero, world, rulebook } = quest;
    const person = world.personAt(hero.position);
    if (!person) return offer(PATCH_UP, 'Nobody is here.', () => 'explore');
    if (world.hasTended(person))
      return offer(PATCH_UP, `${person.name} has nothing left to give.`, () => 'explore');
    const gain = Math.min(hero.care, hero.maxHealth - hero.health);
    const detail = `+${gain} health; all your ${rulebook.tale.focus} too; once only`;
    return offer(
      { ...PATCH_UP, label: timed(quest.hero, PATCH_UP.label, 'care'), detail },
      gain <= 0 && hero.focus >= hero.mostFocus ? 'You need no help yet.' : undefined,
      () => {
        world.useCareOf(person);
        hero.gainFocus(hero.mostFocus);
        const healed = hero.heal(hero.care);
        quest.emit({
          type: 'healed',
          healed,
          text: `${person.name} patches you up: +${healed} health, and all your ${rulebook.tale.focus}.`,
        });
        quest.spend('care');
        return 'explore';
      },
    );
  }

  private hunting(): Action<PhaseName> {
    const { quest } = this;
    const task = quest.world.groundAt(quest.hero.position) === GROUND.wild ? 'wildHunt' : 'hunt';
    return {
      choice: {
        id: 'hunt',
        label: timed(quest.hero, 'Hunt', task),
        hotkey: 'n',
        detail: 'find a fight',
      },
      take() {
        quest.spend(task);
        return quest.meetMonsters();
      },
    };
  }
}

/** The price is in the label, since on foot the screen shows no more. */
export function timed(hero: DeepAdventurer, label: string, task: Task): string {
  return `${label} (${Math.round(hero.minutesFor(task))} min)`;
}
