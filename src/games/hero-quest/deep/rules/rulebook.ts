import type { EffectSource } from '../../../../entities/effect.js';
import type { Hook } from '../../classic/content/terms.js';
import type { StoryDecision } from '../../classic/rules/rulebook.js';
import { Catalogue, Rulebook } from '../../classic/rules/rulebook.js';
import type { Ware } from '../../classic/rules/wares.js';
import type { NightContent, NightMoveRow, NightTale, StageRow } from '../content/types.js';

/** A row of content under its tale's name. */
export interface Named extends EffectSource<Hook> {
  readonly id: string;
}

/** Something that the hero can do with a turn of battle. Its effects last for that turn. */
export interface HeroDeed extends Named {
  /** The Occasion that doing it is. */
  readonly occasion: 'fight' | 'guard' | 'skill' | 'item' | 'run';
  readonly cost: number;
  readonly level: number;
  readonly supply: Ware | undefined;
  readonly strikes: boolean;
}

export interface Calling extends Named {
  readonly skills: readonly HeroDeed[];
}

export type NightMove = Named & NightMoveRow;

export interface FoeStage extends EffectSource<Hook> {
  readonly deck: readonly NightMove[];
  readonly escort: string | undefined;
}

/** The deep content made ready for use, in the words of one tale and at one difficulty. */
export class NightRulebook extends Rulebook {
  declare readonly content: NightContent;
  declare readonly tale: NightTale;
  readonly callings;
  readonly perks;
  readonly quirks;
  readonly nightMoves;
  readonly stages;
  readonly handicaps: readonly EffectSource<Hook>[];
  readonly fight: HeroDeed;
  readonly guard: HeroDeed;
  readonly run: HeroDeed;
  readonly itemDeeds: readonly HeroDeed[];

  constructor(content: NightContent, setting: string | undefined, difficulty: number) {
    super(content, setting);
    const named = (id: string, { name, effects }: EffectSource<Hook>) => ({
      id,
      name: this.nameOf(id, name),
      effects,
    });
    const skills = new Catalogue('skill', content.skills, (id, row) => ({
      ...deedOf(named(id, row), 'skill'),
      cost: row.cost,
      level: row.level,
    }));
    this.callings = new Catalogue(
      'calling',
      content.callings,
      (id, row): Calling => ({ ...named(id, row), skills: row.skills.map(skills.get) }),
    );
    this.perks = new Catalogue('perk', content.perks, named);
    this.quirks = new Catalogue('quirk', content.quirks, named);
    this.nightMoves = new Catalogue(
      'move',
      content.moves,
      (id, row): NightMove => ({ ...row, id, name: this.nameOf(id, row.label) }),
    );
    this.stages = new Catalogue('foe', content.foes, (_, { stages }) =>
      stages.map((row) => this.stageOf(row)),
    );
    this.handicaps = content.handicaps.slice(0, difficulty - 1);
    this.fight = deedOf({ ...content.fight, id: 'fight' }, 'fight');
    this.guard = deedOf({ ...content.battle.guard, id: 'guard' }, 'guard');
    this.run = deedOf({ id: 'run', name: 'Run', effects: [] }, 'run');
    this.itemDeeds = [...this.bombs, ...this.potions].map((supply) => ({
      ...deedOf(supply, 'item'),
      supply,
    }));
  }

  override askerOf(decision: StoryDecision): string | undefined {
    return super.askerOf(decision) ?? this.tale.names[decision.asker];
  }

  nameOf(id: string, otherwise = id): string {
    return this.tale.names[id] ?? otherwise;
  }

  /** Whether only a skill or a perk can give this, so that some builds never have it. */
  isKnack(hook: Hook): boolean {
    const adds = ({ effects }: Named) => effects.some(({ on, plus }) => on === hook && plus);
    return this.callings.all.some(({ skills }) => skills.some(adds)) && ![this.fight, this.guard].some(adds);
  }

  private stageOf({ deck, effects = [], escort }: StageRow): FoeStage {
    return { name: 'stage', effects, deck: deck.map(this.nightMoves.get), escort };
  }
}

function deedOf({ id, name, effects }: Named, occasion: HeroDeed['occasion']): HeroDeed {
  const strikes = effects.some(({ on }) => on === 'blows');
  return { id, name, effects, occasion, cost: 0, level: 1, supply: undefined, strikes };
}
