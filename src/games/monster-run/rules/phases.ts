import type { Choice } from '../../../engine/frame.js';
import type { Action, Phase } from '../../../engine/phase.js';
import { counted } from '../../../engine/words.js';
import type { Item } from '../../../entities/item.js';
import type { Hook } from '../content/types.js';
import type { PhaseName } from '../schema.js';
import { bonusOf, tileBehind } from './hero.js';
import type { Decision, StateMachine } from './machine.js';
import type { Race } from './race.js';

type RaceChoice = Choice & { readonly id: Decision };

/** A state that waits for the player. Each choice is a trigger, and the table says where it leads. */
abstract class RacePhase implements Phase<PhaseName> {
  protected abstract readonly name: PhaseName;

  constructor(
    protected readonly race: Race,
    private readonly machine: StateMachine,
  ) {}

  abstract actions(): Action<PhaseName>[];

  protected trigger(choice: RaceChoice, deed?: () => void): Action<PhaseName> {
    const take = () => {
      deed?.();
      return this.machine.decide(this.name, choice.id);
    };
    return { choice, take };
  }
}

export class IdlePhase extends RacePhase {
  protected readonly name = 'idle';

  actions(): Action<PhaseName>[] {
    return [this.trigger({ id: 'roll', label: 'Roll', hotkey: 'r' })];
  }
}

export class TreatPhase extends RacePhase {
  protected readonly name = 'treat';

  actions(): Action<PhaseName>[] {
    const { race } = this;
    const carried = race.runner.treat;
    const ifTaken = carried ? `replaces your ${carried.name}` : `+${bonusOf(race.treatHere)} in a fight`;
    const ifIgnored = carried ? `keep your ${carried.name}` : 'carry nothing';
    return [
      this.trigger({ id: 'take', label: 'Take it', hotkey: 't', detail: ifTaken }, () => race.takeTreat()),
      this.trigger({ id: 'ignore', label: 'Ignore it', hotkey: 'i', detail: ifIgnored }, () =>
        race.ignoreTreat(),
      ),
    ];
  }
}

const BOOST = { id: 'boost', label: 'Roll with your treat', hotkey: 'b' } as const;
const FIGHT = { id: 'fight', label: 'Roll', hotkey: 'f' } as const;

export class MonsterPhase extends RacePhase {
  protected readonly name = 'monster';

  actions(): Action<PhaseName>[] {
    const { race } = this;
    const { tile, treat } = race.runner;
    const boost = treat ? this.withOdds(BOOST, treat) : { ...BOOST, unavailable: 'You carry no treat.' };
    const detail = `back ${counted(tile - tileBehind(tile, race.rulebook.content.runBack), 'tile')}`;
    return [
      this.trigger(boost, () => race.useTreat()),
      this.trigger(this.withOdds(FIGHT)),
      // Not `r`, so that one roll too many never flees a fight.
      this.trigger({ id: 'run', label: 'Run away', hotkey: 'x', detail }, () => race.flee()),
    ];
  }

  private withOdds({ id, label, hotkey }: RaceChoice, boost?: Item<Hook>): RaceChoice {
    const { rulebook, monsterHere } = this.race;
    const { fights, chanceToWin: chance } = rulebook.oddsAgainst(monsterHere.breed, boost);
    const lowest = fights.find(({ won }) => won);
    const detail = chance === 1 ? 'any die wins' : lowest ? `needs ${lowest.die}+` : 'no die wins';
    return { id, label, hotkey, detail, chance };
  }
}
