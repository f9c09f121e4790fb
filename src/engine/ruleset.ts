import { Advisor } from './advisor.js';
import type { Luck } from './dice.js';
import { InputError, messageOf } from './errors.js';
import { frameSchema, type GameSchemas, savedGameSchema } from './formats.js';
import type { EventOf, Frame } from './frame.js';
import type { SavedGame, TurnBasedGame } from './game.js';
import { once } from './memo.js';
import { firstDifference } from './plain-data.js';
import type { Presenter } from './presenter.js';
import { Rng } from './rng.js';
import { type Schema, validated, withoutProse } from './schema.js';
import { checkedName, checkedSeed, type Entrant, type Options, type Settings } from './settings.js';
import { formatOf, type Variant, variantOf } from './variant.js';

const SAME_OPTIONS = 'Pass a Frame as its game gave it, with the rules, difficulty and pack of that game.';

/** What a game makes of its content and its options. `S` is the state that it saves. */
export interface RulesetParts<F extends Frame = Frame, S = unknown> {
  /** Lays out a new game. `world` is a stream of the seed's that play never draws on. */
  setUp(settings: Settings, world: Rng): { readonly state: S; readonly events: readonly EventOf<F>[] };
  /** Brings a game to life, whether it has just been set up or was saved. */
  createGame(saved: SavedGame<S, EventOf<F>>, luck?: Luck): TurnBasedGame<F>;
  /** Deals a state that would show this Frame, drawing on `world` for whatever the Frame leaves open. */
  imagine?(frame: F, world: Rng): S;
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

/** One way to play one game. It never changes and owns its caches, so a program can have any number. */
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

  /** False for a user's game. */
  get canImagine(): boolean {
    return this.parts.imagine !== undefined;
  }

  /** Throws an InputError if the seed or the name can't be used. */
  start(entrant: Entrant, luck?: Luck): TurnBasedGame<F> {
    const settings = this.settingsFor(entrant);
    const { state, events } = this.parts.setUp(settings, Rng.fromSeed(settings.seed, 'world'));
    return this.parts.createGame(this.withFreshDice(settings, 0, events, state), luck);
  }

  /**
   * A game that shows `frame`, with the entrant's dice, and with everything hidden dealt from their seed.
   * Throws an InputError if no game of these rules could show it.
   */
  imagine(frame: unknown, entrant: Entrant): TurnBasedGame<F> {
    if (!this.parts.imagine)
      throw new InputError(`${this.title} can't be imagined: its rules have no imagine().`);
    const settings = this.settingsFor(entrant);
    const shown = this.checkedFrame(frame);
    let game: TurnBasedGame<F>;
    let fault: string | undefined;
    try {
      const state = this.parts.imagine(shown, Rng.fromSeed(settings.seed, 'world'));
      game = this.restore(this.withFreshDice(settings, shown.turn, shown.events, state));
      fault = this.differenceBetween(shown, withoutLaterChoices(game.frame(), shown));
    } catch (cause) {
      throw this.misfit('its parts contradict each other', { cause });
    }
    if (fault !== undefined) throw this.misfit(`${fault} does not fit the rest`);
    return game;
  }

  /** A copy of `frame`. Throws an InputError unless it has the shape of this game's. */
  checkedFrame(frame: unknown): F {
    try {
      // The schema is made of the parts of an F, which TypeScript can't put back together.
      return validated(this.frameSchema, frame, 'The Frame') as F;
    } catch (error) {
      throw new InputError(`${messageOf(error)} ${SAME_OPTIONS}`);
    }
  }

  /** Throws an InputError unless `snapshot` is a valid snapshot of this game. */
  restore(snapshot: unknown, luck?: Luck): TurnBasedGame<F> {
    return this.parts.createGame(validated(this.schemas().savedGame, snapshot, 'The saved game'), luck);
  }

  private settingsFor({ seed, name }: Entrant): Settings {
    return { seed: checkedSeed(seed), name: checkedName(name), options: this.options };
  }

  private withFreshDice(
    settings: Settings,
    turn: number,
    events: readonly EventOf<F>[],
    state: unknown,
  ): SavedGame<unknown, EventOf<F>> {
    const rng = Rng.fromSeed(settings.seed, 'play').save();
    return { format: formatOf(this.variant), mode: this.id, settings, turn, events, rng, state };
  }

  /** Prose doesn't count, since the Frame may be another release's. It is left out only if need be, which is slow. */
  private differenceBetween(ours: Frame, theirs: Frame): string | undefined {
    if (!firstDifference(ours, theirs)) return undefined;
    return firstDifference(
      withoutProse(this.frameSchema, ours),
      withoutProse(this.frameSchema, theirs),
    )?.path.join('.');
  }

  private misfit(fault: string, options?: ErrorOptions): InputError {
    return new InputError(`No game of ${this.title} shows this Frame: ${fault}. ${SAME_OPTIONS}`, options);
  }
}

/** A later release adds its choices at the end of a menu, so a Frame of an earlier one lacks those. */
function withoutLaterChoices(frame: Frame, earlier: Frame): Frame {
  const { length } = earlier.choices;
  return length > 0 && length < frame.choices.length
    ? { ...frame, choices: frame.choices.slice(0, length) }
    : frame;
}
