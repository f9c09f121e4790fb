import { createRequire } from 'node:module';
import { posix } from 'node:path';

const ts = createRequire(import.meta.url)('typescript');

function emitAll() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const emitting = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true, types: [] };
  const program = ts.createProgram(['src/index.ts'], { ...options, ...emitting });
  return (name) => {
    const source = program.getSourceFile(`src/${name}.ts`);
    if (!source) throw new Error(`The library's types need src/${name}.ts, which is missing.`);
    let text = '';
    program.emit(source, (_, written) => {
      text = written;
    });
    return text;
  };
}

/** Only the declarations that the library's types reach: the rest is no promise. */
export function declarations() {
  const declarationOf = emitAll();
  const files = { 'index.d.mts': "export * from './types/index.js';\n" };
  const reached = new Set(['index']);
  for (const name of reached) {
    const text = declarationOf(name);
    files[`types/${name}.d.ts`] = text;
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (!fileName.startsWith('.'))
        throw new Error(`The types of src/${name}.ts need ${fileName}, which users lack.`);
      reached.add(posix.join(posix.dirname(name), fileName.replace(/\.js$/, '')));
    }
  }
  return files;
}
