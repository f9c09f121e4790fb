import type { Choice } from '../../../../engine/frame.js';
import { remembering } from '../../../../engine/memo.js';
import type { Action, Phase } from '../../../../engine/phase.js';
import { counted } from '../../../../engine/words.js';
import type { Item } from '../../../../entities/item.js';
import type { Hook } from '../content/types.js';
import type { PhaseName } from '../schema.js';
import { bonusOf } from './hero.js';
import type { StateMachine } from './machine.js';
import { tileBehind } from './path.js';
import type { Race } from './race.js';
import type { Odds } from './rulebook.js';

/** A state that waits for the player. Each choice is a trigger, and the table says where it leads. */
export abstract class RacePhase<P extends string, R extends Race = Race> implements Phase<P> {
  protected abstract readonly name: string;

  constructor(
    protected readonly race: R,
    private readonly machine: Pick<StateMachine<R, P>, 'decide'>,
  ) {}

  abstract actions(): Action<P>[];

  /** An action that does its `deed`, and then follows the arrow that has the choice's id. */
  protected trigger(choice: Choice, deed?: () => void): Action<P> {
    const take = () => {
      deed?.();
      return this.machine.decide(this.race, this.name, choice.id);
    };
    return { choice, take };
  }
}

export class IdlePhase extends RacePhase<PhaseName> {
  protected readonly name = 'idle';
  private readonly menu = [this.trigger({ id: 'roll', label: 'Roll', hotkey: 'r' })];

  actions(): Action<PhaseName>[] {
    return this.menu;
  }
}

/** This phase and the next serve the deep rules too, so `P` names the phases of either. */
export class TreatPhase<P extends string, R extends Race = Race> extends RacePhase<P, R> {
  protected readonly name = 'treat';

  actions(): Action<P>[] {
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

/** The two ways to fight, where the menu calls fighting `verb`. */
export function waysTo(verb: string) {
  return {
    boost: { id: 'boost', label: `${verb} with your treat`, hotkey: 'b' },
    fight: { id: 'fight', label: verb, hotkey: 'f' },
  };
}

const ROLLING = waysTo('Roll');

const dieNeeded = remembering(({ fights, chanceToWin }: Odds) => {
  const lowest = fights.find(({ won }) => won);
  return `to win; ${chanceToWin === 1 ? 'any die will do' : lowest ? `needs ${lowest.die}+` : 'no die will do'}`;
});

export class MonsterPhase<P extends string, R extends Race = Race> extends RacePhase<P, R> {
  protected readonly name = 'monster';
  protected readonly ways = ROLLING;

  actions(): Action<P>[] {
    const { race } = this;
    const { treat } = race.runner;
    const { boost, fight } = this.ways;
    return [
      this.trigger(
        treat
          ? this.withOdds(boost, treat)
          : { id: boost.id, label: boost.label, hotkey: boost.hotkey, unavailable: 'You carry no treat.' },
        () => race.useTreat(),
      ),
      this.trigger(this.withOdds(fight)),
      // Not `r`, so that one roll too many never flees a fight.
      this.trigger({ id: 'run', label: 'Run away', hotkey: 'x', detail: this.costOfRunning() }, () =>
        race.flee(),
      ),
    ];
  }

  protected withOdds({ id, label, hotkey }: Choice, boost?: Item<Hook>): Choice {
    const { rulebook, monsterHere } = this.race;
    const odds = rulebook.oddsAgainst(monsterHere.breed, boost);
    return { id, label, hotkey, detail: dieNeeded(odds), chance: odds.chanceToWin };
  }

  protected costOfRunning(): string {
    const { runner, rulebook } = this.race;
    return `back ${counted(runner.tile - tileBehind(runner.tile, rulebook.content.runBack), 'tile')}`;
  }
}
