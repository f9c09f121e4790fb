import type { Command } from 'commander';
import { printLines } from '../../ui/lines/print.js';
import { flagsOf, MAKING_GROUP } from '../flags.js';
import { type SchemaFlags, schemaNamed } from '../json-schemas.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup(MAKING_GROUP)
    .command('schema <name>')
    .description('print the JSON Schema of pack/MODE, frame/MODE or report')
    .option('--rules <name>', 'only for these rules, and not for any')
    .option('--pack <file>', 'only for the Frames of a game with this pack')
    .option('--json', 'it is JSON anyway');
  command.action(async (name: string) => {
    const schema = await schemaNamed(name, flagsOf<SchemaFlags>(command));
    await printLines(JSON.stringify(schema, null, 2).split('\n'));
  });
}
