import { readdirSync, readFileSync } from 'node:fs';
import { botOf, keyFor, rulesetOf, turnsOf } from './playing.js';

const FOLDER = 'test/transcripts';

/** The commented input scripts. Each one's first line is the command that runs it. */
export const SCRIPTS = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.in'))
  .map((file) => {
    const input = readFileSync(`${FOLDER}/${file}`, 'utf8');
    const name = file.replace(/\.in$/, '');
    return {
      name,
      input,
      args: input.split('\n')[0].trim().split(' ').slice(2),
      expected: `${FOLDER}/${name}.out`,
    };
  });

/** A bot's game up to the first Frame for which `arrived` holds: its choices, their keys, and that Frame. */
export function playUntil(id, seed, arrived, bot = 'best') {
  const ruleset = rulesetOf(id);
  const choices = [];
  let keys = '';
  for (const { before, choice, after } of turnsOf(ruleset.start({ seed }), botOf(ruleset, bot))) {
    choices.push(choice);
    keys += keyFor({ before, choice });
    if (arrived(after)) return { choices, keys, frame: after, script: `${choices.join('\n')}\n` };
  }
  return undefined;
}
