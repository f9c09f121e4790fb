import { codeOf } from './faults.js';
import { pause } from './processes.js';

const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const WAIT_MILLISECONDS = { usual: 60, windows: 10_000, step: 20 };

/** Files that outlasted a long wait. They are tried only briefly until they yield, or play would crawl. */
const stuckFiles = new Set<string>();

/** Windows refuses to change a file while another program has it open, as a virus scanner may for seconds. */
export function retryWhileBusy<T>(path: string, change: () => T): T {
  const { usual, windows, step } = WAIT_MILLISECONDS;
  const longest = process.platform === 'win32' && !stuckFiles.has(path) ? windows : usual;
  for (let waited = 0; ; waited += step) {
    try {
      const result = change();
      stuckFiles.delete(path);
      return result;
    } catch (error) {
      if (!BUSY.includes(codeOf(error))) throw error;
      if (waited >= longest) {
        stuckFiles.add(path);
        throw error;
      }
      pause(step);
    }
  }
}
