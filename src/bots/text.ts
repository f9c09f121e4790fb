import { grouped, unmistakable } from '../engine/words.js';
import type { Bin, Extreme, Interval, Report } from './report.js';

const BAR_COLUMNS = 40;

/** A report for people, within 80 columns unless a seed, a path or a board is long. */
export function reportLines(title: string, report: Report): string[] {
  const { games, bot, seed, options, losses } = report;
  const heading = headingOf(`${title}: ${gamesOf(games)} by ${bot}, seed ${unmistakable(seed)}`, options);
  if (games === 0) return [heading];
  const causes = losses.map((loss) => [
    `  ${loss.cause}`,
    share(loss.games / games),
    `first with seed ${unmistakable(loss.seed)}`,
  ]);
  return [
    heading,
    '',
    ...columns(figures(report)),
    ...(causes.length > 0 ? ['', 'Causes of losses', ...columns(causes)] : []),
    ...chart('Score', report.scoreHistogram, games),
    ...chart('Length in turns', report.turnHistogram, games),
  ];
}

export function headingOf(run: string, options: Report['options']): string {
  const given = Object.entries(options)
    .filter(([name]) => name !== 'pack')
    .map(([name, value]) => `${name} ${value}`);
  return [run, ...given].join(', ');
}

function figures(report: Report): string[][] {
  const { games, won, lost, unfinished, turnLimit, meanScoreInterval } = report;
  const points = (score: number) => score.toFixed(3);
  const extreme = (label: string, game: Extreme | null) =>
    game ? [[label, `${game.score}`, `seed ${unmistakable(game.seed)}`]] : [];
  return [
    ['Won', share(report.winRate), `${gamesOf(won)}; ${interval(report.winRateInterval, share)}`],
    ['Lost', share(lost / games), gamesOf(lost)],
    [
      'Unfinished',
      share(unfinished / games),
      `${gamesOf(unfinished)} cut off at ${grouped(turnLimit)} turns`,
    ],
    ['Mean score', points(report.meanScore), meanScoreInterval ? interval(meanScoreInterval, points) : ''],
    ...extreme('Lowest score', report.lowest),
    ...extreme('Highest score', report.highest),
    ['Mean turns', report.meanTurns.toFixed(1), `${grouped(report.moves)} in all`],
  ];
}

function chart(title: string, bins: readonly Bin[], games: number): string[] {
  const tallest = Math.max(...bins.map((bin) => bin.games));
  const labels = bins.map(({ from, to }) => (from === to ? `${from}` : `${from} to ${to}`));
  const width = widest(labels);
  const rows = bins.map((bin, index) => {
    // Rounding up keeps a rare result from looking like none.
    const bar = '█'.repeat(Math.ceil((bin.games / tallest) * BAR_COLUMNS));
    return `  ${labels[index]?.padStart(width)} ${share(bin.games / games).padStart(7)} ${bar}`.trimEnd();
  });
  return ['', title, ...rows];
}

/** Rows of a label, a figure and a remark. */
function columns(rows: readonly (readonly string[])[]): string[] {
  const [labels, values] = [0, 1].map((column) => widest(rows.map((row) => row[column] ?? '')));
  return rows.map(([label = '', value = '', remark = '']) =>
    `${label.padEnd(labels ?? 0)}  ${value.padStart(values ?? 0)}  ${remark}`.trimEnd(),
  );
}

function widest(texts: readonly string[]): number {
  return Math.max(...texts.map((text) => text.length));
}

function interval([low, high]: Interval, shown: (value: number) => string): string {
  return `95% confidence: ${shown(low)} to ${shown(high)}`;
}

/** To a tenth of a percent. It reads 0.0% or 100.0% only when that is exactly so. */
export function share(fraction: number): string {
  if (fraction > 0 && fraction < 0.0005) return '<0.1%';
  if (fraction < 1 && fraction >= 0.9995) return '>99.9%';
  return `${(fraction * 100).toFixed(1)}%`;
}

export function gamesOf(count: number): string {
  return count === 1 ? '1 game' : `${grouped(count)} games`;
}
