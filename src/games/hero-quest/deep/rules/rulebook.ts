import type { EffectSource } from '../../../../entities/effect.js';
import type { Hook } from '../../content/terms.js';
import { Catalogue, Rulebook } from '../../rules/rulebook.js';
import type { Ware } from '../../rules/wares.js';
import type { NightContent, NightMoveRow, NightTale, StageRow } from '../content/types.js';

/** A row of content under its tale's name. */
export interface Named extends EffectSource<Hook> {
  readonly id: string;
}

/** Something that the hero can do with a turn of battle. Its effects last for that turn. */
export interface Deed extends Named {
  /** The Moment that doing it is. */
  readonly moment: 'fight' | 'guard' | 'skill' | 'item' | 'run';
  readonly cost: number;
  readonly level: number;
  readonly supply: Ware | undefined;
  readonly strikes: boolean;
}

export interface Calling extends Named {
  readonly skills: readonly Deed[];
}

export type Intent = Named & NightMoveRow;

export interface Stage extends EffectSource<Hook> {
  readonly deck: readonly Intent[];
  readonly escort: string | undefined;
}

/** The deep content made ready for use, in the words of one tale and at one difficulty. */
export class NightRulebook extends Rulebook {
  declare readonly content: NightContent;
  declare readonly tale: NightTale;
  readonly callings;
  readonly perks;
  readonly quirks;
  readonly intents;
  readonly stages;
  readonly handicaps: readonly EffectSource<Hook>[];
  readonly fight: Deed;
  readonly guard: Deed;
  readonly run: Deed;
  readonly itemDeeds: readonly Deed[];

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
    this.intents = new Catalogue(
      'move',
      content.moves,
      (id, row): Intent => ({ ...row, id, name: this.nameOf(id, row.label) }),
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

  nameOf(id: string, otherwise = id): string {
    return this.tale.names[id] ?? otherwise;
  }

  /** Whether only a skill or a perk can give this, so that some builds never have it. */
  isKnack(hook: Hook): boolean {
    const adds = ({ effects }: Named) => effects.some(({ on, plus }) => on === hook && plus);
    return this.callings.all.some(({ skills }) => skills.some(adds)) && ![this.fight, this.guard].some(adds);
  }

  private stageOf({ deck, effects = [], escort }: StageRow): Stage {
    return { name: 'stage', effects, deck: deck.map(this.intents.get), escort };
  }
}

function deedOf({ id, name, effects }: Named, moment: Deed['moment']): Deed {
  const strikes = effects.some(({ on }) => on === 'blows');
  return { id, name, effects, moment, cost: 0, level: 1, supply: undefined, strikes };
}
