import type { Readable } from 'node:stream';

/** Far more than any answer. */
const MOST_UNREAD = 64 * 1024;

/** The lines that a process has written. They count in order, whenever they came, so no result hangs on timing. */
export class Inbox {
  private unread = '';

  constructor(
    private readonly stream: Readable,
    onArrival: () => void,
  ) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      this.unread += text;
      if (this.unread.length > MOST_UNREAD) stream.pause();
      onArrival();
    });
    // A broken pipe is the process ending, which is told with its status.
    stream.on('error', () => {});
  }

  /** The next line, if it has come. One that goes on and on is given as far as it has got. */
  take(): string | undefined {
    const { unread } = this;
    const lineFeed = unread.indexOf('\n');
    if (lineFeed < 0 && unread.length <= MOST_UNREAD) {
      if (this.stream.isPaused()) this.stream.resume();
      return undefined;
    }
    const end = lineFeed < 0 ? unread.length : lineFeed;
    this.unread = unread.slice(end + 1);
    return unread.slice(0, end);
  }
}
