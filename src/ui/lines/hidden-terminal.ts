import { fstatSync } from 'node:fs';

export const HIDDEN_TERMINAL_ADVICE =
  'If you are typing in mintty, put winpty before the command, or set MSYS=enable_pcon and open a new window.';

/** Without ConPTY, mintty gives a program nothing but pipes, so a person passes for a script. */
export function mayBeHiddenTerminal(): boolean {
  return (
    process.env.TERM_PROGRAM === 'mintty' &&
    ![process.stdin, process.stdout, process.stderr].some(({ isTTY }, fd) => isTTY || fstatSync(fd).isFile())
  );
}
