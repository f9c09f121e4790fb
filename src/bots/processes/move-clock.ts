/** An alarm that is set for every move and nearly always stopped, so it keeps one timer and moves the deadline. */
export class MoveClock {
  private timer: NodeJS.Timeout | undefined;
  private timerDue = Number.POSITIVE_INFINITY;
  private deadline = Number.POSITIVE_INFINITY;

  constructor(private readonly ring: () => void) {}

  start(milliseconds: number): void {
    this.deadline = performance.now() + milliseconds;
    if (this.deadline < this.timerDue) this.setTimer();
  }

  stop(): void {
    this.deadline = Number.POSITIVE_INFINITY;
  }

  private setTimer(): void {
    clearTimeout(this.timer);
    const due = this.deadline;
    this.timerDue = due;
    // It is we who may have been held up, so an answer that has already arrived is read first.
    this.timer = setTimeout(
      () => setImmediate(() => this.check(due)),
      Math.max(1, due - performance.now()),
    ).unref();
  }

  /** `due` is the deadline that the timer was set for, which may have been met since. */
  private check(due: number): void {
    if (due !== this.timerDue) return;
    this.timerDue = Number.POSITIVE_INFINITY;
    if (this.deadline === due) this.ring();
    else if (Number.isFinite(this.deadline)) this.setTimer();
  }
}
