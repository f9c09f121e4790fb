import { D6 } from '../../engine/dice.js';
import type { Choice } from '../../engine/frame.js';
import { counted } from '../../engine/words.js';
import { spookShownAs, treatShownAs, treatWorth } from './content.js';
import { chanceToWin, RUN_BACK, retreat, wins } from './formulas.js';
import type { MonsterRunView } from './frame.js';
import type { Decision } from './machine.js';

/** How a decision appears on the menu, with its odds and what it would change. */
export function choiceFor(id: Decision, { board, position, treat }: MonsterRunView): Choice {
  const tile = board.charAt(position);
  const carried = treatWorth(treat);
  switch (id) {
    case 'roll':
      return { id, label: 'Roll', hotkey: 'r' };
    case 'take': {
      const detail = carried ? `replaces your ${carried.name}` : `+${treatShownAs(tile)?.bonus} in a fight`;
      return { id, label: 'Take it', hotkey: 't', detail };
    }
    case 'ignore':
      return {
        id,
        label: 'Ignore it',
        hotkey: 'i',
        detail: carried ? `keep your ${carried.name}` : 'carry nothing',
      };
    case 'boost': {
      const [label, hotkey] = ['Roll with your treat', 'b'];
      if (!carried) return { id, label, hotkey, unavailable: 'You carry no treat.' };
      return gamble({ id, label, hotkey }, treat, tile);
    }
    case 'fight':
      return gamble({ id, label: 'Roll', hotkey: 'f' }, 0, tile);
    case 'run': {
      const detail = `back ${counted(position - retreat(position, RUN_BACK), 'tile')}`;
      // Not `r`, so that one roll too many never flees a fight.
      return { id, label: 'Run away', hotkey: 'x', detail };
    }
  }
}

function gamble({ id, label, hotkey }: Choice, bonus: number, tile: string): Choice {
  const power = spookShownAs(tile)?.power ?? 0;
  const lowest = D6.faces.find((die) => wins(die + bonus, power));
  const detail = lowest === D6.low ? 'any die wins' : `needs ${lowest}+`;
  return { id, label, hotkey, detail, chance: chanceToWin(bonus, power) };
}
