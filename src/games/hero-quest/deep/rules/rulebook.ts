import { type EffectSource, Effects } from '../../../../entities/effect.js';
import type { EndingId } from '../../shared/content/terms.js';
import {
  type Catalogue,
  catalogueOf,
  type FoeKind,
  QuestRulebook,
  type StoryDecision,
} from '../../shared/rules/rulebook.js';
import type { Ware } from '../../shared/rules/wares.js';
import { HOOKS } from '../content/hooks.js';
import type { DeepContent, DeepFoeRow, DeepMoveRow, DeepTale, StageRow } from '../content/shape.js';

/** A row of content under its tale's name. */
export interface Named extends EffectSource {
  readonly id: string;
}

/** Something that the hero can do with a turn of battle. Its effects last for that turn. */
export interface BattleAction extends Named {
  readonly kind: 'fight' | 'guard' | 'skill' | 'item' | 'run';
  readonly cost: number;
  /** The gold that the hero must have, to do it. */
  readonly price: number;
  readonly level: number;
  readonly supply: Ware | undefined;
  readonly strikes: boolean;
}

export interface Calling extends Named {
  readonly skills: readonly BattleAction[];
}

export type DeepMove = Named & DeepMoveRow;

export interface FoeStage extends EffectSource {
  readonly deck: readonly DeepMove[];
  readonly escort: string | undefined;
}

export interface DeepFoeKind extends FoeKind<DeepFoeRow> {
  readonly stages: readonly FoeStage[];
}

/** The deep content made ready for use, in the words of one tale and at one difficulty. */
export class DeepQuestRulebook extends QuestRulebook<DeepContent, DeepTale> {
  readonly callings: Catalogue<Calling>;
  readonly perks: Catalogue<Named>;
  readonly quirks: Catalogue<Named>;
  readonly moves: Catalogue<DeepMove>;
  readonly foes: Catalogue<DeepFoeKind>;
  readonly bosses: readonly DeepFoeKind[];
  readonly handicaps: readonly EffectSource[];
  readonly fight: BattleAction;
  readonly guard: BattleAction;
  readonly run: BattleAction;
  readonly itemActions: readonly BattleAction[];

  constructor(content: DeepContent, setting: string | undefined, difficulty: number) {
    super(HOOKS, content, setting);
    const named = (id: string, { name, effects }: EffectSource) => ({
      id,
      name: this.nameOf(id, name),
      effects,
    });
    const skills = catalogueOf('skill', content.skills, (id, row) => ({
      ...actionOf(named(id, row), 'skill'),
      cost: row.cost,
      level: row.level,
    }));
    this.callings = catalogueOf(
      'calling',
      content.callings,
      (id, row): Calling => ({ ...named(id, row), skills: row.skills.map(skills.get) }),
    );
    this.perks = catalogueOf('perk', content.perks, named);
    this.quirks = catalogueOf('quirk', content.quirks, named);
    this.moves = catalogueOf(
      'move',
      content.moves,
      (id, row): DeepMove => ({ ...row, id, name: this.nameOf(id, row.label) }),
    );
    this.foes = catalogueOf('foe', content.foes, (id, row) => ({
      ...this.foeKindOf(id, row),
      stages: row.stages.map((stage) => this.stageOf(stage)),
    }));
    this.bosses = content.bosses.map(this.foes.get);
    this.handicaps = content.handicaps.slice(0, difficulty - 1);
    this.fight = actionOf({ ...content.fight, id: 'fight' }, 'fight');
    this.guard = actionOf({ ...content.battle.guard, id: 'guard' }, 'guard');
    this.run = actionOf({ id: 'run', name: 'Run', effects: [] }, 'run');
    this.itemActions = [...this.bombs, ...this.potions].map((supply) => ({
      ...actionOf(supply, 'item'),
      supply,
    }));
  }

  /** With up to nine decisions made, the ending goes by the share of them that were generous. */
  override endingFor(decisions: readonly StoryDecision[]): EndingId {
    const share = decisions.filter(({ isGenerous }) => isGenerous).length / decisions.length;
    if (share >= 2 / 3 && decisions.length > 1) return 'hearth';
    return share <= 1 / 3 ? 'crown' : 'road';
  }

  override askerOf(decision: StoryDecision): string | undefined {
    return super.askerOf(decision) ?? this.tale.names[decision.asker];
  }

  nameOf(id: string, otherwise = id): string {
    return this.tale.names[id] ?? otherwise;
  }

  /** Whether only a skill or a perk can give this, so that some builds never have it. */
  needsSkill(hook: string): boolean {
    const adds = ({ effects }: Named) => effects.some(({ on, plus }) => on === hook && plus);
    return this.callings.all.some(({ skills }) => skills.some(adds)) && ![this.fight, this.guard].some(adds);
  }

  private stageOf({ deck, effects = [], escort }: StageRow): FoeStage {
    return { name: 'stage', effects, deck: deck.map(this.moves.get), escort };
  }
}

function actionOf({ id, name, effects }: Named, kind: BattleAction['kind']): BattleAction {
  const strikes = effects.some(({ on }) => on === 'blows');
  const price = Math.max(0, -HOOKS.read('takings', new Effects([{ name, effects }])));
  return { id, name, effects, kind, cost: 0, price, level: 1, supply: undefined, strikes };
}
