import type { Command } from 'commander';
import { hasRuleSet, type ShippedPack } from '../../app/adventures.js';
import type { GameDefinition } from '../../engine/definition.js';
import { capitalised } from '../../engine/words.js';
import { GAMES } from '../../games/index.js';
import { readShippedPacks } from '../../storage/packs/shipped-packs.js';
import { printJson, printLines, warn } from '../../ui/lines/print.js';
import { ownCommandWith } from '../../ui/shell.js';
import { flagsOf } from '../flags.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup('Games:')
    .command('packs')
    .description('list the packs that come with the games, for --pack')
    .option('--json', 'print JSON');
  command.action(() => listPacks(flagsOf(command)));
}

async function listPacks({ json }: { json?: boolean }): Promise<void> {
  const { packs, problems } = readShippedPacks();
  for (const problem of problems) warn(problem);
  const packsOf = (game: GameDefinition) => packs.filter((pack) => hasRuleSet(pack, game));
  if (json) return printJson({ packs: GAMES.flatMap(packsOf).map(fieldsOf) });
  const [example] = packs;
  if (!example) return printLines(['No packs.']);
  return printLines([
    ...GAMES.flatMap((game) => paragraphOf(game, packsOf(game))),
    'To play one, give its id:',
    `  ${ownCommandWith(example.mode, { pack: example.id })}`,
  ]);
}

function fieldsOf({ id, mode, rules, name, summary, path }: ShippedPack) {
  return { id, mode, rules, name, summary, path };
}

/** A summary may have 60 characters, which leaves no room beside it for a name and an id. */
function paragraphOf({ title }: GameDefinition, packs: readonly ShippedPack[]): string[] {
  const lines = packs.flatMap(({ id, name, summary }) => [`  ${id}: ${name}`, `    ${capitalised(summary)}`]);
  return lines.length > 0 ? [title, ...lines, ''] : [];
}
