import type { Luck } from '../../../../engine/dice.js';
import { type Ending, type Phases, type SavedGame, TurnBasedGame } from '../../../../engine/game.js';
import type { Rng } from '../../../../engine/rng.js';
import type { Settings } from '../../../../engine/settings.js';
import { finishOf, startingView } from '../../shared/rules/board.js';
import { started } from '../../shared/rules/events.js';
import type { RaceRulebook } from '../../shared/rules/rulebook.js';
import { StateMachine, type Transition, TreatPhase } from '../../shared/rules/state-machine.js';
import type { DeepContent, Night } from '../content.js';
import type { DeepPhaseName, DeepRaceEvent, DeepRaceFrame, DeepRaceState, DeepRaceView } from '../schema.js';
import { DeepMonsterPhase, MovePhase } from './phases.js';
import { DeepRace, roundsFor } from './race.js';

type PassingState = 'moving' | 'fighting' | 'riding' | 'retreating' | 'ending-round';

/** The whole flow of the deep game. A round opens with a choice of die, and ends with a check for the dawn. */
export const DEEP_TRANSITIONS: readonly Transition<DeepPhaseName | PassingState>[] = [
  { from: 'move', on: 'low', to: 'moving' },
  { from: 'move', on: 'high', to: 'moving' },
  { from: 'moving', on: 'on-empty', to: 'ending-round' },
  { from: 'moving', on: 'on-treat', to: 'treat' },
  { from: 'moving', on: 'on-monster', to: 'monster' },
  { from: 'moving', on: 'on-finish', to: 'over' },
  { from: 'treat', on: 'take', to: 'ending-round' },
  { from: 'treat', on: 'ignore', to: 'ending-round' },
  { from: 'monster', on: 'boost', to: 'fighting' },
  { from: 'monster', on: 'fight', to: 'fighting' },
  { from: 'monster', on: 'run', to: 'retreating' },
  { from: 'fighting', on: 'win', to: 'ending-round' },
  { from: 'fighting', on: 'lose', to: 'retreating' },
  { from: 'fighting', on: 'win-ride', to: 'riding' },
  { from: 'riding', on: 'stop', to: 'ending-round' },
  { from: 'riding', on: 'on-finish', to: 'over' },
  { from: 'retreating', on: 'stop', to: 'ending-round' },
  { from: 'ending-round', on: 'still-dark', to: 'move' },
  { from: 'ending-round', on: 'dawn', to: 'over' },
];

export function setUp(
  content: DeepContent,
  { options }: Settings,
  world: Rng,
): { state: DeepRaceState; events: DeepRaceEvent[] } {
  const view = startingView(content, options, world);
  const roundsLeft = roundsFor(content.night, view.board);
  return {
    state: { ...view, dice: null, fightDie: null, roundsLeft, phase: 'move' },
    events: [started(content, finishOf(view.board))],
  };
}

export class DeepMonsterRun extends TurnBasedGame<DeepRaceFrame> {
  protected readonly phases: Phases<DeepPhaseName>;
  private readonly race: DeepRace;

  constructor(
    rulebook: RaceRulebook,
    night: Night,
    saved: SavedGame<DeepRaceState, DeepRaceEvent>,
    luck?: Luck,
  ) {
    super(saved, saved.state.phase, luck);
    const race = new DeepRace(rulebook, night, this.turn, saved.settings.name, saved.state);
    const machine = new StateMachine<DeepPhaseName, PassingState>(DEEP_TRANSITIONS, {
      moving: () => race.move(),
      fighting: () => race.fight(),
      riding: () => race.ride(),
      retreating: () => race.retreat(),
      'ending-round': () => race.endRound(),
    });
    this.race = race;
    this.phases = {
      move: new MovePhase(race, machine),
      treat: new TreatPhase(race, machine),
      monster: new DeepMonsterPhase(race, machine),
    };
    // A new game's first dice come from the same luck as the rest.
    if (this.phase === 'move' && !race.dealt) race.deal();
  }

  protected override view(): DeepRaceView {
    const { race } = this;
    const fightDie = this.phase === 'monster' ? race.fightDie : null;
    return { ...race.view(), dice: race.dealt, fightDie, roundsLeft: race.roundsLeft };
  }

  protected override ending(): Ending {
    const { race } = this;
    const { score } = race.view();
    if (!race.isHome) {
      return {
        status: 'lost',
        cause: 'caught by the dawn',
        scoreParts: [{ label: 'Nothing brought home', points: score }],
      };
    }
    const { homePoints } = race.night;
    const scoreParts = [
      { label: 'Points from fights', points: score - homePoints },
      { label: 'Home by dawn', points: homePoints },
    ];
    return { status: 'won', cause: 'home by dawn', scoreParts };
  }

  protected override save(): DeepRaceState {
    return { ...this.view(), phase: this.phase };
  }
}
