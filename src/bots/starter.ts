import { extname } from 'node:path';
import { InputError } from '../engine/errors.js';
import { quoted } from '../engine/words.js';

const ABOUT = [
  'A Monster Quest bot. It is shown each Frame of a game, and picks the id of a choice.',
  'A Frame has the "phase", the "view" that a player sees, and the "choices" on offer.',
  'To see some: monster-quest monster-run --bot best --json',
];
const comment = (mark: string) => ABOUT.map((line) => `${mark} ${line}`).join('\n');

const BODY = `{
  const open = frame.choices.filter((choice) => !choice.unavailable);

  // A gamble has a "chance", from 0 to 1. Take the safest, if its odds are even or better.
  const gambles = open.filter((choice) => (choice.chance ?? 0) >= 0.5);
  gambles.sort((a, b) => (b.chance ?? 0) - (a.chance ?? 0));

  // random() is seeded, so unlike Math.random() it lets a game be played again.
  const choice = gambles[0] ?? open[Math.floor(random() * open.length)];
  return choice?.id ?? '';
}`;

const untyped = BODY.replace("choice?.id ?? ''", 'choice.id');
const ES_MODULE = `${comment('//')}\n\nexport default function bot(frame, random) ${untyped}\n`;
const COMMON_JS = `${comment('//')}\n\nmodule.exports = function bot(frame, random) ${untyped};\n`;
const TYPESCRIPT = `${comment('//')}
import type { Frame } from 'monster-quest';

// For one game's own view, use a type such as FrameOf<'dungeon'> in place of Frame.
export default function bot(frame: Frame, random: () => number): string ${BODY}
`;

const PYTHON = `${comment('#')}
import json
import random
import sys


def choose(frame):
    available = [choice for choice in frame["choices"] if "unavailable" not in choice]

    # A gamble has a "chance", from 0 to 1. Take the safest, if its odds are even or better.
    gambles = [choice for choice in available if choice.get("chance", 0) >= 0.5]
    if gambles:
        return max(gambles, key=lambda choice: choice["chance"])["id"]
    return random.choice(available)["id"]


def main():
    # Standard output is for answers alone, so whatever you print goes to standard error.
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin.buffer:
        frame = json.loads(line)
        if frame["turn"] == 0:
            random.seed(line)  # so that a game can be played again
        if frame["status"] == "playing":  # a game's last Frame gets no answer
            answers.write(f"{choose(frame)}\\n")
            answers.flush()


if __name__ == "__main__":
    main()
`;

const STARTERS = new Map([
  ['.js', ES_MODULE],
  ['.mjs', ES_MODULE],
  ['.cjs', COMMON_JS],
  ['.ts', TYPESCRIPT],
  ['.mts', TYPESCRIPT],
  ['.cts', TYPESCRIPT],
  ['.py', PYTHON],
]);

/** A bot that can play any game, in the language of the file's extension. */
export function starterBot(file: string): string {
  const starter = STARTERS.get(extname(file).toLowerCase());
  if (starter) return starter;
  throw new InputError(`${quoted(file)} doesn't say which language it is in. End it with .js, .ts or .py.`);
}
