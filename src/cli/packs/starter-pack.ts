import { InputError } from '../../engine/errors.js';

export function starterPack(mode: string, _rules?: string): string {
  throw new InputError(`${mode} takes no packs yet.`);
}
