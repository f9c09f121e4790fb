import type { Undoable } from '../../../../engine/undo.js';
import type { Creature, Situation } from '../../../../entities/creature.js';
import type { Conditions } from '../../../../entities/effect.js';
import { type Condition, HOOKS } from '../content/hooks.js';
import type { BattleState, DeepView } from '../schema.js';
import type { Battlefield, Companion } from './companion.js';
import { Explorer } from './explorer.js';
import { type Foe, foeAtRest } from './foe.js';
import { foeOf } from './foes.js';
import type { BattleLog } from './narrator.js';
import { Party } from './party.js';
import type { DeepDungeonRulebook, Source } from './rulebook.js';

/** A turn's choice: the place in the party of the monster that uses its move, or FIGHT. */
export type Play = number;
export const FIGHT: Play = -1;

export function choiceFor(play: Play): string {
  return play === FIGHT ? 'fight' : `move:${play + 1}`;
}

/** The party against one foe, a turn at a time. Play, the menu's forecasts and the hint's search all run this. */
export class PartyBattle implements Battlefield, Undoable {
  /** The choice whose blows are being dealt. */
  private play: Play | undefined = undefined;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    readonly explorer: Explorer,
    readonly party: Party,
    readonly foe: Foe,
    /** The monsters that were lost before this battle. */
    private readonly fallenBefore: number,
    rests: readonly number[] = [],
  ) {
    for (const [index, monster] of party.members.entries()) monster.rest = rests[index] ?? 0;
    this.updateRage();
  }

  /** A copy of the battle that a view shows, to try things out on. */
  static shownBy(rulebook: DeepDungeonRulebook, view: DeepView, saved: BattleState): PartyBattle {
    const foe = foeOf(rulebook, view, foeAtRest(saved.breed, saved), saved);
    const [explorer, party] = [new Explorer(rulebook, view), new Party(rulebook, view)];
    return new PartyBattle(rulebook, explorer, party, foe, view.fallen.length, saved.rests);
  }

  get isOver(): boolean {
    return this.foe.isDefeated || this.party.isWipedOut;
  }

  /** Whether there is any play but Fight. */
  get hasChoice(): boolean {
    return this.party.members.some((monster) => monster.canUseMove);
  }

  plays(): Play[] {
    const plays = [FIGHT];
    for (const [index, monster] of this.party.members.entries()) if (monster.canUseMove) plays.push(index);
    return plays;
  }

  actorOf(play: Play): Companion {
    return play === FIGHT ? this.party.front : this.party.member(play);
  }

  /** Whoever acts steps to the front, and so takes the foe's answer. */
  takeTurn(play: Play, log?: BattleLog): void {
    const { foe, party } = this;
    if (play !== FIGHT) party.putInFront(play);
    const actor = party.front;
    const move = play === FIGHT ? undefined : actor.form.move;
    for (const monster of party.members) monster.rest = Math.max(0, monster.rest - 1);
    actor.effects.during(move, () => {
      this.exchangeBlows(play, move, log);
      if (move) actor.rest = actor.stat('rest', this);
    });
    this.explorer.burn(this.rulebook.content.oil.battleTurn);
    party.replaceFallenLeader();
    foe.endTurn(log);
    this.updateRage();
  }

  conditionsOf(creature: Creature): Conditions | undefined {
    return creature === this.foe ? undefined : { has: (name: Condition) => this.holds(name, creature) };
  }

  /** All that a turn leaves changed. The battle's own `play`, and each creature's `effects`, are put back within it. */
  parts(): object[] {
    const { explorer, party, foe } = this;
    return [explorer, party, ...party.members, foe, foe.moves, ...Object.values(foe.statuses)];
  }

  save(): BattleState {
    const { position, breed, health, livesLeft, moves, statuses } = this.foe;
    return {
      ...position,
      breed: breed.id,
      health,
      stage: breed.lives - livesLeft,
      order: moves.order,
      turn: moves.turn,
      venom: statuses.poison.strength,
      rests: this.party.members.map(({ rest }) => rest),
      isWary: statuses.wariness.isWary,
    };
  }

  /** Both sides' moves are in force for both blows, since either may be a guard. */
  private exchangeBlows(play: Play, move: Source | undefined, log?: BattleLog): void {
    const { foe, party } = this;
    const { livesLeft } = foe;
    const isFoeStanding = () => !foe.isDefeated && foe.livesLeft === livesLeft;
    this.play = play;
    const recoil = foe.effects.during(foe.moves.effectsOfNext(), () => {
      const damage = party.front.act(this, move, log);
      if (!isFoeStanding()) return 0;
      const thorns = foe.moves.makeNext(this, log);
      if (damage > 0) this.prick(party.front, log);
      return thorns;
    });
    this.play = undefined;
    foe.moves.takeRecoil(recoil, log);
    if (isFoeStanding()) foe.statuses.poison.tick(foe, log);
  }

  /** A foe's spikes hurt whoever struck it, whatever protects them. */
  private prick(monster: Companion, log?: BattleLog): void {
    const damage = HOOKS.read('spikes', this.foe.effects);
    if (damage === 0 || monster.isDefeated) return;
    monster.suffer(damage);
    log?.narrator.emit({
      type: 'hurt',
      monster: monster.name,
      damage,
      text: `${monster.name} takes ${damage} from the spikes.`,
    });
    if (monster.isDefeated) log?.narrator.say('fallen', monster.farewell);
  }

  private updateRage(): void {
    const { foe, party } = this;
    foe.statuses.rage.tick(foe, this.fallenBefore + party.members.length - party.living.length);
  }

  private holds(condition: Condition, monster: Creature): boolean {
    switch (condition) {
      case 'fighting':
        return this.play === FIGHT;
      case 'using-move':
        return this.play !== undefined && this.play !== FIGHT;
      case 'venomed':
        return this.foe.statuses.poison.strength > 0;
      default:
        return holdsAnywhere(condition, monster, this.rulebook, this.explorer, this.party.members.length);
    }
  }
}

/** How things would stand for a party of this size if a battle began now. */
export function beforeBattle(
  rulebook: DeepDungeonRulebook,
  explorer: Explorer,
  partySize: number,
): Situation {
  return {
    conditionsOf: (monster) => ({
      has: (name: Condition) => holdsAnywhere(name, monster, rulebook, explorer, partySize),
    }),
  };
}

/** Judges the conditions that need no foe and no choice. */
function holdsAnywhere(
  condition: Condition,
  monster: Creature,
  { content }: DeepDungeonRulebook,
  explorer: Explorer,
  partySize: number,
): boolean {
  switch (condition) {
    case 'wounded':
      return monster.health * 2 <= monster.maxHealth;
    case 'dim':
      return explorer.oil < content.oil.dimBelow;
    case 'dark':
      return explorer.isInTheDark;
    case 'few':
      return partySize <= content.few;
    default:
      return false;
  }
}
