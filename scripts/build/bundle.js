import { readFileSync } from 'node:fs';
import { build } from 'rolldown';
import { viteDynamicImportVarsPlugin, viteImportGlobPlugin } from 'rolldown/experimental';
import { notices } from './notices.js';

const { dependencies = {} } = JSON.parse(readFileSync('package.json', 'utf8'));

/** What users can import. package.json's `exports` lists the same. */
export const ENTRIES = ['index', 'kit', 'testing'];

/** The command, and the files that it starts by name. */
const PROGRAMS = {
  command: 'src/cli/main.ts',
  'job-thread': 'src/cli/job-thread.ts',
  'review-thread': 'src/cli/review-thread.ts',
  'bot-host': 'src/bots/processes/host.ts',
};

/** With a name and exports, the bundle can require itself on behalf of a user's module. */
const MANIFEST = {
  name: 'monster-quest',
  type: 'commonjs',
  exports: Object.fromEntries(ENTRIES.map((name) => [name === 'index' ? '.' : `./${name}`, `./${name}.js`])),
};

/** Gives `import` the same copy of the library as `require`. */
function moduleWrapper({ name, exports }) {
  return `import library from './${name}.js';\nexport const { ${exports.join(', ')} } = library;\n`;
}

/** The package's code, by file name. It is split at the source's dynamic imports. */
export async function bundle() {
  const { output } = await build({
    input: { ...Object.fromEntries(ENTRIES.map((name) => [name, `src/${name}.ts`])), ...PROGRAMS },
    platform: 'node',
    external: (name) => Object.keys(dependencies).some((each) => `${name}/`.startsWith(`${each}/`)),
    // For the import of a rule set by its folder's name.
    plugins: [viteDynamicImportVarsPlugin({ include: '**/src/cli/program.ts' }), viteImportGlobPlugin()],
    transform: { target: 'node20' },
    write: false,
    // CommonJS loads in a user's jest with no set-up.
    output: { format: 'cjs', comments: false, chunkFileNames: '[name].[hash].js' },
  });
  const entries = output.filter(({ isEntry, name }) => isEntry && ENTRIES.includes(name));
  return {
    'package.json': `${JSON.stringify(MANIFEST, null, 2)}\n`,
    ...Object.fromEntries(output.map(({ fileName, code }) => [fileName, code])),
    ...Object.fromEntries(entries.map((entry) => [`${entry.name}.mjs`, moduleWrapper(entry)])),
    'THIRD-PARTY-NOTICES.txt': notices(output.flatMap(({ moduleIds }) => moduleIds)),
  };
}
