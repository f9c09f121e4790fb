import type { Command } from 'commander';
import { Exercise } from '../../app/review/exercise.js';
import { GAMES } from '../../games/index.js';
import { Archive } from '../../storage/archive.js';
import { readReplay } from '../../storage/replays/reader.js';
import type { Display } from '../../ui/display.js';
import { printJson, printProse } from '../../ui/lines/print.js';
import { whyNoPractice } from '../../ui/review-words.js';
import { openFrontend } from '../assemble.js';
import { flagsOf, KEEPING_GROUP, withDisplayFlags } from '../flags.js';
import { waitForReview } from '../reviewer.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup(KEEPING_GROUP)
    .command('practice [file]')
    .description('return to your mistakes in a replay, and choose again (default: your latest)');
  withDisplayFlags(command).action((file?: string) => practise(file, flagsOf(command)));
}

async function practise(file: string | undefined, display: Display): Promise<void> {
  const replay = readReplay(file ?? new Archive(GAMES).latestReplay(), GAMES);
  const review = await waitForReview(replay, display);
  const exercises = Exercise.allIn(replay, review);
  if (exercises.length === 0) {
    const notice = whyNoPractice(review);
    return display.json ? printJson({ practice: { count: 0 }, notice }) : printProse([notice]);
  }
  const frontend = await openFrontend(display);
  try {
    await frontend.practise(exercises);
  } finally {
    await frontend.close([]);
  }
}
