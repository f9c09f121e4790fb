// Prints how often the arena calls a difference real between equal bots, and that it finds a true one.
import { Arena } from '../../src/bots/arena/arena.js';
import { limitsFor } from '../../src/bots/arena/limits.js';
import { planFor } from '../../src/bots/jobs/planning.js';
import { Run } from '../../src/bots/jobs/run.js';
import { equalBots, falseClaims } from '../../test/bots/equal-bots.js';
import { RULESETS } from '../../test/support/playing.js';

const RUNS = 1000;
const POOL_SIZE = 2000;

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

row('Equal bots', 'Games', `Runs of ${RUNS} with a false claim`, "By Student's intervals alone");
for (const each of await equalBots(POOL_SIZE)) {
  const { arena, student } = falseClaims(each, RUNS);
  row(each.name, each.games, arena, student);
}

console.log();
row('`best` against `random`, 100 games', 'Limit', 'Highest score of `best`', 'p');
for (const ruleset of RULESETS) {
  const outline = { bots: ['best', 'random'], seed: 'figures', weighsDecisions: true };
  const plan = planFor(ruleset, outline, { games: '100' });
  const arena = new Arena(ruleset, plan, limitsFor(ruleset));
  await new Run(ruleset, plan, '').play(arena);
  const { limit, pairs } = arena.report(() => '');
  row(ruleset.title, limit, arena.competitors[0].best.score, pairs[0].p.toExponential(0));
}
