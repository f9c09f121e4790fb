import { fstatSync } from 'node:fs';
import { isatty } from 'node:tty';

export const HIDDEN_TERMINAL_ADVICE =
  'If you are typing in mintty, put winpty before the command, or set MSYS=enable_pcon and open a new window.';

/** Without ConPTY, mintty gives a program nothing but pipes, so a person passes for a script. */
export function mayBeHiddenTerminal(): boolean {
  return (
    process.env.TERM_PROGRAM === 'mintty' && ![0, 1, 2].some((fd) => isatty(fd) || fstatSync(fd).isFile())
  );
}
