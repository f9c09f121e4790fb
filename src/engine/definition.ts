import * as v from 'valibot';
import { InputError } from './errors.js';
import { settingsSchema } from './formats.js';
import type { Frame } from './frame.js';
import { Memo } from './memo.js';
import { Ruleset, type RulesetParts } from './ruleset.js';
import { validated } from './schema.js';
import { checkedName, checkedSeed, type GameOption, type Options } from './settings.js';
import { quoted } from './words.js';

/** All that a game's author writes. `C` is the type of its content, and `S` of the state that it saves. */
export interface Blueprint<F extends Frame, C, S = unknown> {
  readonly id: string;
  readonly title: string;
  /** One line for menus and `--help`. */
  readonly summary: string;
  /** Its numbers, monsters, items and text, as plain data. */
  readonly content: C;
  options?(content: C): readonly GameOption[];
  assemble(content: C, options: Options): RulesetParts<F, S>;
}

/** A game, as the rest of the program knows it before any options are chosen. */
export class GameDefinition<F extends Frame = Frame, C = unknown> {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly content: C;
  readonly options: readonly GameOption[];
  /** Games with the same options share a Ruleset, and so whatever its advisor has worked out. */
  private readonly rulesets = new Memo<Ruleset<F>>(16);

  constructor(private readonly blueprint: Blueprint<F, C>) {
    this.id = blueprint.id;
    this.title = blueprint.title;
    this.summary = blueprint.summary;
    this.content = blueprint.content;
    this.options = blueprint.options?.(blueprint.content) ?? [];
  }

  /** The same game, made of other content. */
  withContent(content: C): GameDefinition<F, C> {
    return new GameDefinition({ ...this.blueprint, content });
  }

  /** Throws an InputError for an option that the game lacks, or a value that it can't use. */
  configure(requested: Readonly<Record<string, string | undefined>> = {}): Ruleset<F> {
    const options = this.inCanonicalSpelling(requested);
    return this.rulesets.get(JSON.stringify(options), () => {
      const { id, title, content } = this;
      const isCustom = this.options.some(({ name, ranksApart }) => ranksApart && name in options);
      return new Ruleset({ id, title, options, isCustom }, this.blueprint.assemble(content, options));
    });
  }

  /** The Ruleset of a snapshot, or of anything else read from a file that has a game's `settings`. */
  rulesetOf(recorded: unknown): Ruleset<F> {
    const { settings } = validated(v.object({ settings: settingsSchema }), recorded, 'The saved game');
    // Replays and reviews start the game afresh from these.
    checkedSeed(settings.seed);
    checkedName(settings.name);
    return this.configure(settings.options);
  }

  private inCanonicalSpelling(requested: Readonly<Record<string, string | undefined>>): Options {
    const options: Record<string, string> = {};
    for (const [name, text] of Object.entries(requested)) {
      if (text === undefined) continue;
      const option = this.options.find((candidate) => candidate.name === name);
      if (!option) throw new InputError(`${this.title} has no option ${quoted(name)}. Leave it out.`);
      options[name] = option.parse(text);
    }
    return options;
  }
}

/** Checks that the parts agree on what is saved, which nothing else needs to know. */
export function defineGame<F extends Frame, C, S>(blueprint: Blueprint<F, C, S>): GameDefinition<F, C> {
  return new GameDefinition<F, C>(blueprint);
}
