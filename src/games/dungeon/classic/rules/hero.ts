import type { Dice } from '../../../../engine/dice.js';
import type { BlowHook } from '../../../../entities/creature.js';
import { Hero } from '../../../../entities/hero.js';
import { Monster } from '../../../../entities/monster.js';
import type { DungeonState, EvolvedStats, FriendlyStats, Stats } from '../schema.js';
import { type DungeonBreed, effectsOf } from './battle.js';
import type { DungeonRulebook } from './rulebook.js';

/** The evolved monster, which fights for the player against a foe that calls for it. */
export class Champion extends Monster<BlowHook, DungeonBreed<EvolvedStats>> {
  override get title(): string {
    return `your evolved ${this.name}`;
  }

  get stats(): EvolvedStats {
    const {
      breed: { stats },
      health,
    } = this;
    return health === stats.health ? stats : { ...stats, health };
  }
}

/** The player, with the monsters in their care. */
export class Catcher extends Hero<BlowHook> {
  private caught: readonly FriendlyStats[];
  private evolved: Champion | undefined;

  constructor(
    private readonly rulebook: DungeonRulebook,
    name: string,
    { x, y, health, collection, evolved }: DungeonState['player'],
  ) {
    super(name, { x, y }, rulebook.content.hero.health, health);
    this.effects.add({ name, effects: effectsOf(this.stats) });
    this.caught = collection;
    if (evolved) this.adopt(evolved);
  }

  override get attackDice(): Dice {
    return this.rulebook.battleDie;
  }

  get stats(): Stats {
    return { skill: this.rulebook.content.hero.skill, health: this.health };
  }

  get collection(): readonly FriendlyStats[] {
    return this.caught;
  }

  get champion(): Champion | undefined {
    return this.evolved;
  }

  fighterAgainst(foe: { readonly callsForChampion: boolean }): Catcher | Champion {
    return foe.callsForChampion && this.evolved ? this.evolved : this;
  }

  /** Takes in a caught monster. If it completes a team, returns what they merge into. */
  keep(monster: FriendlyStats): EvolvedStats | undefined {
    const { collection, evolved } = this.rulebook.afterCatch(monster, this.caught);
    this.caught = collection;
    if (evolved) this.adopt(evolved);
    return evolved;
  }

  save(): DungeonState['player'] {
    const { position, health, collection } = this;
    return { ...position, health, collection, evolved: this.evolved?.stats ?? null };
  }

  private adopt(evolved: EvolvedStats): void {
    this.evolved = new Champion(this.rulebook.breedOf(evolved), this.position);
  }
}
