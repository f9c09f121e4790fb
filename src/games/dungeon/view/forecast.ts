import { type Line, type Tone, toned } from '../../../core/text.js';
import { percent } from '../../../core/words.js';
import { canMakeFive, stockOf } from '../advice/plan.js';
import { CATCHES_TO_EVOLVE, type Fighter, SKELETOR } from '../content.js';
import { withOneMore } from '../formulas.js';
import type { DungeonView, EvolvedMonster, FriendlyMonster } from '../frame.js';
import { AVERAGE_MONSTER, chanceAgainstSkeletor, filledOut, STRONGEST_MONSTER } from '../odds.js';
import { pluralOf, skillText } from '../wording.js';

/** The catch prompt's table: what five with this monster would come to, beside what they must beat. */
export function forecast(monster: FriendlyMonster, view: DungeonView): Line[] {
  const { kind } = monster;
  const stock = stockOf(kind, view);
  const held = withOneMore(stock.held, monster);
  if (!canMakeFive({ ...stock, held })) {
    return [[toned('warning', `Too few ${pluralOf(kind)} are left to make five.`)]];
  }
  const five = filledOut(kind, held, AVERAGE_MONSTER);
  const toCome = CATCHES_TO_EVOLVE - held.count;
  const rows =
    toCome === 0
      ? [oddsRow('your other four', five)]
      : [
          oddsRow(`${toCome} average more`, five),
          oddsRow(`${toCome} perfect more`, filledOut(kind, held, STRONGEST_MONSTER)),
        ];
  return [
    [toned('faint', `${columns('This one, with', 'skill', 'health')}  wins`)],
    ...rows,
    ...(view.evolved ? [oddsRow('You have now', view.evolved)] : []),
    [toned('faint', statColumns('Skeletor has', SKELETOR))],
    ...(view.evolved && toCome === 0 ? [swapVerdict(view.evolved, five)] : []),
  ];
}

export function toneOfChance(chance: number): Tone {
  if (chance >= 0.9) return 'good';
  return chance >= 0.5 ? 'warning' : 'bad';
}

function columns(label: string, skill: string, health: string): string {
  return label.padEnd(15) + skill.padStart(6) + health.padStart(7);
}

function statColumns(label: string, fighter: Fighter): string {
  return columns(label, skillText(fighter), `${fighter.health}`);
}

function oddsRow(label: string, evolved: EvolvedMonster): Line {
  const chance = chanceAgainstSkeletor(evolved);
  return [statColumns(label, evolved), toned(toneOfChance(chance), percent(chance).padStart(6))];
}

function swapVerdict(had: EvolvedMonster, five: EvolvedMonster): Line {
  const gain = Math.round(100 * (chanceAgainstSkeletor(five) - chanceAgainstSkeletor(had)));
  if (gain === 0) return 'The swap changes next to nothing.';
  const change = `${gain > 0 ? 'gains' : 'loses'} ${Math.abs(gain)} in 100`;
  return [toned(gain > 0 ? 'good' : 'bad', `The swap ${change}.`)];
}
