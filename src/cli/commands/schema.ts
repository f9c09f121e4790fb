import { toJsonSchema } from '@valibot/to-json-schema';
import type { Command } from 'commander';
import { reportSchema } from '../../bots/report-schema.js';
import { forAnyPack } from '../../content/any-pack.js';
import type { JsonSchema } from '../../content/shapes/shape.js';
import { InputError } from '../../engine/errors.js';
import type { Schema } from '../../engine/schema.js';
import { rulesNamed } from '../../engine/variant.js';
import { canonical, quoted } from '../../engine/words.js';
import { GAME_IDS, PACK_FORMATS, ruleSetsOf } from '../../games/index.js';
import { findRuleset } from '../../storage/find-game.js';
import { adviceOn } from '../../text/suggest.js';
import { printLines } from '../../ui/lines/print.js';
import { flagsOf, MAKING_GROUP } from '../flags.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup(MAKING_GROUP)
    .command('schema')
    .description('print the JSON Schema of a pack, or of the JSON output')
    .argument(
      '<name>',
      '"pack/MODE" describes the keys of a pack. "frame/MODE" describes the JSON output of a game. "report" describes the JSON output of simulate and arena. MODE is monster-run, hero-quest or dungeon',
    )
    .option('--rules <name>', 'only for these rules (default: both classic and deep)')
    .option('--pack <id|file>', 'with frame/MODE, describe a game that uses this pack')
    .option('--json', 'changes nothing: the output is always JSON');
  command.action(async (name: string) => {
    const schema = await schemaNamed(name, flagsOf<SchemaFlags>(command));
    await printLines(JSON.stringify(schema, null, 2).split('\n'));
  });
}

/** The draft that editors know best. */
const DRAFT = 'http://json-schema.org/draft-07/schema#';

interface SchemaFlags {
  readonly rules?: string;
  readonly pack?: string;
}

/** The JSON Schema with a name such as `pack/dungeon`, `frame/dungeon` or `report`. */
export async function schemaNamed(typed: string, flags: SchemaFlags = {}): Promise<JsonSchema> {
  const name = canonical(typed);
  const names = [
    ...PACK_FORMATS.modes.map((id) => `pack/${id}`),
    ...GAME_IDS.map((id) => `frame/${id}`),
    'report',
  ];
  if (!names.includes(name))
    throw new InputError(`There is no schema ${quoted(typed)}.${adviceOn(typed, names, 'Choose')}`);
  const [kind, mode = ''] = name.split('/');
  const schemas =
    kind === 'report'
      ? [converted(reportSchema)]
      : kind === 'pack'
        ? packs(mode, flags)
        : await frames(mode, flags);
  const [only, other] = schemas;
  if (!only) throw new InputError(`${mode} has no ${flags.rules} rules. Leave out --rules.`);
  return {
    $schema: DRAFT,
    title: `Monster Quest ${name}`,
    ...(other ? { type: 'object', anyOf: schemas } : only),
  };
}

function chosenRuleSets(mode: string, { rules }: SchemaFlags) {
  return ruleSetsOf(mode).filter((game) => rules === undefined || game.rules === rulesNamed(rules));
}

function packs(mode: string, flags: SchemaFlags): JsonSchema[] {
  const formats = chosenRuleSets(mode, flags).flatMap(
    ({ rules }) => PACK_FORMATS.formatOf(mode, rules) ?? [],
  );
  return formats.map((format) => format.jsonSchema());
}

/** A pack may add ids and change the size of a map, so these are fixed only when the pack is known. */
async function frames(mode: string, flags: SchemaFlags): Promise<JsonSchema[]> {
  const { rules, pack } = flags;
  if (pack !== undefined)
    return [converted((await findRuleset(mode, rules ? { rules, pack } : { pack })).frameSchema)];
  return chosenRuleSets(mode, flags).map((game) =>
    forAnyPack(converted(game.configure().frameSchema), game.content),
  );
}

/** Checks that are code, such as that a position is on its board, are left out. */
function converted(schema: Schema<unknown>): JsonSchema {
  const { $schema: _, ...rest } = toJsonSchema(schema, { errorMode: 'ignore' });
  return rest;
}
