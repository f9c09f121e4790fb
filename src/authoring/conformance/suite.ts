import { messageOf } from '../../engine/errors.js';
import type { Frame, Status } from '../../engine/frame.js';
import type { TurnBasedGame } from '../../engine/game.js';
import { Rng } from '../../engine/rng.js';
import { counted, grouped } from '../../engine/words.js';
import { runBatch } from '../modules/guard.js';
import { ASCII, FITS, REASON } from './appearance.js';
import { PLAIN_DATA, REJECTED, RESTORED, REVEALED, SAME_GAME, SECRETS } from './determinism.js';
import { botOf, hasNoWayOut, RepeatDetector, TEST_BOTS, TurnSampler } from './exploration.js';
import type { Fault } from './fault.js';
import { HINT, KEYLESS, RECORDABLE, UNAMBIGUOUS, VALID_FRAME } from './frames.js';
import type { Rule, Subject } from './rule.js';
import { Observation } from './rule.js';

/** A fault of one often breaks those after it too, so the likelier causes come first. */
const RULES = [
  VALID_FRAME,
  SAME_GAME,
  RESTORED,
  REJECTED,
  PLAIN_DATA,
  REVEALED,
  SECRETS,
  RECORDABLE,
  UNAMBIGUOUS,
  KEYLESS,
  HINT,
  FITS,
  ASCII,
  REASON,
];

/** A game may be played for as long as `simulate` lets one run. */
const LONGEST = { watched: 700, played: 10_000 };
const CHOICES_QUOTED = 12;
const MOST_EXIT_SEARCHES = 8;
/** Setting a time limit takes as long as a turn does, so turns share one. */
const TURNS_PER_BATCH = 10;

export interface Effort {
  readonly games: number;
  /** With it, every rule watches every new turn of every game, until this many turns have been played. */
  readonly turns?: number;
  /** In turns of one game. */
  readonly longest?: typeof LONGEST;
  /** Hears of each game as it begins, counting from 1. */
  onGame?(number: number): void;
}

/** One game that the suite played. */
export interface TestGame {
  readonly bot: string;
  readonly seed: string;
  readonly choices: string[];
  status: Status;
}

/** Plays a game many times, and holds each turn to every rule. It needs no test framework. */
export class ConformanceSuite {
  readonly testGames: TestGame[] = [];
  private readonly sampler = new TurnSampler();
  private readonly found = new Map<string, Fault>();
  /** The states from which a way out has been looked for. */
  private readonly searched = new Set<string>();
  /** Each plays on, unwatched, a game that was left unfinished. */
  private readonly continuations: (() => void)[] = [];

  constructor(
    private readonly subject: Subject,
    private readonly effort: Effort,
  ) {}

  /** The first fault of each kind. */
  run(): Fault[] {
    const { games, turns = Infinity } = this.effort;
    const hasWorkLeft = () => this.testGames.length < TEST_BOTS.length || this.turnsPlayed < turns;
    while (this.testGames.length < games && hasWorkLeft() && !this.found.has('error'))
      this.play(this.testGames.length);
    // Each bot gets one chance to show that a long game ends. The last is the least likely to go in circles.
    for (const playOn of this.continuations.slice(0, TEST_BOTS.length).reverse())
      if (this.seemsEndless) playOn();
    // What is found by comparing two games is noise once they differ for a deeper reason.
    const cause = [SAME_GAME, RESTORED].find(({ code }) => this.found.has(code));
    for (const rule of RULES) if (cause && rule.compares && rule !== cause) this.found.delete(rule.code);
    if (this.seemsEndless) {
      const fault = `None of ${counted(this.testGames.length, 'game')} ended, though each bot played one for ${grouped(this.longest.played)} turns. ending() must give an ending sooner or later.`;
      // It is no proof, since a person may finish a puzzle that no bot does.
      this.found.set('endless', { code: 'endless', message: fault, isWarning: true });
    }
    return [...this.found.values()];
  }

  get turnsPlayed(): number {
    return this.testGames.reduce((total, { choices }) => total + choices.length, 0);
  }

  private get longest(): typeof LONGEST {
    return this.effort.longest ?? LONGEST;
  }

  private get isThorough(): boolean {
    return this.effort.turns !== undefined;
  }

  private get seemsEndless(): boolean {
    const isExplained = this.found.has('error') || this.found.has('trap');
    return !isExplained && this.testGames.every(({ status }) => status === 'playing');
  }

