import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { notices } from './notices.js';

const COMMON = { bundle: true, platform: 'node', target: 'node20', write: false, metafile: true };

/** inquirer's stock prompts go unused, and one of them brings 500 kB of character tables. */
const withoutStockPrompts = {
  name: 'without-stock-prompts',
  setup(builder) {
    builder.onResolve({ filter: /^@inquirer\/prompts$/ }, ({ path }) => ({ path, namespace: 'empty' }));
    builder.onLoad({ filter: /./, namespace: 'empty' }, () => ({
      contents:
        'export let input, select, number, confirm, rawlist, expand, checkbox, password, editor, search, Separator;',
    }));
  },
};

/** Node is given rxjs as CommonJS, from which nothing unused can be dropped. */
const rxjsAsModules = {
  name: 'rxjs-as-modules',
  setup(builder) {
    builder.onResolve({ filter: /^rxjs$/ }, ({ importer }) => ({
      path: join(createRequire(importer).resolve('rxjs/package.json'), '../dist/esm/index.js'),
      sideEffects: false,
    }));
  },
};

/** boxen's string-width takes longer to load than all the rest, so it gets the one that inquirer uses. */
const oneStringWidth = {
  name: 'one-string-width',
  setup(builder) {
    builder.onResolve({ filter: /^string-width$/ }, ({ kind }) =>
      kind === 'import-statement'
        ? builder.resolve('fast-string-width', { kind, resolveDir: '.' })
        : undefined,
    );
  },
};

async function libraryExports() {
  const { metafile } = await build({ ...COMMON, entryPoints: ['src/index.ts'], format: 'esm' });
  return Object.values(metafile.outputs)[0].exports;
}

/**
 * One CommonJS file, which starts faster than modules and loads in a user's jest with no set-up.
 * What is imported lazily in the source stays unevaluated until it is needed.
 */
export async function bundle() {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    entryPoints: ['src/bundle.ts'],
    format: 'cjs',
    minify: true,
    // Node prints the whole line that an uncaught error came from.
    lineLimit: 200,
    // Node checks each regular expression literal as it loads the file, and Unicode classes take it long.
    supported: { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false },
    legalComments: 'none',
    logLevel: 'silent',
    plugins: [withoutStockPrompts, rxjsAsModules, oneStringWidth],
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const names = (await libraryExports()).join(', ');
  return {
    'package.json': '{ "type": "commonjs" }\n',
    'bundle.js': outputFiles[0].text,
    'index.js': "module.exports = require('./bundle.js').library;\n",
    'index.mjs': `import library from './index.js';\nexport const { ${names} } = library;\n`,
    'THIRD-PARTY-NOTICES.txt': notices(
      inputs.filter(([, input]) => input.bytesInOutput).map(([path]) => path),
    ),
  };
}
