import type { Command } from 'commander';
import { BlockingLines } from '../../bots/processes/blocking-lines.js';
import { BOTS_GROUP } from '../flags.js';
import { LONGEST_REQUEST } from '../serve/request.js';
import { Server } from '../serve/server.js';

export function declare(program: Command): void {
  program
    .commandsGroup(BOTS_GROUP)
    .command('serve')
    .description('play game after game, in lines of JSON')
    .option('--json', 'changes nothing: the answers are always JSON')
    .action(serve);
}

async function serve(): Promise<void> {
  const lines = new BlockingLines(0, 1, LONGEST_REQUEST);
  const server = new Server();
  for (let line = lines.read(); line !== undefined; line = lines.read()) {
    // This takes off a byte order mark too.
    const request = line.trim();
    if (request === '') continue;
    const answer = server.answer(request);
    if (!lines.write(typeof answer === 'string' ? answer : await answer)) return;
  }
}
