import { Boss } from '../../../../entities/boss.js';
import type { Hook } from '../content/hooks.js';
import type { BossRow, EffectRows, GuardianRow } from '../content/shape.js';
import type { BattleState, FoeState, KnownFoe, Next } from '../schema.js';
import { breedOf, type Foe, type FoeBreed, type FoeVisit, type Victory } from './foe.js';
import { FoeMoves } from './foe-moves.js';
import type { BattleLog } from './narrator.js';
import type { DeepDungeonRulebook } from './rulebook.js';
import { type Statuses, statusesOf } from './statuses.js';

/** A foe that never leaves the way on, and may rise again when it is beaten. */
abstract class Gatekeeper<Row extends BossRow | GuardianRow> extends Boss<Hook, FoeBreed> implements Foe {
  readonly moves: FoeMoves;
  readonly staysOnMap = true;
  statuses: Statuses;
  /** How many times it has risen again. */
  private stage: number;
  private hasJustRisen = false;

  constructor(
    rulebook: DeepDungeonRulebook,
    protected readonly row: Row,
    handicaps: EffectRows,
    private readonly saved: FoeState,
    battle?: BattleState,
  ) {
    const { id, moves, risings, effects } = row;
    const breed = { ...breedOf(row, [...effects, ...handicaps]), id, moves, lives: 1 + risings.length };
    super(breed, { x: saved.x, y: saved.y }, battle?.health);
    this.stage = battle?.stage ?? 0;
    this.statuses = statusesOf(battle);
    this.moves = new FoeMoves(rulebook, this, battle);
  }

  get livesLeft(): number {
    return this.breed.lives - this.stage;
  }

  get portrait(): readonly string[] | undefined {
    return this.rising?.portrait ?? this.row.portrait;
  }

  meet(visit: FoeVisit): Next {
    return visit.startBattle(this, this.row.greeting, false);
  }

  /** Once it has risen, it starts afresh with other moves. */
  endTurn(log?: BattleLog): void {
    this.moves.turn++;
    if (!this.hasJustRisen || !this.rising) return;
    this.hasJustRisen = false;
    this.statuses = statusesOf();
    this.moves.begin(this.rising.moves);
    log?.narrator.say('risen', this.rising.text);
  }

  abstract concede(victory: Victory): Next;

  shown(): KnownFoe {
    return { ...this.position, breed: this.breed.id, mood: 'idle', heading: null };
  }

  save(): FoeState {
    return this.saved;
  }

  protected override onDefeated(): void {
    if (this.livesLeft === 1) return;
    this.stage++;
    this.hasJustRisen = true;
    this.heal();
  }

  private get rising(): BossRow['risings'][number] | undefined {
    return this.row.risings[this.stage - 1];
  }
}

/** It keeps the last door, so its defeat lets the party out. */
export class DeepDungeonBoss extends Gatekeeper<BossRow> {
  constructor(rulebook: DeepDungeonRulebook, saved: FoeState, battle?: BattleState) {
    super(rulebook, rulebook.boss(saved.breed), rulebook.handicapsOn('onBoss'), saved, battle);
  }

  override concede(victory: Victory): Next {
    return victory.escape(this.row.leaving);
  }
}

/** It stands on a stair. Its defeat clears the way down, and earns a reward. */
export class StairGuardian extends Gatekeeper<GuardianRow> {
  constructor(rulebook: DeepDungeonRulebook, saved: FoeState, battle?: BattleState) {
    super(rulebook, rulebook.guardian(saved.breed), rulebook.handicapsOn('onGuardians'), saved, battle);
  }

  override concede(victory: Victory): Next {
    return victory.takeReward(this.row.beaten, this.row.reward);
  }
}
