import { colourLevel, Palette } from './text/palette.js';

/** How the user has asked for things to be read and shown. */
export interface Display {
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly color?: boolean;
  readonly animation?: boolean;
  readonly ascii?: boolean;
  readonly screenReader?: boolean;
}

/** Play is by keyboard, and saves itself, whenever a person is typing. */
export function isByKeyboard(): boolean {
  return process.stdin.isTTY === true;
}

export function usesScreen({ plain, json, screenReader }: Display): boolean {
  return (
    isByKeyboard() && process.stdout.isTTY && process.env.TERM !== 'dumb' && !plain && !json && !screenReader
  );
}

export function paletteFor(display: Display): Palette {
  return new Palette(colourLevel(display.color !== false, usesScreen(display), process.env));
}
