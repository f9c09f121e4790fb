import type { Luck } from '../../../../../engine/dice.js';
import type { Point } from '../../../../../engine/grid.js';
import { pluralOf } from '../../../../../engine/words.js';
import type { Blow, Creature, Situation } from '../../../../../entities/creature.js';
import type { Conditions } from '../../../../../entities/effect.js';
import { Monster } from '../../../../../entities/monster.js';
import type { Tale } from '../../../shared/content/tale-shape.js';
import type { Facing } from '../../../shared/content/terms.js';
import { QuestBoss, rewardForMonsters } from '../../../shared/rules/foes.js';
import type { Adventure, Foe, FoeBreed, NextPhase } from '../../../shared/rules/roles.js';
import { diceOf, isBoss } from '../../../shared/rules/rulebook.js';
import { HOOKS, MOST_FIGURE } from '../../content/hooks.js';
import type { BattleView, DeepBattleFact, DeepFoeRecord } from '../../schema.js';
import type { DeepAdventurer } from '../hero.js';
import type { DeepFoeKind, DeepQuestRulebook, Named } from '../rulebook.js';
import { MoveDeck } from './moves.js';
import { Fury, Poison } from './statuses.js';

export interface DeepBreed extends FoeBreed<DeepFoeKind> {
  readonly quirk: Named | undefined;
}

/** The quest, as it looks to a deep foe. */
interface DeepAdventure extends Adventure {
  /** Restocks the store, and gives the hero back some strength. */
  restAfterBoss(): void;
}

/** A turn of battle, as it looks to a foe that attacks. */
export interface GuardedSituation extends Situation {
  /** The share of each blow that the target turns aside. */
  readonly block?: number;
}

/** How the player is told which foe is meant. */
export interface FoeNames {
  /** "wolf", or in company "wolf B". */
  readonly name: string;
  /** For the middle of a sentence: "the wolf", or "wolf B". */
  readonly title: string;
  /** For a narrow menu: "B", or "boss". */
  readonly short: string;
}

/** What a battle asks of whatever fights in it. `band` is all of its foes, the fallen included. */
export interface DeepFoe extends Foe<DeepBreed> {
  readonly moves: MoveDeck;
  readonly poison: Poison;
  readonly fury: Fury;
  namesAmong(band: readonly DeepFoe[]): FoeNames;
  /** Those of the band that it leads who must fall for the hero to win. */
  foesToBeat(band: readonly DeepFoe[]): readonly DeepFoe[];
  /** What is announced of the move that it has just drawn. */
  announcements(): DeepBattleFact[];
  /** What its next stage is to the player, such as "changes". */
  describeNextStage(): string;
  /** The detail of Run. `risk` is what a failed escape costs, if it can fail. */
  describeEscape(tale: Tale, risk: string | undefined, isFatal: boolean): string;
  /** Pays the hero who has beaten the band that it led. */
  rewardHero(quest: DeepAdventure, band: readonly DeepFoe[]): NextPhase;
}

/** An ordinary monster, which fights on whoever falls beside it. */
export class DeepQuestMonster extends Monster<string, DeepBreed> implements DeepFoe {
  readonly moves: MoveDeck;
  readonly poison: Poison;
  readonly fury: Fury;

  constructor(record: DeepFoeRecord, { rulebook, position }: DeepAdventurer) {
    super(breedOf(record, rulebook), position, record.health);
    this.moves = new MoveDeck(this, rulebook.moves, record);
    this.poison = new Poison(this, record.poison);
    this.fury = new Fury(this, record.fury);
  }

  /** One that joins a battle at this hour, with its first move drawn. */
  static arriving(
    kind: string,
    hero: DeepAdventurer,
    hour: number,
    luck: Luck,
    conditions?: Conditions,
  ): DeepQuestMonster {
    const growth = hour * hero.rulebook.content.night.growth.monster;
    const monster = new DeepQuestMonster(newRecord(kind, hero, growth, conditions), hero);
    monster.moves.draw(luck);
    return monster;
  }

  override attack(target: Creature, luck: Luck, situation?: GuardedSituation): Blow {
    return attackWithMove(this, target, luck, situation);
  }

  /** Monsters in company are lettered as they arrive, and keep their letters when others fall. */
  namesAmong(band: readonly DeepFoe[]): FoeNames {
    const { name, title } = this;
    const place = band.filter((foe) => !isBoss(foe.breed.kind)).indexOf(this);
    const short = String.fromCharCode('A'.charCodeAt(0) + place);
    return band.length > 1
      ? { name: `${name} ${short}`, title: `${name} ${short}`, short }
      : { name, title, short };
  }

  foesToBeat(band: readonly DeepFoe[]): readonly DeepFoe[] {
    return band;
  }

  announcements(): DeepBattleFact[] {
    return [];
  }

  describeNextStage(): string {
    return this.breed.kind.stages[this.moves.stage]?.escort ? 'calls help' : 'changes';
  }

  describeEscape(tale: Tale, risk: string | undefined): string {
    return `to flee${risk ? `, or ${risk}` : ''}; no ${pluralOf(tale.hide)}`;
  }

  goalInBattle(usual: string): string {
    return usual;
  }

  rewardHero(quest: DeepAdventure, band: readonly DeepFoe[]): NextPhase {
    return rewardForMonsters(band, quest);
  }
}

/** A boss that grows with the fire. It warns of its big moves, and its escort need not be beaten. */
export class DeepQuestBoss extends QuestBoss<DeepBreed> implements DeepFoe {
  readonly moves: MoveDeck;
  readonly poison: Poison;
  readonly fury: Fury;

