import { type Luck, pickFrom } from '../../../../../engine/dice.js';
import { Memo, remembering } from '../../../../../engine/memo.js';
import { tryOut, type Undoable } from '../../../../../engine/undo.js';
import type { Effects } from '../../../../../entities/effect.js';
import type { Monster } from '../../../../../entities/monster.js';
import type { FoeBreed } from '../../../shared/rules/roles.js';
import type { Catalogue } from '../../../shared/rules/rulebook.js';
import { idsOf } from '../../../shared/rules/wares.js';
import { damageCapOf, HOOKS, type Hook, openingOf } from '../../content/hooks.js';
import type { DeepFoeRecord } from '../../schema.js';
import type { DeepFoeKind, DeepMove, FoeStage } from '../rulebook.js';

/** How a foe's move came out, which may settle its next. */
export type MoveOutcome = 'played' | 'guarded' | 'stopped';

/** What a foe's traits, quirk, stage and move come to together. */
export type FoeStats = Readonly<ReturnType<typeof statsOf>>;

function statsOf(effects: Effects) {
  const read = (hook: Hook, base = 0) => HOOKS.read(hook, effects, base);
  const opening = openingOf(effects);
  return {
    blows: read('blows', 1),
    opening,
    damageCap: damageCapOf(effects),
    /** Taken off each blow of a weapon. */
    armour: Math.max(0, Math.round(-effects.apply('damage-taken') / (opening || 1))),
    poise: read('poise'),
    ward: read('ward'),
    pierce: read('pierce'),
    thorns: read('thorns'),
    drain: read('drain'),
    theft: read('theft'),
    soothe: read('soothe'),
    feeding: Math.round(read('feeding')),
    fury: read('fury'),
  };
}

/** Searches show the same few moves thousands of times, so each kind keeps its stats, by quirk, stage and move. */
const knownStatsOf = remembering((_kind: DeepFoeKind) => new Memo<Memo<FoeStats>>(100));

/** A foe's moves: the one that it shows, and those that it has yet to draw. Its stage and its move are among its effects. */
export class MoveDeck implements Undoable {
  private shown: DeepMove;
  private undrawn: readonly DeepMove[];
  private stageNumber: number;
  private readonly knownStats: Memo<FoeStats>;
  private shownStats: FoeStats;

  constructor(
    private readonly foe: Monster<string, FoeBreed<DeepFoeKind>>,
    private readonly moves: Catalogue<DeepMove>,
    record: DeepFoeRecord,
  ) {
    this.shown = moves.get(record.move);
    this.undrawn = record.deck.map(moves.get);
    this.stageNumber = record.stage;
    if (this.stageRow) foe.effects.add(this.stageRow);
    foe.effects.add(this.shown);
    this.knownStats = knownStatsOf(foe.breed.kind).get(record.quirk ?? '', () => new Memo(1000));
    this.shownStats = this.statsNow();
  }

  /** What the foe will do after the hero's next action. */
  get current(): DeepMove {
    return this.shown;
  }

  get stats(): FoeStats {
    return this.shownStats;
  }

  /** The damage in one turn that stops the move, or 0 if none does. */
  get poise(): number {
    return Math.ceil(this.shownStats.poise * this.foe.maxHealth);
  }

  /** From 1. */
  get stage(): number {
    return this.stageNumber;
  }

  get stageRow(): FoeStage | undefined {
    return this.foe.breed.kind.stages[this.stageNumber - 1];
  }

  /** The moves that the next may be drawn from. */
  get pool(): readonly DeepMove[] {
    return this.undrawn.length > 0 ? this.undrawn : (this.stageRow?.deck ?? [this.shown]);
  }

  /** The health at which the next stage begins, if there is one. */
  get turningPoint(): number | undefined {
    const { length } = this.foe.breed.kind.stages;
    return this.stageNumber < length
      ? Math.floor(this.foe.maxHealth * (1 - this.stageNumber / length))
      : undefined;
  }

  /** Settles the next move, and says whether that begins a new stage. */
  advance(outcome: MoveOutcome, luck: Luck): boolean {
    const { ifStopped, ifGuarded, next } = this.shown;
    const follows = outcome === 'stopped' ? ifStopped : (outcome === 'guarded' && ifGuarded) || next;
    const isTurning = this.foe.health <= (this.turningPoint ?? -1);
    if (isTurning) this.beginNextStage();
    if (follows) this.show(this.moves.get(follows));
    else this.draw(luck);
    return isTurning;
  }

  /** Each move is drawn only as it is shown, so a battle holds no secret. */
  draw(luck: Luck): void {
    const { pool } = this;
    const move = pickFrom(pool, luck, "a foe's next move");
    this.undrawn = pool.toSpliced(pool.indexOf(move), 1);
    this.show(move);
  }

  /** Asks what would follow if `move` came next. */
  supposing<T>(move: DeepMove, ask: () => T): T {
    return tryOut(this, () => {
      this.show(move);
      return ask();
    });
  }

  parts(): object[] {
    return [this, this.foe.effects];
  }

  save(): Pick<DeepFoeRecord, 'move' | 'deck' | 'stage'> {
    return { move: this.shown.id, deck: idsOf(this.undrawn), stage: this.stageNumber };
  }

  private beginNextStage(): void {
    const { effects } = this.foe;
    if (this.stageRow) effects.remove(this.stageRow);
    this.stageNumber++;
    this.undrawn = [];
    if (this.stageRow) effects.add(this.stageRow);
  }

  private show(move: DeepMove): void {
    this.foe.effects.remove(this.shown);
    this.foe.effects.add(move);
    this.shown = move;
    this.shownStats = this.statsNow();
  }

  private statsNow(): FoeStats {
    const { all } = this.moves;
    return this.knownStats.get(this.stageNumber * all.length + all.indexOf(this.shown), () =>
      statsOf(this.foe.effects),
    );
  }
}
