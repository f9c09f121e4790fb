import { D6 } from '../../engine/dice.js';
import { counted, listed, percent } from '../../engine/words.js';
import { TOKEN } from './art.js';
import { BONUSES, SPOOKS, spookShownAs, TREATS, treatShownAs, treatWorth } from './content.js';
import { chanceToWin, finishOf, meanPoints, RUN_BACK } from './formulas.js';
import type { MonsterRunFrame } from './frame.js';
import { carriedName, tileName } from './wording.js';

const TRANSCRIPT_WIDTH = 80;

export function rules(): string[] {
  const treats = TREATS.map(({ name, symbol, bonus }) => `a ${name} (${symbol}) adds ${bonus}`);
  const powers = SPOOKS.map(({ name, power }) => `${power} for a ${name}`);
  return [
    'Roll the die and walk that many tiles, from the start (S) to the finish (F). You always get home: the game is to score as much as you can on the way.',
    `Land on a treat and you may take it. Used in a fight, ${listed(treats)} to your die, and is then gone, win or lose. You carry one at most.`,
    `Land on a monster and you fight or run. Their powers are ${listed(powers)}. If your die and any treat reach its power, you score what is left over. If not, you go back as many tiles as you fell short.`,
    `Running away takes you back ${RUN_BACK} tiles. A tile that you reach by going back does nothing.`,
    'The board never changes: treats and beaten monsters are there again. So going back is not all bad, since it gives you more monsters to meet.',
  ];
}

export function prompt({ phase, view }: MonsterRunFrame): string {
  const symbol = view.board.charAt(view.position);
  if (phase === 'treat') return `Take the ${treatShownAs(symbol)?.name ?? 'treat'}?`;
  if (phase === 'monster') return `Fight the ${spookShownAs(symbol)?.name ?? 'monster'}?`;
  return 'Roll the die';
}

/** What the next decision rests on. */
export function stakes({ phase, view }: MonsterRunFrame): string[] {
  const symbol = view.board.charAt(view.position);
  const [treat, spook] = [treatShownAs(symbol), spookShownAs(symbol)];
  if (phase === 'treat' && treat)
    return [`A ${treat.name} adds ${treat.bonus} to one fight's die. You can carry one treat.`];
  if (phase === 'monster' && spook) {
    return [
      `You need ${spook.power} to beat the ${spook.name}. You score any extra, or go back as far as you fall short.`,
    ];
  }
  return [];
}

/** The board as `--board` spells it, with the token under its tile. */
export function transcript({ turn, view: { board, position, score, treat } }: MonsterRunFrame): string[] {
  const lines = turn === 0 ? [key(TREATS), key(SPOOKS)] : [];
  for (let first = 0; first < board.length; first += TRANSCRIPT_WIDTH) {
    lines.push(board.slice(first, first + TRANSCRIPT_WIDTH));
    const column = position - first;
    if (column >= 0 && column < TRANSCRIPT_WIDTH) lines.push(' '.repeat(column) + TOKEN);
  }
  lines.push(`Tile ${position} of ${finishOf(board)} | Score ${score} | Treat: ${carriedName(treat)}`);
  return lines;
}

function key(kinds: readonly { readonly symbol: string }[]): string {
  return kinds.map(({ symbol }) => `${symbol} = ${tileName(symbol)}`).join(' | ');
}

export function describe(frame: MonsterRunFrame): string[] {
  const { board, position, score, treat } = frame.view;
  const carried = treatWorth(treat);
  const holding = carried ? `a ${carried.name}, worth ${treat}` : 'no treat';
  const standing = `Your score is ${score}, and you carry ${holding}.`;
  if (frame.status !== 'playing') return [`You are at the finish. ${standing}`];
  const left = counted(finishOf(board) - position, 'tile');
  const ahead = [...board.slice(position + 1, position + 1 + D6.high)].map(
    (symbol, index) => `${index + 1}, ${tileName(symbol)}`,
  );
  return [
    `You are on tile ${position}, ${left} from the finish. ${standing}`,
    ...stakes(frame),
    `Tiles ahead: ${ahead.join('; ')}.`,
  ];
}

/** Every fight's odds, as sentences that a screen reader can follow. */
export function oddsOfFights(): string[] {
  return SPOOKS.flatMap(({ symbol, power }) => [
    `${tileName(symbol)}:`,
    ...BONUSES.map((bonus) => {
      const means = `with ${treatWorth(bonus)?.name ?? 'no treat'},`.padEnd(14);
      const chance = percent(chanceToWin(bonus, power)).padStart(4);
      return `  ${means} ${chance} to win and ${meanPoints(bonus, power).toFixed(2)} points on average`;
    }),
  ]);
}
