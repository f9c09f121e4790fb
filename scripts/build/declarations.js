import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { build } from 'rolldown';
import { ENTRIES } from './bundle.js';

const ts = createRequire(import.meta.url)('typescript');

/** Its types are inferred from schemas, whose package users lack. */
const INFERRED = 'app/library/frames';
/** Its type is written from the options that the games declare. */
const OPTIONS = 'app/library/declared-options';

function libraryProgram() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const emitting = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    types: [],
  };
  return ts.createProgram(
    ENTRIES.map((name) => `src/${name}.ts`),
    { ...options, ...emitting },
  );
}

/** A type of plain data, written without the name of any other. */
function spelledOut(checker, type, indent = '') {
  const inner = (part) => spelledOut(checker, part, indent);
  if (type.flags & ts.TypeFlags.Boolean) return 'boolean';
  if (type.isUnion()) return type.types.map(inner).join(' | ');
  if (checker.isTupleType(type)) return `readonly [${checker.getTypeArguments(type).map(inner).join(', ')}]`;
  if (checker.isArrayType(type)) return `ReadonlyArray<${inner(checker.getTypeArguments(type)[0])}>`;
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);
  const fields = type.getProperties().map((field) => {
    const note = ts.displayPartsToString(field.getDocumentationComment(checker)).replaceAll('\n', ' ');
    const isOptional = field.flags & ts.SymbolFlags.Optional;
    const declared = checker.getTypeOfSymbol(field);
    const value = spelledOut(checker, isOptional ? declared.getNonNullableType() : declared, `${indent}\t`);
    const name = /^\w+$/.test(field.name) ? field.name : JSON.stringify(field.name);
    const line = `readonly ${name}${isOptional ? '?' : ''}: ${value};`;
    return [...(note ? [`/** ${note} */`] : []), line].map((text) => `${indent}\t${text}\n`).join('');
  });
  const row = type.getStringIndexType();
  if (row) fields.push(`${indent}\treadonly [id: string]: ${spelledOut(checker, row, `${indent}\t`)};\n`);
  return `{\n${fields.join('')}${indent}}`;
}

async function optionsDeclaration() {
  const { output } = await build({
    input: 'src/games/index.ts',
    platform: 'node',
    // A game made with the kit loads code that needs a file's URL, which a data: module lacks.
    transform: { define: { 'import.meta.url': JSON.stringify(import.meta.url) } },
    write: false,
  });
  const { GAMES } = await import(
    `data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`
  );
  const descriptions = new Map(
    GAMES.flatMap(({ options }) => options.map(({ name, description }) => [name, description])),
  );
  const fields = [...descriptions].map(
    ([name, description]) =>
      `\t/** ${description} */\n\treadonly ${JSON.stringify(name)}?: string | number | undefined;\n`,
  );
  return `export type DeclaredOptions = {\n${fields.join('')}};\n`;
}

function declarationOf(program, name) {
  const source = program.getSourceFile(`src/${name}.ts`);
  if (!source) throw new Error(`The library's types need src/${name}.ts, which is missing.`);
  if (name === INFERRED) {
    const checker = program.getTypeChecker();
    return checker
      .getExportsOfModule(checker.getSymbolAtLocation(source))
      .map(
        (alias) =>
          `export type ${alias.name} = ${spelledOut(checker, checker.getDeclaredTypeOfSymbol(alias))};\n`,
      )
      .join('');
  }
  let text = '';
  program.emit(source, (_, written) => {
    text = written;
  });
  return text;
}

/** Only the declarations that the library's types reach: the rest is no promise. */
export async function declarations() {
  const program = libraryProgram();
  const files = Object.fromEntries(
    ENTRIES.map((name) => [`${name}.d.mts`, `export * from './types/${name}.js';\n`]),
  );
  const reached = new Set(ENTRIES);
  for (const name of reached) {
    const text = name === OPTIONS ? await optionsDeclaration() : declarationOf(program, name);
    files[`types/${name}.d.ts`] = text;
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (!fileName.startsWith('.'))
        throw new Error(`The types of src/${name}.ts need ${fileName}, which users lack.`);
      reached.add(posix.join(posix.dirname(name), fileName.replace(/\.js$/, '')));
    }
  }
  return files;
}
