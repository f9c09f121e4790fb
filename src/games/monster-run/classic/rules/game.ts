import type { Luck } from '../../../../engine/dice.js';
import { type Ending, type Phases, type SavedGame, TurnBasedGame } from '../../../../engine/game.js';
import type { PhaseName, RaceEvent, RaceFrame, RaceState, RaceView } from '../schema.js';
import { type PassingState, StateMachine, TRANSITIONS } from './machine.js';
import { IdlePhase, MonsterPhase, TreatPhase } from './phases.js';
import { Race } from './race.js';
import type { Rulebook } from './rulebook.js';

const MACHINE = new StateMachine<Race, PhaseName, PassingState>(TRANSITIONS, {
  moving: (race) => race.rollAndWalk(),
  fighting: (race) => race.rollAndFight(),
  retreating: (race) => race.retreat(),
});

export class MonsterRun extends TurnBasedGame<RaceFrame> {
  protected readonly phases: Phases<PhaseName>;
  private readonly race: Race;

  constructor(rulebook: Rulebook, saved: SavedGame<RaceState, RaceEvent>, luck?: Luck) {
    super(saved, saved.state.phase, luck);
    const race = new Race(rulebook, this.turn, saved.settings.name, saved.state);
    this.race = race;
    this.phases = {
      idle: new IdlePhase(race, MACHINE),
      treat: new TreatPhase(race, MACHINE),
      monster: new MonsterPhase(race, MACHINE),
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
