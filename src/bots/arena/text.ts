import { plainText } from '../../engine/line.js';
import { counted, grouped, listed, printable, unmistakable } from '../../engine/words.js';
import { type Column, table } from '../../text/table.js';
import { widthOf } from '../../text/width.js';
import { wrap } from '../../text/wrap.js';
import type { Interval } from '../report.js';
import { gamesOf, headingOf, share } from '../text.js';
import { FORFEITS_TO_RETIRE } from './competitor.js';
import type { ArenaReport, BotReport, ForfeitReport, PairReport } from './report.js';

const WIDTH = 80;
const FORFEITS_SHOWN = 3;
const UNKNOWN_RANGE =
  "This game's range of scores isn't known, so a real difference means that the higher bot forfeits less often, or else outscores the other more often than it is outscored. A rare, large score could still reverse their means.";

/** A report for people, within 80 columns unless a name or a command is long. The ranking comes last, to stay in sight. */
export function arenaLines(title: string, report: ArenaReport): string[] {
  const { games, bots, seed, options } = report;
  const heading = headingOf(`${title}: ${gamesOf(games)} each by ${counted(bots.length, 'bot')}`, options);
  const paragraphs =
    games === 0
      ? [[heading]]
      : [
          ...bots.map(forfeitLines),
          caveat(bots),
          [heading],
          ranking(report),
          notes(bots),
          key(report),
          verdicts(report),
        ];
  const closing = `Seed: ${unmistakable(seed)}`;
  return [...paragraphs.flatMap((lines) => (lines.length > 0 ? [...lines, ''] : [])), closing];
}

function ranking({ bots, rankedBy }: ArenaReport): string[] {
  const column = (title: string, text: (bot: BotReport) => string): Column<BotReport> => {
    const width = Math.max(title.length, ...bots.map((bot) => text(bot).length));
    return { title: title.padStart(width), value: (bot) => text(bot).padStart(width) };
  };
  const estimates = (title: string, decimals: number, of: (bot: BotReport) => Estimate) => {
    // A retired bot's mean includes games that it never played, so its interval is not about that mean.
    const marginOf = (bot: BotReport) => (bot.retiredAfter ? '' : margin(of(bot), decimals));
    const width = Math.max(...bots.map((bot) => marginOf(bot).length));
    return column(title, (bot) => of(bot)[0].toFixed(decimals) + marginOf(bot).padEnd(width));
  };
  const rank = column('#', (bot) => `${bot.rank}`);
  const name: Column<BotReport> = { title: 'Bot', value: (bot) => bot.bot + marksOf(bot) };
  const figures = [
    ...(rankedBy === 'meanDecisionCost'
      ? [
          estimates('Decision cost', 3, (bot) => [
            bot.meanDecisionCost ?? 0,
            bot.meanDecisionCostInterval ?? null,
          ]),
        ]
      : []),
    estimates('Mean score', 2, (bot) => [bot.meanScore, bot.meanScoreInterval]),
    column('Won', (bot) => share(bot.winRate)),
    column('Forfeits', (bot) => grouped(bot.forfeited)),
  ];
  const lines = table([rank, name, ...figures], bots);
  // Names often differ only at their ends, so long ones go last rather than being cut.
  return lines.every((line) => widthOf(line) <= WIDTH) ? lines : table([rank, ...figures, name], bots);
}

type Estimate = readonly [mean: number, interval: Interval | null];

function margin([mean, interval]: Estimate, decimals: number): string {
  return interval ? ` +/- ${(interval[1] - mean).toFixed(decimals)}` : '';
}

function marksOf({ usesBuiltIn, sameAs }: BotReport): string {
  const marks = `${usesBuiltIn ? '*' : ''}${sameAs.length > 0 ? '=' : ''}`;
  return marks && ` ${marks}`;
}

/** What the marks in the table mean. */
function notes(bots: readonly BotReport[]): string[] {
  const groups = bots.filter(({ sameAs }) => sameAs.length > 0).map(({ bot, sameAs }) => [bot, ...sameAs]);
  const twins = [...new Set(groups.map((names) => listed(names.toSorted())))];
  return [
    ...(bots.some(({ usesBuiltIn }) => usesBuiltIn) ? ['* Called a built-in bot, or asked for a hint.'] : []),
    ...twins.flatMap((names) => paragraph(`${names} made the same choices in every game.`, '= ')),
  ];
}