  constructor(record: DeepFoeRecord, rulebook: DeepQuestRulebook, lair: Point) {
    super(breedOf(record, rulebook), lair, record.health);
    this.moves = new MoveDeck(this, rulebook.moves, record);
    this.poison = new Poison(this, record.poison);
    this.fury = new Fury(this, record.fury);
  }

  /** As it has become by this hour. It draws its first move only when the hero comes. */
  static grownBy(
    hour: number,
    kind: string,
    quirk: string | null,
    hero: DeepAdventurer,
    lair: Point,
  ): DeepQuestBoss {
    const growth = hour * hero.rulebook.content.night.growth.boss;
    return new DeepQuestBoss({ ...newRecord(kind, hero, growth), quirk }, hero.rulebook, lair);
  }

  override attack(target: Creature, luck: Luck, situation?: GuardedSituation): Blow {
    return attackWithMove(this, target, luck, situation);
  }

  namesAmong(): FoeNames {
    return { name: this.name, title: this.title, short: 'boss' };
  }

  foesToBeat(): readonly DeepFoe[] {
    return [this];
  }

  announcements(): DeepBattleFact[] {
    const { id, tell } = this.moves.current;
    return tell ? [{ type: 'telegraph', move: id }] : [];
  }

  describeNextStage(): string {
    return 'changes';
  }

  /** A narrow menu stops at the first semicolon, and only death matters more than a boss's healing. */
  describeEscape(_tale: Tale, risk: string | undefined, isFatal: boolean): string {
    if (risk && isFatal) return `to flee, or ${risk}; the boss heals`;
    return `to flee, boss heals${risk ? `; or ${risk}` : ''}`;
  }

  /** Its escort leaves nothing. */
  override rewardHero(quest: DeepAdventure): NextPhase {
    const next = super.rewardHero(quest);
    if (next !== 'over') quest.restAfterBoss();
    return next;
  }
}

/** Keeps a sum such as 10 x (1 - 0.9) from being rounded up past its true value. */
const SLACK = 1e-9;

/** A move that is shown never misses. Its blows are one roll and one wound, of which a block takes its share. */
function attackWithMove(foe: DeepFoe, target: Creature, luck: Luck, situation?: GuardedSituation): Blow {
  const { blows, pierce } = foe.moves.stats;
  const { health } = target;
  const { roll, force } = foe.strike(luck, situation);
  const through = 1 - (situation?.block ?? 0) * (1 - pierce);
  const each = Math.max(0, Math.ceil(target.damageFrom(force, 0, situation) * through - SLACK));
  const damage = target.suffer(blows * each);
  return { hit: true, roll, force, resistance: 0, damage, isFatal: damage >= health };
}

/** The most that each of a foe's coming blows can do, before anything protects the hero. */
export function greatestForceOf(foe: DeepFoe): number {
  return foe.forceOf(foe.attackDice.high);
}

/** An unhurt foe that has added the share `growth` to its health and attack. */
function newRecord(
  kind: string,
  hero: DeepAdventurer,
  growth: number,
  conditions?: Conditions,
): DeepFoeRecord {
  const { health: usual, attack, stages } = hero.rulebook.foes.get(kind).row;
  const health = Math.min(MOST_FIGURE, Math.max(1, Math.round(diceOf(usual).mean * (1 + growth))));
  const grown = (base: number) => HOOKS.read('foe-attack', hero.effects, base * (1 + growth), conditions);
  const usualAttack = [grown(attack[0]), grown(attack[1])] as const;
  const [move] = stages[0].deck;
  return {
    kind,
    health,
    maxHealth: health,
    usualAttack,
    move,
    deck: [],
    stage: 1,
    poison: 0,
    fury: 0,
    quirk: null,
  };
}

function breedOf(record: DeepFoeRecord, { foes, quirks }: DeepQuestRulebook): DeepBreed {
  const kind = foes.get(record.kind);
  const quirk = record.quirk === null ? undefined : quirks.get(record.quirk);
  return {
    kind,
    quirk,
    name: kind.part.name,
    symbol: String(kind.rank),
    health: record.maxHealth,
    attack: diceOf(record.usualAttack),
    effects: [...(kind.row.effects ?? []), ...(quirk?.effects ?? [])],
  };
}

/** The foe of a save or a Frame, standing where the hero does. */
export function foeFrom(record: DeepFoeRecord, hero: DeepAdventurer): DeepFoe {
  return isBoss(hero.rulebook.foes.get(record.kind))
    ? new DeepQuestBoss(record, hero.rulebook, hero.position)
    : new DeepQuestMonster(record, hero);
}

export function recordOf({ breed, health, maxHealth, moves, poison, fury }: DeepFoe): DeepFoeRecord {
  return {
    kind: breed.kind.id,
    health,
    maxHealth,
    usualAttack: [breed.attack.low, breed.attack.high],
    ...moves.save(),
    poison: poison.amount,
    fury: fury.amount,
    quirk: breed.quirk?.id ?? null,
  };
}

/** A Frame gives a deep foe the fields of a classic one too. */
export function viewOf(foe: DeepFoe, facing: Facing, beat: number): BattleView['foes'][number] {
  const { blows, armour } = foe.moves.stats;
  const attack = [blows * foe.forceOf(foe.attackDice.low), blows * greatestForceOf(foe)] as const;
  const boss = foe.breed.kind.rank;
  return Object.assign(recordOf(foe), {
    name: foe.name,
    speed: 0,
    armour,
    facing,
    beat,
    killingBlows: 0,
    boss,
    attack,
  });
}
