import { readFileSync } from 'node:fs';
import { extname, isAbsolute } from 'node:path';
import type { Command } from 'commander';
import { parse } from 'yaml';
import { starterGame } from '../../authoring/games/starter.js';
import { starterBot } from '../../bots/starter.js';
import { InputError } from '../../engine/errors.js';
import { PACK_FORMATS } from '../../games/index.js';
import { findGame } from '../../storage/find-game.js';
import { OutputFile } from '../../storage/output-file.js';
import { shippedPath } from '../../storage/packs/shipped-files.js';
import { printLines } from '../../ui/lines/print.js';
import { ownProgram, shellWord } from '../../ui/shell.js';
import { MAKING_GROUP, MODE_HELP } from '../flags.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup(MAKING_GROUP)
    .command('new')
    .description('create a starter pack, game or bot for you to edit')
    .allowExcessArguments(false);
  command
    .command('pack')
    .description('a commented pack, which changes or adds to a game')
    .argument('<mode>', MODE_HELP)
    .argument('<file>', 'the file to write, such as mine.yaml')
    .option('--rules <name>', 'the rules that it builds on: classic (the default) or deep')
    .action(async (mode: string, file: string, { rules }: { rules?: string }) => {
      await begin(file, await starterPack(mode, file, rules), [
        `${mode} --pack ${shellWord(file)}`,
        `check ${shellWord(file)}`,
      ]);
    });
  command
    .command('game <file>')
    .description("a small working game, in the language of the file's extension: .ts or .js")
    .action(async (file: string) => {
      const path = shellWord(/^[\w-]/.test(file) && !isAbsolute(file) ? `./${file}` : file);
      await begin(file, starterGame(file), [path, `check ${path}`]);
    });
  command
    .command('bot <file>')
    .description("a bot, in the language of the file's extension: .js, .ts or .py")
    .action(async (file: string) => {
      await begin(file, starterBot(file), [
        `monster-run --bot ${shellWord(file)}`,
        `arena monster-run ${shellWord(file)} best random`,
      ]);
    });
}

/** Writes a starter, and shows the commands to try on it. */
function begin(file: string, text: string, commands: readonly string[]): Promise<void> {
  new OutputFile(file).write(text);
  return printLines([
    `Wrote ${file}. Edit it, and try:`,
    ...commands.map((rest) => `  ${ownProgram()} ${rest}`),
  ]);
}

/** The text for a new `file`. JSON has no comments, so a file of that kind gets only the data. */
export async function starterPack(mode: string, file: string, rules?: string): Promise<string> {
  const game = await findGame(mode, rules);
  if (!PACK_FORMATS.formatOf(game.id, game.rules)) throw new InputError(`${game.title} takes no pack.`);
  const yaml = readFileSync(shippedPath('starters', `${game.id}-${game.rules}.yaml`), 'utf8');
  return extname(file).toLowerCase() === '.json' ? `${JSON.stringify(parse(yaml), null, 2)}\n` : yaml;
}
