import { GameLoop, type Playable } from '../engine/agent.js';
import type { Catalogue } from './adventures.js';
import { FinishedGame } from './finished-game.js';
import type { Frontend } from './frontend.js';
import type { GameRequest, Launcher } from './launcher.js';
import { RecordBook } from './records/record-book.js';
import { beginRace } from './rivals/pacer.js';
import { BackgroundSaver, Saver } from './saver.js';
import type { Session } from './session.js';

/** One visit: from a game or the title menu, through each end and its sequel, until the player quits. */
export class App {
  private readonly played: Saver[] = [];
  /** The latest game, once the player has been shown its end. */
  private finished: FinishedGame | undefined;

  constructor(
    private readonly frontend: Frontend,
    private readonly launcher: Launcher,
    /** A game can be played before the others, or the title menu, have been loaded. */
    private readonly loadCatalogue: () => Promise<Catalogue>,
    private readonly pickAtTitle: (request: GameRequest) => Promise<Session | undefined>,
  ) {}

  /** A message for each replay that holds only part of its game. */
  get recordingProblems(): string[] {
    return this.played.flatMap(({ session }) => session.files?.recordingProblem ?? []);
  }

  /** With no `first` game it opens at the title menu. */
  async run(request: GameRequest, first?: Session): Promise<void> {
    try {
      let session = first ?? (await this.pickAtTitle(request));
      while (session) session = await this.playThrough(session, { name: request.name, test: request.test });
    } finally {
      // An error may have cut a game short, and a save that failed gets its last try.
      for (const saver of this.played) {
        saver.finish();
        saver.session.close();
      }
      await this.frontend.close(this.played, this.finished);
    }
  }

  /** Gives the game to play next, if there is one. `lasting` is the part of the request that outlasts one game. */
  private async playThrough(session: Session, lasting: GameRequest): Promise<Session | undefined> {
    const { frontend, launcher } = this;
    const saver = launcher.isByKeyboard ? new BackgroundSaver(session) : new Saver(session);
    this.played.push(saver);
    this.finished = undefined;
    if (session.rival) await beginRace(session, session.rival);
    const player = await frontend.playerFor(session, saver);
    const game: Playable = { frame: () => session.frame, play: (choice) => session.play(choice) };
    try {
      await new GameLoop(game, player).run();
    } catch (error) {
      // A user's game that fails can still give its last whole turn.
      if (session.ruleset.source) saver.saveNow();
      throw error;
    }
    saver.saveNow();
    const news = await this.enterInRecords(session);
    saver.finish();
    const isShownTheEnd = session.isOver && launcher.isByKeyboard;
    const finished = isShownTheEnd ? await this.lookBackOn(session, news) : undefined;
    this.finished = finished;
    const sequel = await player.finish(finished);
    if (sequel === 'title') return this.pickAtTitle(lasting);
    if (sequel === 'quit' || !finished) return undefined;
    // A sequel takes over a named slot once that is free, but not the `--record` file, which holds the first game.
    const save = saver.failure ? undefined : session.files?.namedSlot;
    return launcher.keep(finished.startSequel(sequel), { save });
  }

  /** Gives a person the news. As with a score, only a finished game in a slot is entered. */
  private async enterInRecords(session: Session): Promise<string | undefined> {
    const { files } = session;
    if (!session.isOver || files?.slot === undefined) return undefined;
    const explainWait = (why: string) => this.frontend.dialogs.explainWait(why);
    const { games, packs } = await this.loadCatalogue();
    const book = new RecordBook(this.launcher.openStore(), games, packs, explainWait);
    if (this.launcher.isByKeyboard) return book.announce(files.gameId, session);
    book.enter(files.gameId, session);
    return undefined;
  }

  private async lookBackOn(session: Session, news: string | undefined): Promise<FinishedGame> {
    const { games, packs } = await this.loadCatalogue();
    return new FinishedGame(session, this.launcher.openStore(), games, packs, news);
  }
}
