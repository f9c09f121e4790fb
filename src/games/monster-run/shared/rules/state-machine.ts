import type { Choice } from '../../../../engine/frame.js';
import type { Action, Phase } from '../../../../engine/phase.js';
import { counted } from '../../../../engine/words.js';
import { tileBehind } from './board.js';
import { bonusOf, type Treat } from './entities.js';
import type { Race } from './race.js';

/** One arrow of the state machine. A trigger that the player pulls is the id of a choice. */
export interface Transition<State extends string> {
  readonly from: State;
  readonly on: string;
  readonly to: State | 'over';
}

/**
 * Moves a game along the arrows of a table. A `Waiting` state is a phase, which waits for the player. Any other
 * needs no decision: it does its work and gives a trigger within the same turn, so it is never shown or saved.
 */
export class StateMachine<Waiting extends string, Passing extends string = string> {
  constructor(
    private readonly transitions: readonly Transition<Waiting | Passing>[],
    private readonly work: Readonly<Record<Passing, () => string>>,
  ) {}

  /** Follows the arrow for `trigger`, and runs on through the passing states until the player is needed again. */
  fire(from: string, trigger: string): Waiting | 'over' {
    const next = this.follow(from, trigger);
    return this.isPassing(next) ? this.fire(next, this.work[next]()) : next;
  }

  private follow(from: string, trigger: string): Waiting | Passing | 'over' {
    for (const row of this.transitions) if (row.from === from && row.on === trigger) return row.to;
    throw new RangeError(`Nothing leads from ${from} on ${trigger}.`);
  }

  private isPassing(state: string): state is Passing {
    return state in this.work;
  }
}

/** A state that waits for the player. Each choice is a trigger, and the table says where it leads. */
export abstract class RacePhase<P extends string, R extends Race = Race> implements Phase<P> {
  protected abstract readonly name: string;

  constructor(
    protected readonly race: R,
    private readonly machine: Pick<StateMachine<P>, 'fire'>,
  ) {}

  abstract actions(): Action<P>[];

  /** An action that does its `work`, and then follows the arrow that has the choice's id. */
  protected action(choice: Choice, work?: () => void): Action<P> {
    const take = () => {
      work?.();
      return this.machine.fire(this.name, choice.id);
    };
    return { choice, take };
  }
}

export class TreatPhase<P extends string> extends RacePhase<P> {
  protected readonly name = 'treat';

  actions(): Action<P>[] {
    const { race } = this;
    const carried = race.runner.treat;
    const ifTaken = carried ? `replaces your ${carried.name}` : `+${bonusOf(race.treatHere)} in a fight`;
    const ifIgnored = carried ? `keep your ${carried.name}` : 'carry nothing';
    return [
      this.action({ id: 'take', label: 'Take it', hotkey: 't', detail: ifTaken }, () => race.takeTreat()),
      this.action({ id: 'ignore', label: 'Ignore it', hotkey: 'i', detail: ifIgnored }, () =>
        race.ignoreTreat(),
      ),
    ];
  }
}

export abstract class MonsterPhase<P extends string, R extends Race> extends RacePhase<P, R> {
  protected readonly name = 'monster';
  /** What the menu calls fighting. */
  protected abstract readonly verb: string;

  actions(): Action<P>[] {
    const { race, verb } = this;
    const { treat } = race.runner;
    const withTreat = treat ? this.forecast(treat) : { unavailable: 'You carry no treat.' };
    return [
      this.action({ id: 'boost', label: `${verb} with your treat`, hotkey: 'b', ...withTreat }, () =>
        race.useTreat(),
      ),
      this.action({ id: 'fight', label: verb, hotkey: 'f', ...this.forecast() }),
      // Not `r`, so that one roll too many never flees a fight.
      this.action({ id: 'run', label: 'Run away', hotkey: 'x', detail: this.costOfRunning() }, () =>
        race.flee(),
      ),
    ];
  }

  /** What the menu says would come of a fight. */
  protected abstract forecast(boost?: Treat): Pick<Choice, 'detail' | 'chance'>;

  protected costOfRunning(): string {
    const { runner, rulebook } = this.race;
    const tiles = runner.tile - tileBehind(runner.tile, rulebook.content.runBack);
    return tiles > 0 ? `back ${counted(tiles, 'tile')}` : 'stay on this tile';
  }
}
