import { fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { WalkingKeys } from '../app/walking-keys.js';
import { colourLevel, Palette } from '../text/palette.js';

const NARROWEST = 20;

/** How the user has asked for things to be read and shown. */
export interface Display {
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly color?: boolean;
  readonly animation?: boolean;
  readonly ascii?: boolean;
  readonly screenReader?: boolean;
  readonly keys?: WalkingKeys | undefined;
}

/** Play is by keyboard, and saves itself, whenever a person is typing. */
export function isByKeyboard(): boolean {
  return isatty(0);
}

export function usesScreen({ plain, json, screenReader }: Display): boolean {
  return (
    isByKeyboard() && process.stdout.isTTY && process.env.TERM !== 'dumb' && !plain && !json && !screenReader
  );
}

/** A pipe has no edge. */
export function terminalWidth(): number {
  const { isTTY, columns } = process.stdout;
  return isTTY && columns >= NARROWEST ? columns : Infinity;
}

/** Asked without opening standard input, which not every command reads. */
export function mayHaveTerminal(): boolean {
  if (process.platform === 'win32') return false;
  return process.stdout.isTTY || process.stderr.isTTY || fstatSync(0).isCharacterDevice();
}

function localeIn({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): string {
  return LC_ALL || LC_CTYPE || LANG || '';
}

export function languageIn(env: NodeJS.ProcessEnv): string {
  return /^([a-z]{2})_/.exec(localeIn(env))?.[1] ?? '';
}

/** No locale at all, as on Windows or in a container, says nothing against UTF-8. */
export function drawsInAscii({ ascii }: Pick<Display, 'ascii'>, env = process.env): boolean {
  const locale = localeIn(env);
  const predatesUnicode = /^(vt\d+|ansi)\b/.test(env.TERM ?? '');
  return ascii === true || predatesUnicode || (locale !== '' && !/utf-?8/i.test(locale));
}

export function paletteFor(display: Display): Palette {
  return new Palette(colourLevel(display.color !== false, usesScreen(display), process.env));
}
