import { MOVES } from '../../../../../engine/choices.js';
import type { Choice } from '../../../../../engine/frame.js';
import { DIRECTIONS, type Point, step } from '../../../../../engine/grid.js';
import { type Action, offer, type Phase } from '../../../../../engine/phase.js';
import { withArticle } from '../../../../../engine/words.js';
import type { PhaseName } from '../../schema.js';
import type { Arrival } from '../danger.js';
import type { Descent } from '../descent.js';
import { choiceToLead } from '../party.js';

/** Puts a monster in front, and stays in the phase. It takes no time, so no oil burns and no foe moves. */
export function changeOfLeader(
  { party, narrator }: Descent,
  index: number,
  phase: PhaseName,
): Action<PhaseName> {
  const { name } = party.member(index);
  return offer<PhaseName>(
    { id: choiceToLead(index), label: `Put ${name} in front` },
    index === party.frontIndex ? `${name} is in front already.` : undefined,
    () => {
      party.putInFront(index);
      narrator.say('effect', `${name} steps in front.`);
      return phase;
    },
  );
}

export class DeepDungeonExplorePhase implements Phase<PhaseName> {
  constructor(private readonly descent: Descent) {}

  actions(): Action<PhaseName>[] {
    const { descent } = this;
    const { rulebook, explorer, floor, party, narrator } = descent;
    const player = explorer.position;
    const foes = floor.knownFoes(explorer);
    const danger = descent.knownDanger(foes);
    const warned = (choice: Choice, square: Point): Choice => {
      const detail = danger.warningAt(square, this.arrivalAt(square));
      return detail ? { ...choice, detail } : choice;
    };
    const lure = danger.lureNote();
    const opening = (phase: PhaseName) => () => {
      narrator.say('moved', 'You gather the party round the lantern.');
      return phase;
    };
    return [
      ...DIRECTIONS.map((direction) => {
        const square = step(player, direction);
        return floor.ground.isOpen(square)
          ? offer<PhaseName>(warned(MOVES[direction], square), undefined, () => descent.walk(direction))
          : offer<PhaseName>(
              MOVES[direction],
              `There is ${withArticle(floor.ground.at(square).name)} in the way.`,
              () => 'explore',
            );
      }),
      offer({ id: 'feed', label: 'Feed', hotkey: 'f' }, this.whyNotFeed(), opening('feed')),
      offer(
        { id: 'evolve', label: 'Evolve', hotkey: 'e' },
        party.kindToEvolve ? undefined : `It takes ${rulebook.catchesIn(1)} of a kind to evolve.`,
        opening('evolve'),
      ),
      { choice: warned({ id: 'wait', label: 'Wait', hotkey: 'z' }, player), take: () => descent.wait() },
      offer(
        { id: 'whistle', label: 'Lure', hotkey: 'u', ...(lure && { detail: lure }) },
        rulebook.canAnyHear(foes) ? undefined : `There is no ${rulebook.content.words.foe} about to lure.`,
        () => descent.whistle(),
      ),
      // These come last, so that the numbers of the others are the same for any party.
      ...party.members.map((_, index) => changeOfLeader(descent, index, 'explore')),
    ];
  }

  private arrivalAt(square: Point): Arrival {
    const { descent } = this;
    const { explorer, floor } = descent;
    if (explorer.isAt(square)) return { foesMove: true, isLit: explorer.oil > 1 };
    const thing = floor.things.at(square);
    return {
      foesMove: !thing?.asks(descent),
      isLit: explorer.oil > (floor.ground.at(square).oil ?? 0) || (thing?.oil ?? 0) > 0,
    };
  }

  private whyNotFeed(): string | undefined {
    const { explorer, party } = this.descent;
    if (explorer.food === 0) return 'You have no food.';
    return party.members.some(({ wounds }) => wounds > 0) ? undefined : 'Nobody is hurt.';
  }
}
