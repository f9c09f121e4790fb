import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { Interrupted } from '../interrupted.js';

const STANDARD_OUTPUT = 1;

/**
 * As it exits, Node puts back the modes of each terminal that it began with, and aborts if one has
 * gone (nodejs/node#51519). It passes over a descriptor that is closed.
 */
export function surviveHangUp(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    const gone = terminals.filter((descriptor) => !isatty(descriptor));
    for (const descriptor of gone) closeSync(descriptor);
    // The end of the input can be heard before the signal, or in place of it.
    if (gone.includes(STANDARD_OUTPUT)) process.exitCode = new Interrupted('SIGHUP').exitStatus;
  });
}
