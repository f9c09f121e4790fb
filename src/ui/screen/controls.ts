import { isAvailable } from '../../engine/choices.js';
import type { Choice } from '../../engine/frame.js';
import { isDirection } from '../../engine/grid.js';
import { inTone, type Line, toned } from '../../engine/line.js';
import { percent } from '../../engine/words.js';
import { wrapped } from '../../text/wrap.js';
import type { MenuView } from './ask-menu.js';
import { type KeyHelp, keyRows } from './key-help.js';

/** The lines that say what the player can do now, in the space that they are given. */
export type Controls = (width: number, height: number) => Line[];

/** While something plays out the controls keep their place, so that the messages above them don't jump. */
export function faded(controls: Controls): Controls {
  return (width, height) => controls(width, height).map((line) => inTone('faint', line));
}

export function blanked(controls: Controls): Controls {
  return (width, height) => controls(width, height).map(() => '');
}

export function menuControls(menu: MenuView, extras: readonly KeyHelp[] = []): Controls {
  return (width, height) => {
    const below = keyRows(extras, width - 2).map((row) => ['  ', ...row]);
    return [...menu.lines(width, height - below.length), ...below];
  };
}

/** On foot there is no menu: only the steps that are risky, and the other keys that do something here. */
export function walkingControls(choices: readonly Choice[], extras: readonly KeyHelp[]): Controls {
  const open = choices.filter(isAvailable);
  const risky = open.filter(({ id, chance, detail }) => isDirection(id) && (chance !== undefined || detail));
  const keys = open.flatMap(({ id, hotkey, label }): KeyHelp[] =>
    hotkey && !isDirection(id) ? [[hotkey, label.toLowerCase()]] : [],
  );
  return (width) => [...wrapped(risky.map(riskLine), width), ...keyRows([...keys, ...extras], width)];
}

function riskLine({ hotkey = '', label, chance, detail }: Choice): Line {
  const odds = chance === undefined ? '' : ` ${percent(chance)}`;
  return [toned('player', hotkey), ' ', toned('warning', label + odds), detail ? `  ${detail}` : ''];
}
