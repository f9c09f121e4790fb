import type { Luck } from '../../engine/dice.js';
import type { Choice, ScorePart } from '../../engine/frame.js';
import { totalOf } from '../../engine/frame.js';
import type { SavedGame } from '../../engine/game.js';
import { type Ending, TurnBasedGame } from '../../engine/game.js';
import { DIRECTIONS, type Direction, sightDistance, step } from '../../engine/grid.js';
import { phaseOf, type Step } from '../steps.js';
import { fightOut } from './battle.js';
import * as choices from './choices.js';
import { FRIENDLY_KINDS, isFriendly, PLAYER, ROOM } from './content.js';
import { Catcher, type Combatant, type Denizen, statsOf } from './creatures.js';
import * as events from './events.js';
import { CATCH_DIE, catches, isEnoughToEvolve, tallyOf } from './formulas.js';
import type {
  DungeonEvent,
  DungeonFrame,
  DungeonPhase,
  DungeonView,
  EvolvedMonster,
  FriendlyMonster,
} from './frame.js';
import { type Census, Room } from './room.js';
import { scoreParts } from './score.js';
import type { DungeonState } from './state.js';

export class DungeonGame extends TurnBasedGame<DungeonFrame> {
  private readonly any = phaseOf(
    () => this.actions(),
    () => (this.result() ? 'over' : this.phaseName()),
  );
  protected readonly phases = { explore: this.any, friendly: this.any, battle: this.any };
  private readonly room: Room;
  private readonly player: Catcher;
  /** The monster that the player faces, which decides the phase. */
  private foe: Denizen | undefined;
  /** Changes only when the foe does, and is too dear to count again at every step. */
  private census: Census;
  private isStranded: boolean;

  constructor(progress: SavedGame<DungeonState, DungeonEvent>, phase: DungeonFrame['phase'], luck?: Luck) {
    super(progress, phase, luck);
    const { state } = progress;
    this.room = new Room(state.room);
    this.player = new Catcher(progress.settings.name, state.player);
    this.foe = state.isFacingMonster ? this.room.monsterAt(this.player.position) : undefined;
    this.census = this.room.census(this.foe);
    this.isStranded = !this.hasHope();
  }

  protected override ending(): Ending {
    return this.result() as Ending;
  }

  get startingPhase() {
    return this.result() ? 'over' : this.phaseName();
  }

  private result(): Ending | undefined {
    const end = (status: Ending['status'], cause: string) => ({ status, cause, scoreParts: this.score() });
    if (this.room.skeletor.isDefeated) return end('won', 'escaped');
    if (this.player.isDefeated) return end('lost', 'beaten by an Octopod');
    if (this.player.champion?.isDefeated) return end('lost', 'beaten by Skeletor');
    return this.isStranded ? end('lost', 'too few monsters left to evolve') : undefined;
  }

  private phaseName(): DungeonPhase {
    if (!this.foe) return 'explore';
    return isFriendly(this.foe.breed) ? 'friendly' : 'battle';
  }

  private actions(): Step[] {
    const { foe, player } = this;
    if (!foe) return DIRECTIONS.map((way) => ({ choice: this.stepChoice(way), take: () => this.walk(way) }));
    const monster = statsOf(foe);
    if (!isFriendly(monster)) return [this.fightAction(foe)];
    const held = tallyOf(monster.kind, player.collection);
    return [
      { choice: choices.catchChoice(monster, held, this.evolved), take: () => this.tryToCatch(foe, monster) },
      { choice: choices.leaveChoice(), take: () => this.leave(monster) },
    ];
  }

  protected override view(reveal: boolean): DungeonView {
    const { room, player, foe } = this;
    const { x, y } = player.position;
    const { waiting, unmet } = this.census;
    return {
      score: totalOf(this.score()),
      map: room.map(player, reveal),
      exitRow: reveal || room.skeletor.isKnown ? room.skeletor.position.y : null,
      player: { x, y, skill: PLAYER.skill, health: player.health },
      nearby: room.countAround(player.position),
      collection: player.collection,
      evolved: this.evolved,
      foe: foe ? statsOf(foe) : null,
      waiting,
      unmet,
    };
  }

