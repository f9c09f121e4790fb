import { capitalised, counted, listed, withArticle } from '../../../../engine/words.js';
import { finishOf } from '../rules/board.js';
import { bonusOf } from '../rules/entities.js';
import type { FightOdds, RaceRulebook } from '../rules/rulebook.js';
import type { AnyRaceFrame } from '../schema.js';
import { PLAYER } from './art.js';
import { type TileStyles, treatLabel } from './tiles.js';

const TRANSCRIPT_WIDTH = 80;

/** The game in plain lines, for line mode, screen readers and the pages. */
export abstract class RaceProse {
  /** How many tiles ahead a screen reader is told of. */
  protected abstract readonly sight: number;
  protected abstract readonly movePrompt: string;

  constructor(
    protected readonly rulebook: RaceRulebook,
    protected readonly tiles: TileStyles,
  ) {}

  /** The opening paragraphs of the rules. */
  protected abstract rulesOfMoving(): string[];

  /** The page of what every fight can come to, as sentences that a screen reader can follow. */
  abstract oddsOfFights(): string[];

  rules(): string[] {
    const { treats, monsters, content } = this.rulebook;
    const adds = [...treats].map(
      ([symbol, treat]) => `${withArticle(treat.name)} (${symbol}) adds ${bonusOf(treat)}`,
    );
    const powers = [...monsters.values()].map(({ name, power }) => `${power} for ${withArticle(name)}`);
    const running =
      content.runBack > 0 ? `takes you back ${counted(content.runBack, 'tile')}` : 'leaves you where you are';
    return [
      ...this.rulesOfMoving(),
      `Land on a treat and you may take it. Used in a fight, ${listed(adds)} to your die, and is then gone, win or lose. You carry one at most.`,
      `Land on a monster and you fight or run. Their powers are ${listed(powers)}. If your die and any treat reach its power, you score what is left over. If not, you go back as many tiles as you fell short.`,
      `Running away ${running}. A tile that you reach by going back does nothing.`,
      'The board never changes: treats and beaten monsters are there again. So going back is not all bad, since it gives you more monsters to meet.',
    ];
  }

  prompt(frame: AnyRaceFrame): string {
    const { treat, monster } = this.faced(frame);
    if (treat) return `Take the ${treat.name}?`;
    return monster ? `Fight the ${monster.name}?` : this.movePrompt;
  }

  /** What the next decision rests on. */
  stakes(frame: AnyRaceFrame): string[] {
    const { treat } = this.faced(frame);
    if (!treat) return [];
    return [
      `${capitalised(withArticle(treat.name))} adds ${bonusOf(treat)} to one fight's die. You can carry one treat.`,
    ];
  }

  /** The board as `--board` spells it, with the token under its tile. */
  transcript({ turn, view: { board, position, score, treat } }: AnyRaceFrame): string[] {
    const { treats, monsters } = this.rulebook;
    const lines = turn === 0 ? [...this.key(treats.keys()), ...this.key(monsters.keys())] : [];
    for (let first = 0; first < board.length; first += TRANSCRIPT_WIDTH) {
      lines.push(board.slice(first, first + TRANSCRIPT_WIDTH));
      const column = position - first;
      if (column >= 0 && column < TRANSCRIPT_WIDTH) lines.push(' '.repeat(column) + PLAYER.letter);
    }
    const carried = treatLabel(this.rulebook.treatWorth(treat));
    lines.push(`Tile ${position} of ${finishOf(board)} | Score ${score} | Treat: ${carried}`);
    return lines;
  }

  describe(frame: AnyRaceFrame): string[] {
    const { board, position, score, treat } = frame.view;
    const carried = this.rulebook.treatWorth(treat);
    const holding = carried ? `${withArticle(carried.name)}, worth ${treat}` : 'no treat';
    const standing = `Your score is ${score}, and you carry ${holding}.`;
    if (frame.status !== 'playing') return [`You are at the finish. ${standing}`];
    const left = counted(finishOf(board) - position, 'tile');
    const ahead = [...board.slice(position + 1, position + 1 + this.sight)].map(
      (symbol, index) => `${index + 1}, ${this.tiles.styleOf(symbol).name}`,
    );
    return [
      `You are on tile ${position}, ${left} from the finish. ${standing}`,
      ...this.stakes(frame),
      `Steps ahead: ${ahead.join('; ')}.`,
    ];
  }

  /** A heading for each monster, and under it a `row` for each treat that can be used, or none. */
  protected oddsTable(row: (treatName: string, odds: FightOdds) => string): string[] {
    const { rulebook, tiles } = this;
    return [...rulebook.monsters].flatMap(([symbol, breed]) => [
      `${tiles.styleOf(symbol).name}:`,
      ...[undefined, ...rulebook.treats.values()].map(
        (treat) => `  ${row(treat?.name ?? 'no treat', rulebook.oddsAgainst(breed, treat))}`,
      ),
    ]);
  }

  protected faced({ phase, view }: AnyRaceFrame) {
    const symbol = view.board.charAt(view.position);
    return {
      treat: phase === 'treat' ? this.rulebook.treats.get(symbol) : undefined,
      monster: phase === 'monster' ? this.rulebook.monsters.get(symbol) : undefined,
    };
  }

  private key(symbols: Iterable<string>): string[] {
    const entries = [...symbols].map((symbol) => `${symbol} = ${this.tiles.styleOf(symbol).name}`);
    const row = entries.join(' | ');
    return row.length <= TRANSCRIPT_WIDTH ? [row] : entries;
  }
}
