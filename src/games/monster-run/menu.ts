import { D6 } from '../../core/dice.js';
import type { Choice } from '../../core/frame.js';
import { counted } from '../../core/words.js';
import { spookShownAs, treatShownAs, treatWorth } from './content.js';
import { chanceToWin, RUN_BACK, retreat, wins } from './formulas.js';
import type { MonsterRunView } from './frame.js';
import type { Decision } from './machine.js';

/** Running away isn't `r`, so that one roll too many never flees a fight. */
const NAMES: Record<Decision, Choice> = {
  roll: { id: 'roll', label: 'Roll', hotkey: 'r' },
  take: { id: 'take', label: 'Take it', hotkey: 't' },
  ignore: { id: 'ignore', label: 'Ignore it', hotkey: 'i' },
  boost: { id: 'boost', label: 'Roll with your treat', hotkey: 'b' },
  fight: { id: 'fight', label: 'Roll', hotkey: 'f' },
  run: { id: 'run', label: 'Run away', hotkey: 'x' },
};

/** How a decision appears on the menu, with its odds and what it would change. */
export function choiceFor(decision: Decision, view: MonsterRunView): Choice {
  return { ...NAMES[decision], ...terms(decision, view) };
}

function terms(decision: Decision, { board, position, treat }: MonsterRunView): Partial<Choice> {
  const tile = board.charAt(position);
  const carried = treatWorth(treat);
  switch (decision) {
    case 'roll':
      return {};
    case 'take':
      return {
        detail: carried ? `replaces your ${carried.name}` : `+${treatShownAs(tile)?.bonus} in a fight`,
      };
    case 'ignore':
      return carried ? { detail: `keep your ${carried.name}` } : {};
    case 'boost':
      return carried ? odds(treat, tile) : { unavailable: 'You carry no treat.' };
    case 'fight':
      return odds(0, tile);
    case 'run':
      return { detail: `back ${counted(position - retreat(position, RUN_BACK), 'tile')}` };
  }
}

function odds(bonus: number, tile: string): Partial<Choice> {
  const power = spookShownAs(tile)?.power ?? 0;
  const lowest = D6.faces.find((die) => wins(die + bonus, power));
  return { chance: chanceToWin(bonus, power), detail: lowest === D6.low ? 'any die' : `on ${lowest}+` };
}