  private play(index: number): void {
    const bot = TEST_BOTS[index % TEST_BOTS.length] ?? 'best';
    const testGame: TestGame = { bot, seed: `seed-${index}`, choices: [], status: 'playing' };
    this.testGames.push(testGame);
    this.effort.onGame?.(index + 1);
    const rules = RULES.filter(({ games }) => this.isThorough || index < games);
    this.noteErrors(testGame, () => this.playOut(testGame, rules));
  }

  private noteErrors(testGame: TestGame, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.note({ code: 'error', advice: '' }, messageOf(error), testGame);
    }
  }

  private playOut(testGame: TestGame, rules: readonly Rule[]): void {
    const { ruleset } = this.subject;
    const bot = botOf(ruleset, testGame.bot);
    const rng = Rng.fromSeed(testGame.seed, 'bot');
    const repeats = new RepeatDetector();
    const watch = this.watching(rules, testGame, repeats);
    const game = runBatch(() => ruleset.start(testGame));
    const turn = (before: Frame): Observation => {
      const choice = bot(before, () => rng.fraction());
      testGame.choices.push(choice);
      game.play(choice);
      return new Observation(ruleset, game, choice, before);
    };
    let frame = runBatch(() => watch(new Observation(ruleset, game)));
    const playWhile = (goesOn: () => boolean, next: () => Frame) => {
      const isOn = () => frame.status === 'playing' && goesOn();
      while (isOn())
        runBatch(() => {
          for (let turns = 0; turns < TURNS_PER_BATCH && isOn(); turns++) frame = next();
        });
      testGame.status = frame.status;
    };
    playWhile(
      () => frame.turn < this.longest.watched && !repeats.isGoingInCircles,
      () => watch(turn(frame)),
    );
    if (frame.status !== 'playing' || this.isStuck(game, testGame)) return;
    const playOn = () =>
      playWhile(
        () => frame.turn < this.longest.played,
        () => turn(frame).after,
      );
    this.continuations.push(() => this.noteErrors(testGame, playOn));
  }

  private watching(
    rules: readonly Rule[],
    testGame: TestGame,
    repeats: RepeatDetector,
  ): (observation: Observation) => Frame {
    const watchers = rules.map((rule) => ({ rule, look: rule.watch(this.subject) }));
    return (observation) => {
      const isNew = this.isThorough
        ? repeats.isNew(observation)
        : this.sampler.isWorthALook(observation.after);
      for (const { rule, look } of watchers) {
        const isWorthALook = isNew || this.testGames.length <= (rule.closeGames ?? 0);
        if (this.found.has(rule.code) || !(isWorthALook || rule.missesNoTurn)) continue;
        const fault = faultFrom(rule, () => look(observation, isWorthALook));
        if (fault) this.note(rule, fault, testGame);
      }
      return observation.after;
    };
  }

  private isStuck(game: TurnBasedGame, testGame: TestGame): boolean {
    // The search goes by saves, so it must be able to trust them.
    if (this.found.has(RESTORED.code) || this.searched.size >= MOST_EXIT_SEARCHES) return false;
    const saved = runBatch(() => game.snapshot());
    const state = JSON.stringify(saved.state);
    if (this.searched.has(state)) return false;
    this.searched.add(state);
    if (!runBatch(() => hasNoWayOut(this.subject.ruleset, saved))) return false;
    const advice = 'Add an action that lets the player continue, or have ending() end the game there.';
    this.note(
      { code: 'trap', advice },
      'The player can be trapped: every choice leads round in a circle',
      testGame,
    );
    return true;
  }

  private note(
    { code, advice, isWarning = false }: Pick<Rule, 'code' | 'advice' | 'isWarning'>,
    fault: string,
    { seed, choices }: TestGame,
  ): void {
    if (this.found.has(code)) return;
    const way =
      choices.length > CHOICES_QUOTED ? `on turn ${grouped(choices.length)}` : `after ${choices.join(', ')}`;
    const when = `Seen with --seed ${seed}, ${choices.length > 0 ? way : 'at the start'}.`;
    const message = [fault.replace(/(?<![.?])$/, '.'), advice, when].filter(Boolean).join(' ');
    this.found.set(code, { code, message, isWarning, seed, choices: [...choices] });
  }
}

/** When a second game can't even take the first one's choice, that is the rule's finding, and no error of the game's. */
function faultFrom(rule: Rule, look: () => string | undefined): string | undefined {
  try {
    return look();
  } catch (error) {
    if (rule !== RESTORED && Object(error).name !== 'RejectedChoice') throw error;
    return `A second copy of the game could not follow the first (${messageOf(error)})`;
  }
}
