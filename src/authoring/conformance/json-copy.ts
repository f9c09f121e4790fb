import { firstDifference } from '../../engine/plain-data.js';
import { shortened } from '../../engine/words.js';

/** Plain data as it was at one time. Comparing it as text is quick enough to do on every turn. */
export class JsonCopy<T> {
  readonly json: string;

  constructor(readonly live: T) {
    this.json = JSON.stringify(live);
  }

  copy(): T {
    return JSON.parse(this.json);
  }

  /** Where `other` first differs, such as `view.score is 4, not 3`. */
  differenceFrom(other: unknown): string | undefined {
    const json = JSON.stringify(other);
    const found = json === this.json ? undefined : firstDifference(this.copy(), JSON.parse(json));
    return found && `${found.path.join('.')} is ${brief(found.theirs)}, not ${brief(found.ours)}`;
  }
}

function brief(value: unknown): string {
  return value === undefined ? 'missing' : shortened(JSON.stringify(value), 60);
}
