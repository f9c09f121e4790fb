import { D6, type Luck } from '../../../engine/dice.js';
import type { Choice } from '../../../engine/frame.js';
import { type Ending, type Phases, type SavedGame, TurnBasedGame } from '../../../engine/game.js';
import type { Action } from '../../../engine/phase.js';
import type { Rng } from '../../../engine/rng.js';
import type { Settings } from '../../../engine/settings.js';
import type { Content } from '../shared/content/shape.js';
import { finishOf, startingView } from '../shared/rules/board.js';
import type { Landing, Treat } from '../shared/rules/entities.js';
import * as events from '../shared/rules/events.js';
import { Race } from '../shared/rules/race.js';
import type { FightOdds, RaceRulebook } from '../shared/rules/rulebook.js';
import {
  MonsterPhase,
  RacePhase,
  StateMachine,
  type Transition,
  TreatPhase,
} from '../shared/rules/state-machine.js';
import type { RaceEvent, RaceView } from '../shared/schema.js';
import type { PhaseName, RaceFrame, RaceState } from './schema.js';

type PassingState = 'moving' | 'fighting' | 'retreating';

/** The whole flow of the classic game. */
export const TRANSITIONS: readonly Transition<PhaseName | PassingState>[] = [
  { from: 'idle', on: 'roll', to: 'moving' },
  { from: 'moving', on: 'on-empty', to: 'idle' },
  { from: 'moving', on: 'on-treat', to: 'treat' },
  { from: 'moving', on: 'on-monster', to: 'monster' },
  { from: 'moving', on: 'on-finish', to: 'over' },
  { from: 'treat', on: 'take', to: 'idle' },
  { from: 'treat', on: 'ignore', to: 'idle' },
  { from: 'monster', on: 'boost', to: 'fighting' },
  { from: 'monster', on: 'fight', to: 'fighting' },
  { from: 'monster', on: 'run', to: 'retreating' },
  { from: 'fighting', on: 'win', to: 'idle' },
  { from: 'fighting', on: 'lose', to: 'retreating' },
  { from: 'retreating', on: 'stop', to: 'idle' },
];

export function setUp(
  content: Content,
  { options }: Settings,
  world: Rng,
): { state: RaceState; events: RaceEvent[] } {
  const view = startingView(content, options, world);
  return { state: { ...view, phase: 'idle' }, events: [events.started(content, finishOf(view.board))] };
}

export class MonsterRun extends TurnBasedGame<RaceFrame> {
  protected readonly phases: Phases<PhaseName>;
  private readonly race: ClassicRace;

  constructor(rulebook: RaceRulebook, saved: SavedGame<RaceState, RaceEvent>, luck?: Luck) {
    super(saved, saved.state.phase, luck);
    const race = new ClassicRace(rulebook, this.turn, saved.settings.name, saved.state);
    const machine = new StateMachine<PhaseName, PassingState>(TRANSITIONS, {
      moving: () => race.move(),
      fighting: () => race.fight(),
      retreating: () => race.retreat(),
    });
    this.race = race;
    this.phases = {
      idle: new IdlePhase(race, machine),
      treat: new TreatPhase(race, machine),
      monster: new ClassicMonsterPhase(race, machine),
    };
  }

  protected override view(): RaceView {
    return this.race.view();
  }

  protected override ending(): Ending {
    const scoreParts = [{ label: 'Points from fights', points: this.view().score }];
    return { status: 'won', cause: 'reached the finish', scoreParts };
  }

  protected override save(): RaceState {
    return { ...this.view(), phase: this.phase };
  }
}

/** Each move and each fight rolls a die of its own. */
class ClassicRace extends Race {
  override move(): Landing {
    const die = this.turn.luck.roll(D6, 'the move');
    this.turn.emit(events.rolled(die));
    return this.walk(die);
  }

  override fight(): 'win' | 'lose' {
    const fight = this.attackMonster(this.turn.luck);
    this.turn.emit(events.rolled(fight.die));
    return this.scoreFight(fight);
  }
}

class IdlePhase extends RacePhase<PhaseName> {
  protected readonly name = 'idle';

  actions(): Action<PhaseName>[] {
    return [this.action({ id: 'roll', label: 'Roll', hotkey: 'r' })];
  }
}

/** The fight's die is yet to be rolled, so each way to fight gives its odds. */
class ClassicMonsterPhase extends MonsterPhase<PhaseName, ClassicRace> {
  protected readonly verb = 'Roll';

  protected override forecast(boost?: Treat): Pick<Choice, 'detail' | 'chance'> {
    const { rulebook, monsterHere } = this.race;
    const odds = rulebook.oddsAgainst(monsterHere.breed, boost);
    return { detail: `to win; ${dieNeeded(odds)}`, chance: odds.chanceToWin };
  }
}

function dieNeeded({ fights, chanceToWin }: FightOdds): string {
  if (chanceToWin === 1) return 'any die will do';
  const lowest = fights.find(({ won }) => won);
  return lowest ? `needs ${lowest.die}+` : 'no die will do';
}
