import { Memo } from '../../../../engine/memo.js';
import { type EffectSource, Effects } from '../../../../entities/effect.js';
import type { MoveRow } from '../../shared/content/shape.js';
import type { EndingId } from '../../shared/content/terms.js';
import {
  type Catalogue,
  catalogueOf,
  type FoeKind,
  QuestRulebook,
  type StoryDecision,
} from '../../shared/rules/rulebook.js';
import { namedAll, type Ware } from '../../shared/rules/wares.js';
import { HOOKS } from '../content/hooks.js';
import type { ClassicContent, ClassicFoeRow } from '../content/shape.js';

export interface ClassicMove extends MoveRow, EffectSource {
  readonly id: string;
  /** What it multiplies the foe's roll by, and the damage that the foe takes. */
  readonly force: number;
  readonly opening: number;
}

export interface ClassicFoeKind extends FoeKind<ClassicFoeRow> {
  readonly traits: Effects;
  readonly cycle: readonly ClassicMove[];
  readonly kit: readonly Ware[];
}

export class ClassicQuestRulebook extends QuestRulebook<ClassicContent> {
  readonly moves: Catalogue<ClassicMove>;
  readonly foes: Catalogue<ClassicFoeKind>;
  readonly bosses: readonly ClassicFoeKind[];
  /** The chances of winning that rehearsals have given. */
  readonly rehearsals = new Memo<number>(500);

  constructor(content: ClassicContent, setting?: string) {
    super(HOOKS, content, setting);
    this.moves = catalogueOf('move', content.moves, moveOf);
    this.foes = catalogueOf('foe', content.foes, (id, row) => {
      const kit = (row.kit ?? []).map(this.items.get);
      return {
        ...this.foeKindOf(id, row, kit.length > 0 ? `Bring ${namedAll(kit)}.` : undefined),
        traits: new Effects([{ name: row.name, effects: row.effects ?? [] }]),
        cycle: row.cycle.map(this.moves.get),
        kit,
      };
    });
    this.bosses = content.bosses.map(this.foes.get);
  }

  override endingFor(decisions: readonly StoryDecision[]): EndingId {
    const generous = decisions.filter(({ isGenerous }) => isGenerous).length;
    if (generous >= 2) return 'hearth';
    return decisions.length - generous > generous ? 'crown' : 'road';
  }

  /** The ordinary monsters that a hero of this level meets. */
  monstersAt(level: number): ClassicFoeKind[] {
    return this.foes.all.filter(({ row: { levels } }) => levels && levels[0] <= level && level <= levels[1]);
  }
}

function moveOf(id: string, row: MoveRow): ClassicMove {
  const source = { ...row, id, name: id };
  const alone = new Effects([source]);
  return { ...source, force: alone.apply('attack', 1), opening: alone.apply('damage-taken', 1) };
}
