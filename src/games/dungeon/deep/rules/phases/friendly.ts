import { type Action, offer, type Phase } from '../../../../../engine/phase.js';
import type { PhaseName } from '../../schema.js';
import type { Companion } from '../companion.js';
import type { Descent } from '../descent.js';
import { found } from '../rulebook.js';

/** What plainly speaks against catching a monster that has this many `kin` in the party. */
export function doubtAboutCatch(kin: number, oil: number, price: number): string | undefined {
  if (oil > 0 && oil <= price) return 'a catch would put the lantern out';
  return kin === 0 ? 'none of its kind to evolve with' : undefined;
}

export class FriendlyPhase implements Phase<PhaseName> {
  constructor(private readonly descent: Descent) {}

  actions(): Action<PhaseName>[] {
    const { delver, party, floor, teller } = this.descent;
    const wild = found(floor.things.at(delver.position), 'monster here');
    const recruit = found(wild.recruit, 'monster to catch');
    const kin = party.family(recruit.kind).length;
    const [isFull, isLast] = [!party.hasRoomFor(recruit.kind), party.isOneShort(recruit.kind)];
    const { food, oil } = delver.priceOfCatch(isFull);
    const price = food > 0 ? `${food} food, ${oil} oil` : `${oil} oil`;
    const noBait = delver.food < food ? `needs ${food} food` : undefined;

    const take = (released?: Companion): PhaseName => {
      if (released) {
        party.remove([released]);
        teller.say('left', `${released.name} says that it is quite all right, and looks back twice.`);
      }
      floor.things.remove(wild);
      delver.food -= food;
      this.descent.mindingTheLantern(() => delver.burn(oil));
      party.welcome(recruit);
      teller.say('caught', `${recruit.name} falls in behind the lantern.`);
      if (isLast) return this.descent.evolve(recruit.kind, 2);
      return party.ripeKind === recruit.kind ? 'evolve' : 'explore';
    };
    const leave = (): PhaseName => {
      teller.say('left', `${recruit.name} will wait here, just in case.`);
      return 'explore';
    };

    const stopped = party.relicsStoppedByOneMore().map((name) => `stops the ${name}`);
    const detail = [price, ...(kin > 0 ? [`makes ${kin + 1}`] : []), ...stopped].join('; ');
    const refusal = noBait ?? (isFull ? 'the party is full' : undefined);
    const doubt = !refusal && doubtAboutCatch(kin, delver.oil, oil);
    return [
      offer({ id: 'catch', label: 'Catch', hotkey: 'c', detail }, refusal, take),
      { choice: { id: 'leave', label: 'Leave', hotkey: 'l', ...(doubt && { detail: doubt }) }, take: leave },
      ...(isFull && !noBait ? party.members : []).map((monster, index) => ({
        choice: {
          id: `swap:${index + 1}`,
          label: `Swap for ${monster.name}`,
          detail: `${price}; ${monster.form.name}`,
        },
        take: () => take(monster),
      })),
    ];
  }
}
