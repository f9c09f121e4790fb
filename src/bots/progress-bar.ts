import progress, { type SingleBar } from 'cli-progress';

const TICK_MILLISECONDS = 200;

/** Shows a long run's progress on standard error, if that is a terminal. */
export class ProgressBar {
  private readonly timer: NodeJS.Timeout;

  /** A run that ends before the first tick never shows a bar. */
  private constructor(
    private readonly bar: SingleBar,
    games: number,
    played: () => number,
  ) {
    const tick = () => (bar.isActive ? bar.update(played()) : bar.start(games, played()));
    this.timer = setInterval(tick, TICK_MILLISECONDS);
  }

  static ifTerminal(games: number, played: () => number, ascii: boolean): ProgressBar | undefined {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return undefined;
    const bar = new progress.SingleBar({
      stream: process.stderr,
      format: '{bar} {percentage}%  {value} of {total} games{eta_formatted}',
      // There is no telling until a game has ended.
      formatTime: (seconds, ...style) =>
        Number.isFinite(seconds) && played() > 0
          ? `, ${progress.Format.TimeFormat(seconds, ...style)} left`
          : '',
      barsize: 24,
      barCompleteChar: ascii ? '#' : '█',
      barIncompleteChar: ascii ? '.' : '░',
      clearOnComplete: true,
      // The time left is judged from this many ticks.
      etaBuffer: 25,
      // Trims the line, where the default changes a terminal mode that a kill would leave changed.
      linewrap: true,
    });
    return new ProgressBar(bar, games, played);
  }

  remove(): void {
    clearInterval(this.timer);
    this.bar.stop();
  }
}
