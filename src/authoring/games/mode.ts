import { capitalised } from '../../engine/words.js';

/** No built-in game's id will ever begin so, and so none can take over the files of a user's game. */
const PREFIX = 'my-';

/** Whether `mode` is the id of a user's game. One that is, is safe in a file name. */
export function isUserMode(mode: string): boolean {
  return /^my-[a-z0-9-]{1,60}$/.test(mode);
}

/** "The Barrow" is `my-the-barrow`. A letter beyond ASCII goes by its number. */
export function modeOf(title: string): string {
  const words = title
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  const spelt = words.join('-').replace(/[^ -~]/gu, (letter) => `${letter.codePointAt(0)?.toString(36)}`);
  return PREFIX + spelt.slice(0, 50);
}

/** As near to the title as a mode tells. */
export function titleOf(mode: string): string {
  return mode.slice(PREFIX.length).split('-').map(capitalised).join(' ');
}

/** Whether a typed MODE is the path of a module. No id has a slash or an extension. */
export function isGamePath(typed: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/i.test(typed);
}
