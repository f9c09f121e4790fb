import { builtInAdventure } from '../../src/app/adventures.js';
import { begin } from '../../src/app/title/new-game.js';
import { Server } from '../../src/cli/commands/serve.js';
import { flagsOf, gameOptionsIn } from '../../src/cli/flags.js';
import { buildProgram } from '../../src/cli/program.js';
import { GAMES } from '../../src/games/index.js';
import { startGame } from '../../src/index.js';
import { findRuleset } from '../../src/storage/find-game.js';

// A made-up option, which only the deep rules of one game have.
const deep = GAMES.find(({ id, rules }) => id === 'monster-run' && rules === 'deep');
deep.options.push({
  name: 'fog-depth',
  valueName: 'tiles',
  description: 'how far you see',
  values: ['1', '2'].map((id) => ({ id, summary: '' })),
  ranksApart: true,
  parse: (text) => text.trim(),
});
const WITH_FOG = { rules: 'deep', 'fog-depth': '2' };

test.each(['monster-run', 'simulate monster-run', 'arena monster-run best'])(
  'a new option is a flag of %s, and is in its help',
  async (words) => {
    const args = [...words.split(' '), '--fog-depth', ' 2', '--rules', 'deep'];
    const program = await buildProgram(args);
    const command = program.commands.find((each) => each.name() === args[0]);
    command.action(() => {});
    await program.parseAsync(args, { from: 'user' });
    const options = gameOptionsIn(flagsOf(command), GAMES);
    expect((await findRuleset('monster-run', options)).options).toEqual(WITH_FOG);
    expect(command.helpInformation()).toMatch(/--fog-depth <tiles> +how far you see, in Deep Monster Run/);
  },
);

test('the library and serve take it, under its own rules only', async () => {
  const options = { rules: 'deep', 'fog-depth': 2 };
  expect(startGame('monster-run', options).snapshot().settings.options).toEqual(WITH_FOG);
  const serve = async (options) =>
    JSON.parse(await new Server().answer(JSON.stringify({ start: 'monster-run', options })));
  expect(await serve(options)).not.toHaveProperty('error');
  expect((await serve({ 'fog-depth': 2 })).error.message).toMatch('no option "fog-depth" under the classic');
});

test('the title menu asks for it, and its default leaves the game in the usual table', async () => {
  const pick = (row) => {
    const dialogs = { pick: ({ rows }) => rows[row].id };
    return begin({ dialogs, launcher: { start: (ruleset) => ruleset }, request: {} }, builtInAdventure(deep));
  };
  expect(await pick(1)).toMatchObject({ options: WITH_FOG, isCustom: true });
  expect(await pick(0)).toMatchObject({ isCustom: false });
});
