import { resolve } from 'node:path';
import { transformSync } from 'esbuild';
import { build } from 'rolldown';
import { ENTRIES } from './entries.js';
import { notices } from './notices.js';

/** With a name and exports, the bundle can require itself on behalf of a user's module. */
const MANIFEST = {
  name: 'monster-quest',
  type: 'commonjs',
  exports: Object.fromEntries(
    Object.keys(ENTRIES).map((name) => [name === 'index' ? '.' : `./${name}`, `./${name}.js`]),
  ),
};

const UNUSED_OF_SUCRASE = [
  './computeSourceMap',
  './Options',
  './flow',
  '../plugins/flow',
  ...'ESMImport Flow JestHoist JSX NumericSeparator OptionalCatchBinding OptionalChainingNullish ReactDisplayName ReactHotLoader'
    .split(' ')
    .map((name) => `./${name}Transformer`),
];

/** The command, and the files that it starts by name. */
const PROGRAMS = {
  command: 'src/cli/main.ts',
  'job-thread': 'src/cli/bots/job-thread.ts',
  'bot-host': 'src/bots/processes/host.ts',
  'wide-text': 'node_modules/fast-string-width/dist/index.js',
};

/** Each file says what it saves. */
const STAND_INS = {
  'string-width': resolve('scripts/build/stand-ins/string-width.cjs'),
  'fast-string-width': resolve('scripts/build/stand-ins/string-width.cjs'),
  'node:child_process': resolve('scripts/build/stand-ins/child-process.js'),
  'fast-wrap-ansi': resolve('scripts/build/stand-ins/wrap-ansi.js'),
  'node:async_hooks': resolve('scripts/build/stand-ins/async-hooks.js'),
  '@inquirer/figures': resolve('scripts/build/stand-ins/figures.js'),
  'signal-exit': resolve('scripts/build/stand-ins/signal-exit.js'),
  '#supports-color': resolve('scripts/build/stand-ins/supports-color.js'),
  // Their ES modules shake down further than their CommonJS.
  sucrase: resolve('node_modules/sucrase/dist/esm/index.js'),
  yaml: resolve('node_modules/yaml/browser/index.js'),
  ...Object.fromEntries(
    UNUSED_OF_SUCRASE.map((name) => [name, resolve('scripts/build/stand-ins/unused.js')]),
  ),
};

/** Left alone, the modules that most commands share would be thirty tiny files, each read at every start. */
const GROUPS = [
  {
    name: 'common',
    test: /src.(engine|entities|app.(?!title|records|daily|finished-game|score-table|rivals)|ui.text.(?!markup)|own-games.(mode|schema|presenter|stand-in))/,
  },
  {
    name: 'shell',
    test: /src.(cli.(program|flags|doubts)|wiring.(find-game|run-app)|games.index|ui.terminal.hang-up|ui.(?!farewell|share-line)[\w-]+)\.ts$/,
  },
  { name: 'lines', test: /src.ui.lines.(line-frontend|hidden-terminal|reporting)/ },
];

/** Node prints the whole line that an uncaught error came from, and rolldown would put a file on one. */
function inShortLines(code) {
  return transformSync(code, {
    minifyWhitespace: true,
    minifyIdentifiers: true,
    format: 'cjs',
    lineLimit: 160,
  }).code;
}

/**
 * rolldown exports through getters, in case a variable changes. None that one file takes from another does.
 * They come to 20 kB, and with so many V8 stops inlining them, which slowed a simulation by a tenth.
 */
function withPlainExports(code) {
  const getter =
    /Object\.defineProperty\(exports,["`]([\w$]+)["`],\{enumerable:!0,get:function\(\)\{return ([\w$]+)\}\}\)/g;
  return code.replace(getter, 'exports.$1=$2');
}

/** The package's code, by file name. It is split at the source's dynamic imports, so a command reads only what it needs. */
export async function bundle() {
  const sources = Object.fromEntries(
    Object.entries(ENTRIES).map(([name, source]) => [name, `src/${source}.ts`]),
  );
  const { output } = await build({
    input: { ...sources, ...PROGRAMS },
    platform: 'node',
    resolve: { alias: STAND_INS },
    external: ['./wide-text.js'],
    makeAbsoluteExternalsRelative: false,
    // It crashes a Node built with small ICU. inquirer's wrapping does without it when it is missing.
    transform: { target: 'node20', define: { 'Intl.Segmenter': 'undefined' } },
    // One stand-in answers to every name. The type checker sees to our own imports.
    shimMissingExports: true,
    logLevel: 'silent',
    write: false,
    // CommonJS starts faster than modules, and loads in a user's jest with no set-up.
    output: {
      format: 'cjs',
      minify: true,
      comments: false,
      chunkFileNames: '[name].[hash].js',
      codeSplitting: { groups: GROUPS },
    },
  });
  const wrappers = Object.keys(ENTRIES).map((name) => {
    const { exports } = output.find(({ fileName }) => fileName === `${name}.js`);
    return [
      `${name}.mjs`,
      `import library from './${name}.js';\nexport const { ${exports.join(', ')} } = library;\n`,
    ];
  });
  return {
    'package.json': `${JSON.stringify(MANIFEST, null, 2)}\n`,
    ...Object.fromEntries(
      output.map(({ fileName, code }) => [fileName, inShortLines(withPlainExports(code))]),
    ),
    ...Object.fromEntries(wrappers),
    'THIRD-PARTY-NOTICES.txt': notices(output.flatMap(({ moduleIds }) => moduleIds)),
  };
}
