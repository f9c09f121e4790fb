import type { Luck } from '../../../../engine/dice.js';
import { type Ending, type Phases, type SavedGame, TurnBasedGame } from '../../../../engine/game.js';
import { StateMachine } from '../../classic/rules/machine.js';
import { TreatPhase } from '../../classic/rules/phases.js';
import type { DeepPhaseName, DeepRaceEvent, DeepRaceFrame, DeepRaceState, DeepRaceView } from '../schema.js';
import { DEEP_TRANSITIONS, type DeepPassingState } from './machine.js';
import { CertainFightPhase, MovePhase } from './phases.js';
import { NightRace } from './race.js';
import type { NightRulebook } from './rulebook.js';

const MACHINE = new StateMachine<NightRace, DeepPhaseName, DeepPassingState>(DEEP_TRANSITIONS, {
  moving: (race) => race.walkByChosenDie(),
  fighting: (race) => race.fightWithOtherDie(),
  retreating: (race) => race.retreat(),
  waning: (race) => race.endRound(),
});

export class DeepMonsterRun extends TurnBasedGame<DeepRaceFrame> {
  protected readonly phases: Phases<DeepPhaseName>;
  private readonly race: NightRace;

  constructor(rulebook: NightRulebook, saved: SavedGame<DeepRaceState, DeepRaceEvent>, luck?: Luck) {
    super(saved, saved.state.phase, luck);
    const race = new NightRace(rulebook, this.turn, saved.settings.name, saved.state);
    this.race = race;
    this.phases = {
      move: new MovePhase(race, MACHINE),
      treat: new TreatPhase(race, MACHINE),
      monster: new CertainFightPhase(race, MACHINE),
    };
    // A new game's first dice come from the same luck as the rest.
    if (this.phase === 'move' && !race.dealt) race.deal();
  }

  protected override view(): DeepRaceView {
    const { dealt: dice, fightDie, roundsLeft } = this.race;
    return { ...this.race.view(), dice, fightDie: this.phase === 'monster' ? fightDie : null, roundsLeft };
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
    const { homePoints } = race.rulebook.night;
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
