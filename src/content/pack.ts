import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';
import type { Frame } from '../engine/frame.js';
import { once } from '../engine/memo.js';
import { isRecord } from '../engine/plain-data.js';
import { LONGEST_PACK } from '../engine/settings.js';
import { counted, grouped } from '../engine/words.js';
import { suggestion } from '../text/suggest.js';
import type { Examination } from './examiner.js';
import { Location, type Mistake, type Warning } from './location.js';
import type { JsonSchema, Shape } from './shapes/shape.js';
import { text } from './shapes/texts.js';
import { matchingName, normalizedKey } from './spelling.js';

/** These are for whoever reads the file. The game ignores them, so they are no part of a pack's id. */
const CREDITS = ['author', 'version', 'description', 'license'];
/** It ignores any key that begins so too, which makes it a place to keep YAML anchors. */
const OWN_KEY = /^[xX]-/;

/** The keys that every pack has, beside its changes. */
const HEADING = ['$schema', 'game', 'rules', 'name', 'summary', ...CREDITS];
const LABELS = {
  name: text(40).about('Shown in the title, and over its table of scores'),
  summary: text(60).about('Shown in the title menu'),
};

/** What a rule set declares in order to take packs. */
export interface PackRules<C extends object> {
  readonly shape: Shape<C>;
  /** Makes the changes that follow from the pack's own, such as counting the monsters on a map. */
  settle?(content: C, builtIn: C, location: Location): C;
  /** Without one, `check` goes by what the bots can do. A game that `hasBeenWon` has no obstacle to look for. */
  examine?(content: C, builtIn: C, hasBeenWon: boolean): Examination;
}

export interface Pack<C> {
  readonly name?: string | undefined;
  readonly summary?: string | undefined;
  /** The game's content, with the changes made. It is fit to play only if there are no mistakes. */
  readonly content: C;
  /** JSON that is the same however the pack was spelt. It is the value of the option `pack`. */
  readonly text: string;
  readonly mistakes: readonly Mistake[];
  readonly warnings: readonly Warning[];
}

/** Lays packs over the content of one rule set. */
export class PackFormat<C extends object = object> {
  /** The rule set, now able to be configured with a `pack`. */
  readonly game: GameDefinition<Frame, C>;
  /** Those of its content's top level. */
  readonly keys = once(() => Object.keys(this.rules.shape.jsonSchema().properties ?? {}));

  constructor(
    game: GameDefinition<Frame, C>,
    readonly rules: PackRules<C>,
  ) {
    this.game = game.takingPacks((json) => validPack(this.read(parsed(json))).content);
  }

  /** Finds every mistake in `data`, but for those in its `game` and `rules`, by which this format was chosen. */
  read(data: unknown, start = new Location()): Pack<C> {
    const location = start.over(this.game.content);
    const { shape, settle } = this.rules;
    const entries = Object.entries(isRecord(data) ? data : {});
    const changes = Object.fromEntries(
      entries.filter(([key]) => !HEADING.includes(normalizedKey(key)) && !OWN_KEY.test(key)),
    );
    for (const key of Object.keys(changes)) {
      const meant = matchingName(key, this.keys()) ? '' : suggestion(key, [...HEADING, ...this.keys()]);
      if (meant) location.at(key).fault(`is not a key here.${meant}`);
    }
    const [name, summary] = Object.entries(LABELS).map(([label, shape]) => {
      const [, given] = entries.find(([key]) => normalizedKey(key) === label) ?? [];
      return (given ?? '') === '' ? undefined : shape.read(given, undefined, location.at(label)).value;
    });
    const { value, change } = shape.read(changes, this.game.content, location);
    const content = settle?.(value, this.game.content, location) ?? value;
    shape.verify(content, content, location);
    const json = JSON.stringify(Object.assign({ game: this.game.id, name }, change));
    if (json.length > LONGEST_PACK)
      location.fault(`is over the limit of ${grouped(LONGEST_PACK)} characters.`);
    return { name, summary, content, text: json, mistakes: location.mistakes, warnings: location.warnings };
  }

  jsonSchema(): JsonSchema {
    const { id, rules } = this.game;
    const { properties } = this.rules.shape.jsonSchema();
    const heading = {
      $schema: { type: 'string', description: 'Where an editor finds this schema. The game ignores it' },
      game: { const: id, description: 'The game that this pack changes' },
      rules: { const: rules, description: 'The rules that it builds on' },
      name: LABELS.name.jsonSchema(),
      summary: LABELS.summary.jsonSchema(),
      ...Object.fromEntries(
        CREDITS.map((key) => [key, { description: 'For people to read. The game ignores it' }]),
      ),
    };
    return {
      type: 'object',
      properties: Object.assign(heading, properties),
      patternProperties: { [OWN_KEY.source]: { description: 'Ignored, so it can hold anchors' } },
      required: ['game'],
      additionalProperties: false,
    };
  }
}

/** Throws an InputError that names the first mistake, if there is one. */
export function validPack<P extends Pack<unknown>>(pack: P): P {
  const [first, ...others] = pack.mistakes;
  if (!first) return pack;
  const more = others.length > 0 ? ` It has ${counted(others.length, 'more mistake')}.` : '';
  throw new InputError(`The pack has a mistake: ${first.message}${more}`);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new InputError('The pack is damaged.');
  }
}
