import { build } from 'esbuild';
import { notices } from './notices.js';
import * as terminalLibraries from './terminal-libraries.js';

/** commander loads this for commands that are programs of their own, and we have none. */
const withoutChildProcesses = {
  name: 'without-child-processes',
  setup(builder) {
    builder.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes('commander') ? { path, namespace: 'unused' } : undefined,
    );
    builder.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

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
    entryPoints: ['src/bundle.ts'],
    plugins: [terminalLibraries.fromTheirOwnFile, withoutChildProcesses],
  });
  const apart = await compile(terminalLibraries.OPTIONS);
  const { exports } = await compile({ entryPoints: ['src/index.ts'], format: 'esm' });
  return {
    'package.json': '{ "type": "commonjs" }\n',
    'bundle.js': main.text,
    [terminalLibraries.FILE]: apart.text,
    'index.js': "module.exports = require('./bundle.js').library;\n",
    'index.mjs': `import library from './index.js';\nexport const { ${exports.join(', ')} } = library;\n`,
    'THIRD-PARTY-NOTICES.txt': notices([...main.used, ...apart.used]),
  };
}
