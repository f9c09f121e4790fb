import type { Command } from 'commander';
import { isDeceptive, quoted, unmistakable } from '../engine/words.js';
import { warn } from '../ui/lines/print.js';
import { flagsOf } from './flags.js';

/** Flags that may not do what was meant. Scripts rely on what they do, so they are obeyed with a warning. */
export function warnOfDoubtfulFlags(command: Command, args: readonly string[]): void {
  for (const { long, required } of command.options) {
    const values = long && required ? valuesGiven(long, args) : [];
    if (new Set(values).size > 1)
      warn(`${long} was given more than once. Only the last counts: ${quoted(values.at(-1) ?? '')}.`);
  }
  const { seed } = flagsOf(command);
  if (typeof seed === 'string' && isDeceptive(seed))
    warn(`The seed ${unmistakable(seed)} has a space or a hidden character that makes it a different game.`);
}

function valuesGiven(flag: string, args: readonly string[]): string[] {
  return args.flatMap((word, index) => {
    if (word === flag) return args[index + 1] ?? [];
    return word.startsWith(`${flag}=`) ? word.slice(flag.length + 1) : [];
  });
}
