import { required } from '../../../../../engine/errors.js';
import { type Action, offer, type Phase } from '../../../../../engine/phase.js';
import type { PhaseName } from '../../schema.js';
import type { Companion } from '../companion.js';
import type { Descent } from '../descent.js';
import { Party, type Recruit } from '../party.js';

/** What plainly speaks against catching a monster that has this many `kin` in the party. */
function catchWarning(kin: number, oil: number, price: number): string | undefined {
  if (oil > 0 && oil <= price) return 'a catch would put the lantern out';
  return kin === 0 ? 'none of its kind to evolve with' : undefined;
}

export class DeepDungeonFriendlyPhase implements Phase<PhaseName> {
  constructor(private readonly descent: Descent) {}

  actions(): Action<PhaseName>[] {
    const { explorer, party, floor, narrator } = this.descent;
    const wild = required(floor.things.at(explorer.position), 'monster here');
    const recruit = required(wild.recruit, 'monster to catch');
    const kin = party.family(recruit.kind).length;
    const isFull = !party.hasRoomFor(recruit.kind);
    const { food, oil } = explorer.priceOfCatch(isFull);
    const price = food > 0 ? `${food} food, ${oil} oil` : `${oil} oil`;
    const noBait = explorer.food < food ? `needs ${food} food` : undefined;

    const take = (released?: Companion): PhaseName => {
      if (released) {
        party.remove([released]);
        narrator.say('left', `${released.name} says that it is quite all right, and looks back twice.`);
      }
      floor.things.remove(wild);
      explorer.food -= food;
      this.descent.watchingTheOil(() => explorer.burn(oil));
      party.welcome(recruit);
      narrator.say('caught', `${recruit.name} falls in behind the lantern.`);
      return this.descent.afterJoining(recruit.kind);
    };
    const leave = (): PhaseName => {
      narrator.say(
        'left',
        `${recruit.name} will wait here${noBait ? ` until you have ${food} food` : ', just in case'}.`,
      );
      return 'explore';
    };

    const stopped = party.relicsStoppedByOneMore().map((name) => `stops the ${name}`);
    const detail = [
      price,
      ...this.supperWarning(recruit, food),
      ...(kin > 0 ? [`makes ${kin + 1}`] : []),
      ...stopped,
    ].join('; ');
    const refusal = noBait ?? (isFull ? 'the party is full' : undefined);
    const warning = !refusal && catchWarning(kin, explorer.oil, oil);
    return [
      offer({ id: 'catch', label: 'Catch', hotkey: 'c', detail }, refusal, take),
      {
        choice: { id: 'leave', label: 'Leave', hotkey: 'l', ...(warning && { detail: warning }) },
        take: leave,
      },
      ...(isFull && !noBait ? party.members : []).map((monster, index) => ({
        choice: {
          id: `swap:${index + 1}`,
          label: `Swap for ${monster.name}`,
          detail: [price, ...this.supperWarning(recruit, food, monster), monster.form.name].join('; '),
        },
        take: () => take(monster),
      })),
    ];
  }

  /** Says so if the catch would leave less food than the party's next supper takes. */
  private supperWarning(recruit: Recruit, price: number, released?: Companion): string[] {
    const { rulebook, explorer, party, floor } = this.descent;
    const isPossible = price <= explorer.food && (released !== undefined || party.hasRoomFor(recruit.kind));
    if (!isPossible || rulebook.isLastFloor(floor.number)) return [];
    const after = new Party(rulebook, party.save());
    if (released) after.remove([after.member(party.members.indexOf(released))]);
    after.welcome(recruit);
    if (party.isOneShort(recruit.kind)) after.evolve(recruit.kind, 2);
    const short = after.appetite - (explorer.food - price);
    return short > 0 ? [`leaves supper ${short} food SHORT`] : [];
  }
}
