import { NEGLIGIBLE } from './bots.js';
import { EMPTY, FINISH, spookShownAs, treatShownAs, treatWorth } from './content.js';
import type { TreatBonus } from './frame.js';
import type { Decision } from './machine.js';

export const DOING: Record<Decision, string> = {
  roll: 'rolling',
  take: 'taking it',
  ignore: 'ignoring it',
  boost: 'using the treat',
  fight: 'a plain roll',
  run: 'running away',
};

const USUAL_DECIMALS = 2;
const MOST_DECIMALS = 9;

/** A way to write `values` with enough decimals that those below the highest look lower. */
export function apart(values: readonly number[]): (value: number) => string {
  const top = Math.max(...values);
  const lower = values.filter((value) => top - value >= NEGLIGIBLE);
  const blursAt = (decimals: number) =>
    lower.some((value) => value.toFixed(decimals) === top.toFixed(decimals));
  let decimals = USUAL_DECIMALS;
  while (decimals < MOST_DECIMALS && blursAt(decimals)) decimals++;
  return (value) => value.toFixed(decimals);
}

/** "candy +1", "Ghost, power 2". */
export function tileName(symbol: string): string {
  const [treat, spook] = [treatShownAs(symbol), spookShownAs(symbol)];
  if (treat) return carriedName(treat.bonus);
  if (spook) return `${spook.name}, power ${spook.power}`;
  if (symbol === EMPTY) return 'empty';
  return symbol === FINISH ? 'finish' : 'start';
}

export function carriedName(bonus: TreatBonus): string {
  const treat = treatWorth(bonus);
  return treat ? `${treat.name} +${bonus}` : 'none';
}
