import { Advisor } from './advisor.js';
import type { Luck } from './dice.js';
import { frameSchema, type GameSchemas, savedGameSchema } from './formats.js';
import type { EventOf, Frame } from './frame.js';
import type { SavedGame, TurnBasedGame } from './game.js';
import { once } from './memo.js';
import type { Presenter } from './presenter.js';
import { Rng } from './rng.js';
import { type Schema, validated } from './schema.js';
import { checkedName, checkedSeed, type Entrant, type Options, type Settings } from './settings.js';
import { formatOf, type Variant, variantOf } from './variant.js';

/** What a game makes of its content and its options. `S` is the state that it saves. */
export interface RulesetParts<F extends Frame = Frame, S = unknown> {
  /** Lays out a new game. `world` is a stream of the seed's that play never draws on. */
  setUp(settings: Settings, world: Rng): { readonly state: S; readonly events: readonly EventOf<F>[] };
  /** Brings a game to life, whether it has just been set up or was saved. */
  createGame(saved: SavedGame<S, EventOf<F>>, luck?: Luck): TurnBasedGame<F>;
  schemas(): GameSchemas<F, S>;
  readonly presenter: Presenter<F>;
  readonly advisor?: Advisor<F>;
}

/** Which game a Ruleset is of, and how it was asked for. */
export interface RulesetLabel {
  readonly id: string;
  readonly title: string;
  readonly options: Options;
  /** Whether its scores can't be compared with the usual game's. */
  readonly isCustom: boolean;
  /** The full path of its module, if it is a user's game. */
  readonly source: string | undefined;
}

/** One way to play one game. It never changes, and shares nothing with any other. */
export class Ruleset<F extends Frame = Frame> implements RulesetLabel {
  readonly id: string;
  readonly title: string;
  readonly options: Options;
  readonly isCustom: boolean;
  readonly variant: Variant;
  readonly source: string | undefined;
  readonly presenter: Presenter<F>;
  readonly advisor: Advisor<F>;
  /** Made when first needed, since most games read no file. */
  private readonly schemas = once(() => {
    const declared = this.parts.schemas();
    return {
      frame: frameSchema(this.id, declared),
      savedGame: savedGameSchema(this.id, formatOf(this.variant), declared),
    };
  });

  constructor(
    label: RulesetLabel,
    private readonly parts: RulesetParts<F>,
  ) {
    this.id = label.id;
    this.title = label.title;
    this.options = Object.freeze({ ...label.options });
    this.isCustom = label.isCustom;
    this.source = label.source;
    this.variant = variantOf(label.options);
    this.presenter = parts.presenter;
    this.advisor = parts.advisor ?? new Advisor();
    Object.freeze(this);
  }

  /** Checks a Frame that was read from a file, and knows which of its fields are prose. */
  get frameSchema(): Schema<Frame> {
    return this.schemas().frame;
  }

  /** Throws an InputError if the seed or the name can't be used. */
  start(entrant: Entrant, luck?: Luck): TurnBasedGame<F> {
    const settings = {
      seed: checkedSeed(entrant.seed),
      name: checkedName(entrant.name),
      options: this.options,
    };
    const { state, events } = this.parts.setUp(settings, Rng.fromSeed(settings.seed, 'world'));
    const rng = Rng.fromSeed(settings.seed, 'play').save();
    return this.parts.createGame(
      { format: formatOf(this.variant), mode: this.id, settings, turn: 0, events, rng, state },
      luck,
    );
  }

  /** Throws an InputError unless `snapshot` is a sound snapshot of this game. */
  restore(snapshot: unknown, luck?: Luck): TurnBasedGame<F> {
    return this.parts.createGame(validated(this.schemas().savedGame, snapshot, 'The saved game'), luck);
  }
}
