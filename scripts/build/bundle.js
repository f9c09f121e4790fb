import { join } from 'node:path';
import { build } from 'esbuild';
import { notices } from './notices.js';
import * as terminalLibraries from './terminal-libraries.js';

/** Modules that a library loads for a feature that we don't use, each costing every start a little. */
const UNUSED = [
  // For commands that are programs of their own.
  { importer: 'commander', path: /^node:child_process$/, contents: '' },
  // For guessing the colour level, which we set ourselves.
  { importer: 'chalk', path: /^#supports-color$/, contents: 'export default {};' },
];

const withoutUnused = {
  name: 'without-unused',
  setup(builder) {
    for (const { importer, path, contents } of UNUSED) {
      builder.onResolve({ filter: path }, (found) =>
        found.importer.includes(join('node_modules', importer))
          ? { path: found.path, namespace: 'unused' }
          : undefined,
      );
      builder.onLoad({ filter: path, namespace: 'unused' }, () => ({ contents }));
    }
  },
};

/** The command and the library share one copy of the games, and neither evaluates the other. */
const ROOT = `
  exports.loadLibrary = () => require('./src/index.ts');
  exports.runCommand = (args) => require('./src/cli/main.ts').main(args);`;

/** CommonJS starts faster than modules, and loads in a user's jest with no set-up. */
async function compile(options) {
  const { outputFiles, metafile } = await build({
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    minify: true,
    // Node prints the whole line that an uncaught error came from.
    lineLimit: 200,
    legalComments: 'none',
    logLevel: 'silent',
    write: false,
    metafile: true,
    ...options,
  });
  const [{ inputs, exports }] = Object.values(metafile.outputs);
  const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  return { text: outputFiles[0].text, used, exports };
}

/** The package's code, by file name. What the source imports lazily stays unevaluated until it is needed. */
export async function bundle() {
  const main = await compile({
    stdin: { contents: ROOT, resolveDir: '.' },
    plugins: [terminalLibraries.fromTheirOwnFile, withoutUnused],
  });
  const apart = await compile(terminalLibraries.OPTIONS);
  const { exports } = await compile({ entryPoints: ['src/index.ts'], format: 'esm' });
  return {
    'package.json': '{ "type": "commonjs" }\n',
    'bundle.js': main.text,
    [terminalLibraries.FILE]: apart.text,
    'index.js': "module.exports = require('./bundle.js').loadLibrary();\n",
    'index.mjs': `import library from './index.js';\nexport const { ${exports.join(', ')} } = library;\n`,
    'THIRD-PARTY-NOTICES.txt': notices([...main.used, ...apart.used]),
  };
}
