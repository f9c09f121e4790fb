// The packages that only a terminal needs are a file of their own, which piped play needn't even parse.
import { createRequire } from 'node:module';
import { join } from 'node:path';

export const FILE = 'terminal-libraries.js';

/** What the source imports from each. */
const IMPORTS = {
  inquirer: ['createPromptModule'],
  '@inquirer/core': ['createPrompt', 'useKeypress', 'useState'],
  boxen: ['default'],
  'fast-string-width': ['default'],
  'cli-progress': ['default'],
};

const aliasOf = (name, member) => `${name.replace(/\W/g, '_')}_${member}`;

/** In the main bundle, turns an import of one of these into a `require` of their file. */
export const fromTheirOwnFile = {
  name: 'from-their-own-file',
  setup(builder) {
    builder.onResolve({ filter: /^[@\w]/ }, ({ path }) =>
      path in IMPORTS ? { path, namespace: 'apart' } : undefined,
    );
    builder.onResolve({ filter: /./, namespace: 'apart' }, ({ path }) => ({ path, external: true }));
    builder.onLoad({ filter: /./, namespace: 'apart' }, ({ path }) => {
      const members = IMPORTS[path].map((member) => `${aliasOf(path, member)} as ${member}`);
      return { contents: `export { ${members} } from './${FILE}';` };
    });
  },
};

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

/** esbuild's options for their file. */
export const OPTIONS = {
  stdin: {
    resolveDir: '.',
    contents: Object.entries(IMPORTS)
      .map(
        ([name, members]) =>
          `export { ${members.map((member) => `${member} as ${aliasOf(name, member)}`)} } from '${name}';`,
      )
      .join('\n'),
  },
  plugins: [withoutStockPrompts, rxjsAsModules, oneStringWidth],
};
