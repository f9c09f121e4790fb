import type { Readable } from 'node:stream';
import { LINE_FEED, LineSplitter } from '../../text/line-splitter.js';

/** Far more than any answer. */
const MOST_UNREAD = 64 * 1024;

/** The lines that a process has written. They count in order, whenever they came, so no result hangs on timing. */
export class Inbox {
  private readonly lines = new LineSplitter(LINE_FEED, MOST_UNREAD);

  constructor(
    private readonly stream: Readable,
    onArrival: () => void,
  ) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      this.lines.add(text);
      if (this.lines.size > MOST_UNREAD) stream.pause();
      onArrival();
    });
    // A broken pipe is the process ending, which is told with its status.
    stream.on('error', () => {});
  }

  /** The next line, if it has come. One that goes on and on is given as far as it has got. */
  take(): string | undefined {
    const line = this.lines.take();
    if (line === undefined && this.stream.isPaused()) this.stream.resume();
    return line;
  }
}
