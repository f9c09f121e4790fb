import type { Command } from 'commander';
import { InputError } from '../../engine/errors.js';
import { rulesNamed } from '../../engine/variant.js';
import { PACK_FORMATS } from '../../games/index.js';
import { gameIdFrom } from '../../storage/find-game.js';
import { builtInPack, builtInPackText } from '../../storage/packs/built-in-pack.js';
import { printLines } from '../../ui/lines/print.js';
import { flagsOf, MAKING_GROUP, MODE_HELP } from '../flags.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup(MAKING_GROUP)
    .command('content')
    .description("print a game's built-in content as a pack, to read or copy from")
    .argument('<mode>', MODE_HELP)
    .option('--rules <name>', 'classic (the default) or deep')
    .option('--json', 'print the pack as JSON, with no comments');
  command.action((mode: string) => {
    const { rules, json } = flagsOf<{ rules?: string; json?: boolean }>(command);
    const format = PACK_FORMATS.formatOf(gameIdFrom(mode), rulesNamed(rules));
    if (!format) throw new InputError(`${mode} does not support packs under those rules.`);
    const text = json ? JSON.stringify(builtInPack(format)) : builtInPackText(format).trimEnd();
    return printLines(text.split('\n'));
  });
}
