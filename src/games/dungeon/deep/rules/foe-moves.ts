import { Dice, type Luck } from '../../../../engine/dice.js';
import { capitalised } from '../../../../engine/words.js';
import type { Creature } from '../../../../entities/creature.js';
import { HOOKS, type Hook } from '../content/hooks.js';
import type { FoeMove } from '../content/shape.js';
import type { BattleState } from '../schema.js';
import { type Battlefield, type Companion, NO_LUCK } from './companion.js';
import { type BattleLog, sentence } from './narrator.js';
import type { DeepDungeonRulebook, Source } from './rulebook.js';
import type { Statuses } from './statuses.js';

interface Hit {
  readonly target: Companion;
  readonly damage: number;
}

/** A foe's moves, which go round in order, and the making of each. */
export class FoeMoves {
  /** By their ids. */
  order: readonly string[];
  /** The turns played in this order. At -1, the foe has been taken by surprise. */
  turn: number;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly foe: Creature<Hook> & { readonly statuses: Statuses },
    saved?: BattleState,
  ) {
    this.order = saved?.order ?? [];
    this.turn = saved?.turn ?? 0;
  }

  get hasComeRound(): boolean {
    return this.turn >= this.order.length;
  }

  begin(order: readonly string[], isSurprised = false): void {
    this.order = order;
    this.turn = isSurprised ? -1 : 0;
  }

  /** The move of this turn, or of one to come. */
  next(turnsAhead = 0): FoeMove {
    const id = this.order[(this.turn + turnsAhead) % this.order.length];
    return id === undefined ? this.rulebook.content.startled : this.rulebook.foeMove(id);
  }

  /** The effects of that move, with the foe's rage added. */
  effectsOfNext(turnsAhead = 0): Source {
    const move = this.next(turnsAhead);
    const rage = this.foe.statuses.rage.powerAfter(Math.floor((this.turn + turnsAhead) / this.order.length));
    return rage > 0 ? { name: move.name, effects: [...move.effects, { on: 'attack', plus: rage }] } : move;
  }

  /** The force of that move's blow. */
  forceOfNext(turnsAhead = 0): number {
    return this.foe.effects.during(this.effectsOfNext(turnsAhead), () => this.force);
  }

  /** Whether stopping this turn's move would spare the party anything. */
  get isWorthStopping(): boolean {
    return this.foe.effects.during(this.effectsOfNext(), () => !this.isHarmless);
  }

  /** The foe's part of a turn, with its move's effects already added. Returns the damage that thorns send back. */
  makeNext(battle: Battlefield, log?: BattleLog): number {
    const { foe } = this;
    const stun = battle.party.front.stat('stun', battle);
    if (foe.statuses.wariness.tick(stun > 0 && HOOKS.read('stun-taken', foe.effects, stun) > 0)) {
      log?.say(
        `${foe.title} ${this.isHarmless ? 'is stopped, but meant no harm' : `loses a move: ${this.next().name}`}.`,
      );
      return 0;
    }
    const hits = this.targetsIn(battle).map((target) => ({
      target,
      damage: foe.attack(target, NO_LUCK, battle).damage,
    }));
    const recoil = hits.reduce((most, { target }) => Math.max(most, target.stat('thorns', battle)), 0);
    const spilt = battle.explorer.burn(HOOKS.read('spill', foe.effects));
    const healed = foe.heal(HOOKS.read('mend', foe.effects));
    if (log)
      this.tell(log, hits, [
        spilt > 0 && `costs you ${spilt} oil`,
        healed > 0 && `heals ${healed}${log.runningTotal(-healed)}`,
      ]);
    return recoil;
  }

  /** It comes once the move is over, so a move that guards the foe does not soften it. */
  takeRecoil(force: number, log?: BattleLog): void {
    const damage = this.foe.damageFrom(force);
    if (damage === 0) return;
    log?.say(`${this.foe.title} takes ${damage} damage in return${log.runningTotal(damage)}.`);
    this.foe.suffer(damage);
  }

  private get force(): number {
    return this.foe.forceOf(this.foe.attackDice.low);
  }

  /** Of the move that is among the foe's effects. */
  private get isHarmless(): boolean {
    const { effects } = this.foe;
    return this.force === 0 && HOOKS.read('spill', effects) === 0 && HOOKS.read('mend', effects) === 0;
  }

  private targetsIn({ party }: Battlefield): readonly Companion[] {
    const { effects } = this.foe;
    if (this.force === 0) return [];
    if (HOOKS.read('sweep', effects) > 0) return party.living;
    if (HOOKS.read('snipe', effects) === 0) return [party.front];
    return [party.living.reduce((weakest, monster) => (monster.health < weakest.health ? monster : weakest))];
  }

  /** A blow at everyone is told once, to keep the turn on the screen. */
  private tell({ narrator }: BattleLog, hits: readonly Hit[], alsoDone: readonly (string | false)[]): void {
    const { told } = this.next();
    const damage = hits.reduce((total, hit) => total + hit.damage, 0);
    const monster = hits.length > 1 ? 'everyone' : hits[0]?.target.name;
    const blow = monster ? `${told} ${monster} for ${damage}${hits.length > 1 ? ' in all' : ''}` : told;
    const text = capitalised(sentence(this.foe.title, [blow, ...alsoDone]));
    narrator.emit(monster ? { type: 'hurt', monster, damage, text } : { type: 'effect', text });
    for (const { target } of hits) if (target.isDefeated) narrator.say('fallen', target.farewell);
  }
}

/** Draws one at a time. Seeds depend on these very rolls. */
export function shuffled(moves: readonly string[], luck: Luck): string[] {
  const left = [...moves];
  return moves.flatMap(() =>
    left.splice(luck.roll(new Dice(0, left.length - 1), "the order of a foe's moves"), 1),
  );
}
