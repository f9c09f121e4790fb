import { type Line, type Tone, toned } from '../../../engine/line.js';
import { percent } from '../../../engine/words.js';
import { canMakeFive, stockOf } from '../advice/plan.js';
import { CATCHES_TO_EVOLVE, type Fighter, SKELETOR } from '../content.js';
import { tallyOf, withOneMore } from '../formulas.js';
import type { DungeonView, EvolvedMonster, FriendlyMonster } from '../frame.js';
import { AVERAGE_MONSTER, chanceAgainstSkeletor, filledOut, STRONGEST_MONSTER } from '../odds.js';
import { pluralOf, skillText } from '../wording.js';

const EVEN_ODDS = 0.5;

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
      ? [oddsRow('It + your four', five)]
      : [
          oddsRow(`It + ${toCome} average`, five),
          oddsRow(`It + ${toCome} perfect`, filledOut(kind, held, STRONGEST_MONSTER)),
        ];
  return [
    [toned('faint', `${columns('Evolved from', 'skill', 'health')}  wins`)],
    ...rows,
    ...(view.evolved ? [oddsRow('You have now', view.evolved)] : []),
    [toned('faint', statColumns('Must beat', SKELETOR))],
    ...verdict(monster, view),
  ];
}

export function toneOfChance(chance: number): Tone {
  if (chance >= 0.9) return 'good';
  return chance >= EVEN_ODDS ? 'warning' : 'bad';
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

/** The best that five with this monster in them could do against Skeletor. */
function ceilingWith(monster: FriendlyMonster, view: DungeonView): number {
  const held = withOneMore(tallyOf(monster.kind, view.collection), monster);
  return chanceAgainstSkeletor(filledOut(monster.kind, held, STRONGEST_MONSTER));
}

/** Whether the table itself shows that five with this monster can't be worth having. */
export function isPoorCatch(monster: FriendlyMonster, view: DungeonView): boolean {
  return ceilingWith(monster, view) < Math.max(EVEN_ODDS, chanceAgainstSkeletor(view.evolved));
}

function verdict(monster: FriendlyMonster, view: DungeonView): Line[] {
  const isFifth = tallyOf(monster.kind, view.collection).count === CATCHES_TO_EVOLVE - 1;
  const ceiling = ceilingWith(monster, view);
  const gain = Math.round(100 * (ceiling - chanceAgainstSkeletor(view.evolved)));
  if (view.evolved && isFifth && gain !== 0) {
    const change = `${gain > 0 ? 'gains' : 'loses'} ${Math.abs(gain)} in 100`;
    return [[toned(gain > 0 ? 'good' : 'bad', `The swap ${change}.`)]];
  }
  if (ceiling < EVEN_ODDS) return [[toned('bad', 'Too weak: it would spoil this five.')]];
  return view.evolved && isFifth ? ['The swap gains next to nothing.'] : [];
}
