/** How often the clock looks for a hold-up. */
const TICK_MILLISECONDS = 100;

/** An alarm that is set for every move and nearly always stopped, so it keeps one timer and moves the deadline. */
export class MoveClock {
  private timer: NodeJS.Timeout | undefined;
  private timerDue = Number.POSITIVE_INFINITY;
  private startedAt = 0;
  private deadline = Number.POSITIVE_INFINITY;

  constructor(private readonly ring: () => void) {}

  start(milliseconds: number): void {
    this.startedAt = performance.now();
    this.deadline = this.startedAt + milliseconds;
    if (this.deadline < this.timerDue) this.setTimer();
  }

  stop(): void {
    this.deadline = Number.POSITIVE_INFINITY;
  }

  private setTimer(): void {
    clearTimeout(this.timer);
    const due = Math.min(this.deadline, performance.now() + TICK_MILLISECONDS);
    this.timerDue = due;
    // It is we who may have been held up, so an answer that has already arrived is read first.
    this.timer = setTimeout(
      () => setImmediate(() => this.check(due)),
      Math.max(1, due - performance.now()),
    ).unref();
  }

  /** `due` is the time that the timer was set for, perhaps in an earlier move. */
  private check(due: number): void {
    if (due !== this.timerDue) return;
    this.timerDue = Number.POSITIVE_INFINITY;
    if (this.deadline === due) this.ring();
    else if (Number.isFinite(this.deadline)) {
      // A late tick means that the machine was held up, and the bot is not charged for that.
      this.deadline += Math.max(0, performance.now() - Math.max(due, this.startedAt));
      this.setTimer();
    }
  }
}
