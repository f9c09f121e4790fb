import { latestOf, type PastGame } from '../../app/history.js';
import type { Display } from '../display.js';
import { reporterFor } from './create-reporter.js';
import type { Output } from './output.js';

/** Gives a person's answer, or undefined if their input has ended. */
export type Ask = (question: string) => Promise<string | undefined>;

/** Prints a past game as its transcript. With `ask`, it waits for a person between turns. */
export async function transcribe(game: PastGame, output: Output, display: Display, ask?: Ask): Promise<void> {
  const { ruleset, settings, opening, steps } = game;
  const reporter = reporterFor(ruleset, settings.seed, output, display, false);
  reporter.turn(opening);
  let turnsAsked = ask ? 0 : Infinity;
  for (const { choice, after } of steps) {
    reporter.heard(choice);
    if (ask && turnsAsked === 0)
      turnsAsked = await howManyTurns(ask, `Turn ${after.turn} of ${steps.length}`);
    if (turnsAsked-- === 0) return;
    reporter.turn(after);
    if (output.isFull) await output.send();
  }
  reporter.score(latestOf(game));
  reporter.result(latestOf(game), []);
  await output.send();
}

async function howManyTurns(ask: Ask, place: string): Promise<number> {
  for (;;) {
    const typed = await ask(`${place}. Press Enter to see it, or type a number of turns, all or quit`);
    const word = typed?.trim().toLowerCase() ?? 'quit';
    if (word === 'quit' || word === 'q') return 0;
    if (word === 'all') return Infinity;
    if (/^([1-9]\d*)?$/.test(word)) return Number(word || 1);
  }
}
