import { Painter } from '../ui/terminal/painter.js';
import { Terminal } from '../ui/terminal/terminal.js';
import type { DisplayFlags } from './flags.js';
import { paletteFor } from './frontend.js';
import { onStopSignal } from './signals.js';

export function openTerminal(flags: DisplayFlags): Terminal {
  const terminal = new Terminal(new Painter(paletteFor(flags), flags.ascii === true));
  onStopSignal((reason) => terminal.interrupt(reason));
  return terminal;
}
