import { setImmediate } from 'node:timers/promises';
import type { Player } from '../../app/frontend.js';
import type { Exercise, Judgement } from '../../app/review/exercise.js';
import type { Session } from '../../app/session.js';
import { GameLoop } from '../../engine/agent.js';
import { InputError } from '../../engine/errors.js';
import { type Line, toned } from '../../engine/line.js';
import { spelling } from '../../text/spelling.js';
import { answerTo, momentOf, questionOf, verdictOn } from '../review-words.js';
import { type Command, interpret } from './command.js';
import type { Conversation } from './line-player.js';
import { commandIn } from './line-reader.js';
import { literally, undecorated } from './literal.js';
import { ShortcutRunner } from './shortcut-runner.js';

const HOW_TO_PRACTISE =
  'Type a choice to have it judged, as often as you like. Or type answer (see the better choice), play (play on from here, with fresh dice), next (the next mistake), look or quit. Nothing is saved.';

const AFTER_GOOD = 'Type next to go on, or play to play on from here.';
const AFTER_POOR = 'Try another choice, or type answer, play or next.';

/** Practice by lines of text or of JSON. Each line gets one answer, and the position stays until `next`. */
export class LinePractice {
  /** `playerFor` gives the player of a game that is played on from a mistake. */
  constructor(
    private readonly conversation: Conversation,
    private readonly playerFor: (session: Session) => Player,
    private readonly isJson: boolean,
  ) {}

  async run(exercises: readonly Exercise[]): Promise<void> {
    for (const exercise of exercises) {
      this.pose(exercise);
      if ((await this.converse(exercise)) === 'leave') break;
    }
    await this.conversation.output.send();
  }

  private pose(exercise: Exercise): void {
    const { frame, number, count, misstep } = exercise;
    const heading = [toned('strong', `Mistake ${number} of ${count}, ${momentOf(misstep)}.`)];
    const lines = [heading, questionOf(exercise), ...(number === 1 ? [HOW_TO_PRACTISE] : [])];
    this.conversation.reporter.turn(frame, { lines, fields: fieldsOf(exercise) });
  }

  private async converse(exercise: Exercise): Promise<'next' | 'leave'> {
    const { frame, game, number, count } = exercise;
    const { reporter, output, isTyped } = this.conversation;
    for (let line = await this.nextLine(exercise); line !== undefined; line = await this.nextLine(exercise)) {
      const shortcuts = new ShortcutRunner(reporter, isTyped);
      if (!literally(line, frame.choices) && shortcuts.obeys(line, frame)) {
        // A run of choices is judged by its first.
        const first = shortcuts.next(frame);
        if (first !== undefined) await this.judge(exercise, first);
        continue;
      }
      reporter.heard(line);
      const word = spelling(undecorated(line));
      const command = interpret(line, frame, game.ruleset.presenter);
      if (word === 'next' && number < count) return 'next';
      if (word === 'next' || command.kind === 'quit') {
        reporter.quit(frame);
        return 'leave';
      }
      if (word === 'answer') this.showAnswer(exercise);
      else if (word === 'play') await this.playOn(exercise);
      else await this.obey(exercise, command);
    }
    if (!this.isJson) output.write('\n');
    return 'leave';
  }

  /** A script's blank lines are skipped, but a person who presses Enter expects another prompt. */
  private async nextLine({ frame }: Exercise): Promise<string | undefined> {
    const { input, output, reporter, isTyped } = this.conversation;
    for (;;) {
      await output.send();
      const text = await input.waitForText();
      const line = text && commandIn(text);
      if (line !== '') return line;
      if (isTyped) reporter.promptAgain(frame);
    }
  }

  private async obey(exercise: Exercise, command: Command): Promise<void> {
    const { input, output, reporter, isStrict, whyUnsaved } = this.conversation;
    const { frame, game } = exercise;
    if (command.kind === 'choice') return this.judge(exercise, command.id);
    if (command.kind === 'hint') return this.showAnswer(exercise);
    if (command.kind === 'look') return reporter.look(frame);
    if (command.kind === 'save') return this.tell(exercise, [whyUnsaved], {});
    if (command.kind !== 'rejected')
      return this.tell(exercise, [...game.ruleset.presenter.rules(frame), HOW_TO_PRACTISE], {});
    reporter.rejected(frame, command);
    await output.send();
    if (isStrict) throw new InputError(`Stopped at line ${input.lineNumber}: ${command.message}`);
  }

  private async judge(exercise: Exercise, choice: string): Promise<void> {
    const judgement = await this.playOut(exercise.judge(choice));
    const lines = [
      verdictOn(exercise, choice, judgement),
      judgement.verdict === 'good' ? AFTER_GOOD : AFTER_POOR,
    ];
    this.tell(exercise, lines, { judgement: { choice, ...judgement } });
  }

  private async playOut(steps: Generator<number, Judgement>): Promise<Judgement> {
    const { output, isTyped } = this.conversation;
    let step = steps.next();
    if (!step.done && isTyped && !this.isJson) output.writeLines(['Playing it out...']);
    await output.send();
    for (; !step.done; step = steps.next()) {
      // A signal is heard only between turns of the event loop.
      await setImmediate();
    }
    return step.value;
  }

  private showAnswer(exercise: Exercise): void {
    const answer = { better: exercise.better, text: exercise.misstep.text };
    this.tell(exercise, [...answerTo(exercise), AFTER_GOOD], { answer });
  }

  private async playOn(exercise: Exercise): Promise<void> {
    const session = exercise.startSession();
    const player = this.playerFor(session);
    await new GameLoop({ frame: () => session.frame, play: (choice) => session.play(choice) }, player).run();
    await player.finish(undefined);
    // In JSON, the line that ended that game has had its one answer.
    if (this.isJson) return;
    this.conversation.output.write('\n');
    this.pose(exercise);
  }

  private tell(exercise: Exercise, lines: readonly Line[], fields: object): void {
    this.conversation.reporter.tell(exercise.frame, lines, { ...fieldsOf(exercise), ...fields });
  }
}

function fieldsOf({ number, count, choice, misstep: { turn, round, cost } }: Exercise): object {
  return { practice: { number, count, turn, round, choice, cost } };
}