function key(report: ArenaReport): string[] {
  const margins = report.games < 2 ? '' : ' +/- is a rough 95% interval.';
  return paragraph(`Ranked by ${measureOf(report)}.${margins}`);
}

function measureOf({ rankedBy, forfeitsFirst }: ArenaReport): string {
  if (rankedBy === 'meanDecisionCost')
    return "decision cost: the points per game that a bot's choices lost compared with best play, whatever the dice did. No game costs more than a forfeit";
  return forfeitsFirst ? 'fewest forfeits, and then by mean score' : 'mean score';
}

function verdicts({ bots, pairs, limit }: ArenaReport): string[] {
  if (pairs.length === 0) return [];
  const bound = limit === null ? '' : ` and for rare results of up to ${grouped(limit)} points`;
  const method = `compared game by game, allowing for ${counted(pairs.length, 'pair')}${bound}`;
  if (!pairs.some(({ real }) => real))
    return paragraph(`No difference is sure to be real (${method}). Play more games to find out.`);
  const closeCalls = tooClose(bots, pairs).flatMap((call) => paragraph(call, '- '));
  const ending = closeCalls.length > 0 ? ', except that these are too close to call:' : '.';
  return [
    ...paragraph(`Every difference in rank is real (${method})${ending}`),
    ...closeCalls,
    ...(limit === null ? paragraph(UNKNOWN_RANGE) : []),
  ];
}

/** Each bot is set against those below it, so no pair is spoken of twice. A retired bot gets one line for all its pairs. */
function tooClose(bots: readonly BotReport[], pairs: readonly PairReport[]): string[] {
  const unproved = bots
    .flatMap((above, place) => bots.slice(place + 1).map((below) => ({ above, below })))
    .filter(({ above, below }, index) => above.rank < below.rank && !pairs[index]?.real);
  return bots.flatMap((bot) => {
    if (bot.retiredAfter) {
      const { length } = unproved.filter(({ above, below }) => above === bot || below === bot);
      const played = `which played only ${gamesOf(bot.retiredAfter)}`;
      return length > 0 ? `${bot.bot}, ${played}, against ${counted(length, 'other bot')}` : [];
    }
    const close = unproved.filter(({ above, below }) => above === bot && !below.retiredAfter);
    const rivals = close.map(({ below }) => below);
    return rivals.length > 0 ? `${bot.bot} against ${namesOrRanks(rivals, bots)}` : [];
  });
}

/** In a large class, names would fill the screen. `some` are in ranked order. */
function namesOrRanks(some: readonly BotReport[], all: readonly BotReport[]): string {
  const [first = 0, last = 0] = [some[0]?.rank, some.at(-1)?.rank];
  const isWholeRange = all.filter(({ rank }) => rank >= first && rank <= last).length === some.length;
  if (some.length > 2 && isWholeRange) return first === last ? `rank ${first}` : `ranks ${first} to ${last}`;
  return listed(
    some.map(({ bot }) => bot),
    'or',
  );
}

function forfeitLines({ bot, forfeited, retiredAfter, forfeits }: BotReport): string[] {
  if (forfeited === 0) return [];
  const retirement = retiredAfter
    ? `. It was retired at game ${grouped(retiredAfter)}, after ${FORFEITS_TO_RETIRE} in a row`
    : '';
  const told = ({ message, command }: ForfeitReport) => [
    ...paragraph(message, '- '),
    // A command is never broken, so that it can be copied.
    `  To see it: ${command}`,
  ];
  return [
    ...paragraph(`${bot} forfeited ${gamesOf(forfeited)}${retirement}:`),
    ...forfeits.filter(isFirstOfItsKind).slice(0, FORFEITS_SHOWN).flatMap(told),
  ];
}

function caveat(bots: readonly BotReport[]): string[] {
  const hasLateFault = bots.some(({ forfeits: [first] }) => first && first.game > 1);
  return hasLateFault
    ? paragraph(
        'Those commands restart the bot, so a fault that depends on earlier games may not happen again. --replays keeps each forfeited game as it was.',
      )
    : [];
}

function isFirstOfItsKind(forfeit: ForfeitReport, _: number, all: readonly ForfeitReport[]): boolean {
  return all.find(({ kind, place }) => kind === forfeit.kind && place === forfeit.place) === forfeit;
}

function paragraph(text: string, bullet = ''): string[] {
  return wrap(printable(text), WIDTH - bullet.length, widthOf).map(
    (row, index) => (index === 0 ? bullet : ' '.repeat(bullet.length)) + plainText(row),
  );
}
