import type { Luck } from '../../../../engine/dice.js';
import { type Ending, type Phases, type SavedGame, TurnBasedGame } from '../../../../engine/game.js';
import type { DungeonEvent, DungeonFrame, DungeonState, DungeonView, PhaseName } from '../schema.js';
import { Events } from './events.js';
import { Expedition } from './expedition.js';
import { DungeonBattlePhase, DungeonExplorePhase, DungeonFriendlyPhase } from './phases.js';
import type { DungeonRulebook } from './rulebook.js';

export class Dungeon extends TurnBasedGame<DungeonFrame> {
  protected readonly phases: Phases<PhaseName>;
  private readonly expedition: Expedition;

  constructor(rulebook: DungeonRulebook, saved: SavedGame<DungeonState, DungeonEvent>, luck?: Luck) {
    const expedition = new Expedition(rulebook, saved.settings.name, saved.state);
    super(saved, expedition.phase, luck);
    const { player, room } = expedition;
    const visit = { player, start: room.start, events: new Events(rulebook), emit: this.turn.emit };
    this.expedition = expedition;
    this.phases = {
      explore: new DungeonExplorePhase(expedition, visit, this.turn.luck),
      friendly: new DungeonFriendlyPhase(expedition, visit, this.turn.luck),
      battle: new DungeonBattlePhase(expedition, visit, this.turn.luck),
    };
  }

  protected override view(reveal: boolean): DungeonView {
    return this.expedition.view(this.turnsTaken, reveal);
  }

  protected override ending(): Ending {
    return this.expedition.ending(this.turnsTaken);
  }

  protected override save(): DungeonState {
    return this.expedition.save();
  }
}
