import { InputError } from '../../engine/errors.js';
import type { Verdict } from '../../engine/verdict.js';

export function checkPack(file: string, _rules?: string): Verdict {
  throw new InputError(`${file} can't be checked: no game takes packs yet.`);
}