  protected override save(): DungeonState {
    return { room: this.room.save(), player: this.player.save(), isFacingMonster: this.foe !== undefined };
  }

  private get evolved(): EvolvedMonster | null {
    return this.player.champion?.stats ?? null;
  }

  private score(): ScorePart[] {
    return scoreParts(this.player, this.room, this.turnsTaken);
  }

  /** Skeletor is always known by now if he is a step away, since the warning reaches that far. */
  private stepChoice(direction: Direction): Choice {
    const target = step(this.player.position, direction);
    if (!ROOM.contains(target)) return choices.stepIntoWall(direction);
    if (this.room.skeletor.isAt(target)) return choices.stepOntoSkeletor(direction, this.evolved);
    return choices.plainStep(direction);
  }

  private walk(direction: Direction): void {
    const { room, player } = this;
    player.moveTo(step(player.position, direction));
    this.turn.emit(events.moved(direction, room.visit(player.position)));
    if (sightDistance(player.position, room.skeletor.position) === 1) {
      this.turn.emit(events.warning(!room.skeletor.isKnown));
      room.skeletor.discover();
    }
    const monster = room.monsterAt(player.position);
    if (monster) this.meet(monster);
  }

  private meet(monster: Denizen): void {
    this.turn.emit(events.met(monster));
    monster.discover();
    if (monster.title === monster.name && !this.player.champion) {
      this.player.moveTo(this.room.start);
      this.turn.emit(events.thrownBack());
    } else {
      this.face(monster);
    }
  }

  private leave(monster: FriendlyMonster): void {
    this.face(undefined);
    this.turn.emit(events.left(monster));
  }

  private tryToCatch(foe: Denizen, monster: FriendlyMonster): void {
    const die = this.turn.luck.roll(CATCH_DIE);
    this.turn.emit(events.rolled(die, monster));
    this.dismiss(foe);
    if (catches(die, monster)) this.keep(monster);
    else this.turn.emit(events.fled(monster));
    this.isStranded = !this.hasHope();
    if (this.isStranded) this.turn.emit(events.stranded());
  }

  private keep(monster: FriendlyMonster): void {
    const { champion: earlier, collection } = this.player;
    this.turn.emit(events.caught(monster, tallyOf(monster.kind, collection).count + 1));
    const evolved = this.player.keep(monster);
    if (evolved) this.turn.emit(events.evolved(evolved, earlier));
  }

  private fightAction(foe: Denizen): Step {
    const { player } = this;
    const champion = foe.title === foe.name ? player.champion : undefined;
    const ours = champion?.stats ?? { ...PLAYER, health: player.health };
    const choice = choices.fightChoice(ours, { ...foe.breed, health: foe.health });
    return { choice, take: () => this.fight(champion ?? player, foe) };
  }

  private fight(fighter: Combatant, foe: Denizen): void {
    for (const round of fightOut(fighter, foe, this.turn.luck))
      this.turn.emit(events.round(round, fighter, foe));
    this.turn.emit(events.battleEnded(fighter, foe));
    if (!foe.isDefeated) return;
    this.dismiss(foe);
    if (foe.title === foe.name) this.turn.emit(events.escaped(this.player.name));
  }

  private face(foe: Denizen | undefined): void {
    this.foe = foe;
    this.census = this.room.census(foe);
  }

  private dismiss(foe: Denizen): void {
    this.room.remove(foe);
    this.face(undefined);
  }

  /** This gives nothing away: the player knows how many of each kind there were, and how many are gone. */
  private hasHope(): boolean {
    const { champion, collection } = this.player;
    return (
      champion !== undefined ||
      FRIENDLY_KINDS.some((kind) =>
        isEnoughToEvolve(tallyOf(kind, collection).count + this.room.countOf(kind)),
      )
    );
  }
}
