import * as v from 'valibot';
import type { Chronicle } from './chronicle.js';
import { InputError } from './errors.js';
import { settingsSchema } from './formats.js';
import type { Frame } from './frame.js';
import { Memo } from './memo.js';
import { Ruleset, type RulesetParts } from './ruleset.js';
import { validated } from './schema.js';
import { checkedName, checkedSeed, type GameOption, type Options } from './settings.js';
import { type RulesName, rulesNamed, titleWith, variantOf } from './variant.js';
import { quoted } from './words.js';

const RULESETS_KEPT = 16;

/** All that a game's author writes. `F` is the type of its Frames, `C` of its content, and `S` of the state that it saves. */
export interface Blueprint<F extends Frame, C, S = unknown> {
  readonly id: string;
  /** The default is `classic`. Each of a game's rule sets has a blueprint of its own, under the one id. */
  readonly rules?: RulesName;
  readonly title: string;
  /** One line for menus and `--help`. */
  readonly summary: string;
  /** The full path of its module, if it is a user's. */
  readonly source?: string | undefined;
  /** Whether it can be raced. Its presenter then has `besideRival`. */
  readonly takesRivals?: boolean;
  /** Its numbers, monsters, items and text, as plain data. */
  readonly content: C;
  /** Each becomes a flag of the command, an option of the library and, if it has `values`, a menu. */
  options?(content: C): readonly GameOption[];
  /** Its feats, endings and bestiary. */
  chronicle?(content: C): Chronicle<F>;
  /** Called for each set of options that is played. */
  assemble(content: C, options: Options): RulesetParts<F, S>;
}

interface Packing<C> {
  /** Gives the content that a pack makes, or throws an InputError. */
  contentWith?(pack: string): C;
  /** The pack that has made this content. */
  readonly pack?: string;
}

/** A game under one of its rule sets, as the rest of the program knows it before any options are chosen. */
export class GameDefinition<F extends Frame = Frame, C = unknown> {
  readonly id: string;
  readonly rules: RulesName;
  readonly title: string;
  readonly summary: string;
  readonly source: string | undefined;
  readonly takesRivals: boolean;
  readonly content: C;
  readonly options: readonly GameOption[];
  /** Games with the same options share a Ruleset, and so whatever its advisor has worked out. */
  private readonly rulesets = new Memo<Ruleset<F>>(RULESETS_KEPT);

  private readonly packed = new Memo<GameDefinition<F, C>>(RULESETS_KEPT);

  constructor(
    private readonly blueprint: Blueprint<F, C>,
    private readonly packing: Packing<C> = {},
  ) {
    this.id = blueprint.id;
    this.rules = rulesNamed(blueprint.rules);
    this.title = blueprint.title;
    this.summary = blueprint.summary;
    this.source = blueprint.source;
    this.takesRivals = blueprint.takesRivals === true;
    this.content = blueprint.content;
    this.options = blueprint.options?.(blueprint.content) ?? [];
  }

  /** Undefined for a game that adds nothing to the records. */
  get chronicle(): Chronicle<F> | undefined {
    return this.blueprint.chronicle?.(this.content);
  }

  /** The same game, made of other content. */
  withContent(content: C): GameDefinition<F, C> {
    return new GameDefinition({ ...this.blueprint, content });
  }

  takingPacks(contentWith: (pack: string) => C): GameDefinition<F, C> {
    return new GameDefinition(this.blueprint, { contentWith });
  }

  /** The same game, made of the content that `pack` gives. Its options may be others, such as more settings. */
  withPack(pack: string): GameDefinition<F, C> {
    const { contentWith } = this.packing;
    if (pack === this.packing.pack) return this;
    if (!contentWith) throw new InputError(`${this.title} takes no pack.`);
    return this.packed.get(
      pack,
      () => new GameDefinition({ ...this.blueprint, content: contentWith(pack) }, { pack }),
    );
  }

  /** Throws an InputError for an option that the game lacks, or a value that it can't use. */
  configure({ pack, ...requested }: Readonly<Record<string, string | undefined>> = {}): Ruleset<F> {
    if (pack !== undefined) return this.withPack(pack).configure(requested);
    const own = this.inCanonicalSpelling(requested);
    return this.rulesets.get(JSON.stringify(own), () => {
      const { id, content, packing } = this;
      const options = packing.pack === undefined ? own : { ...own, pack: packing.pack };
      const title = titleWith(this.title, variantOf(options));
      const isCustom = this.options.some(({ name, ranksApart }) => ranksApart && name in options);
      return new Ruleset(
        { id, title, options, isCustom, source: this.source },
        this.blueprint.assemble(content, options),
      );
    });
  }

  private inCanonicalSpelling(requested: Readonly<Record<string, string | undefined>>): Options {
    const { rules = this.rules, ...rest } = requested;
    if (rulesNamed(rules) !== this.rules)
      throw new InputError(`${this.title} is not played by the ${rules} rules.`);
    // The classic rules are the default, and so go unnamed in files and reports.
    const options: Record<string, string> = this.rules === 'classic' ? {} : { rules: this.rules };
    for (const [name, text] of Object.entries(rest)) {
      if (text === undefined) continue;
      const option = this.options.find((candidate) => candidate.name === name);
      if (!option)
        throw new InputError(
          `${this.title} has no option ${quoted(name)} under the ${this.rules} rules. Leave it out.`,
        );
      options[name] = option.parse(text);
    }
    return options;
  }
}

/** Among one game's `definitions`, the one with these rules. Throws an InputError if there is none. */
export function withRules(definitions: readonly GameDefinition[], rules?: string): GameDefinition {
  const wanted = rulesNamed(rules);
  const found = definitions.find((definition) => definition.rules === wanted);
  if (!found) throw new InputError(`${definitions[0]?.title} has no ${wanted} rules.`);
  return found;
}

/** The Ruleset of a snapshot, or of anything else read from a file that has the `settings` of this game. */
export function rulesetOf(definitions: readonly GameDefinition[], recorded: unknown): Ruleset {
  const { settings } = validated(v.object({ settings: settingsSchema }), recorded, 'The saved game');
  // Replays and reviews start the game afresh from these.
  checkedSeed(settings.seed);
  checkedName(settings.name);
  return withRules(definitions, settings.options.rules).configure(settings.options);
}

/** As the constructor, but has TypeScript check that `setUp`, `createGame` and `schemas` agree on `S`. */
export function defineFromBlueprint<F extends Frame, C, S>(
  blueprint: Blueprint<F, C, S>,
): GameDefinition<F, C> {
  return new GameDefinition<F, C>(blueprint);
}
