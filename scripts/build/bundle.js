import { basename } from 'node:path';
import { build, transform } from 'esbuild';
import { COMMON, commonRooms } from './common.js';
import { notices } from './notices.js';

const OUTPUT = {
  platform: 'node',
  target: 'node20',
  minify: true,
  legalComments: 'none',
  logLevel: 'silent',
};

/** Each file says what it saves. */
const STAND_INS = {
  'string-width': './scripts/build/stand-ins/string-width.cjs',
  'node:child_process': './scripts/build/stand-ins/child-process.js',
  '#supports-color': './scripts/build/stand-ins/supports-color.js',
};

/** The import of one of our own files. A user's bot is named by a variable, and stays a real `import()`. */
const LAZY_IMPORT = /\bimport\(("\.\/[\w-]+\.js")\)/g;

const EXPORT_LIST = /\bexport\{([^}]+)\};?\s*$/;

/** esbuild would put every export behind one shared getter, which V8 can't inline. Each gets its own. */
function withPlainExports(module) {
  return module.replace(EXPORT_LIST, (_, list) => {
    const pairs = list.split(',').map((entry) => entry.split(' as '));
    return `module.exports = { ${pairs.map(([local, name = local]) => `get ${name}() { return ${local}; }`)} };`;
  });
}

/** CommonJS starts faster than modules, and loads in a user's jest with no set-up. */
async function asCommonJs(module) {
  const lazy = module.replace(LAZY_IMPORT, 'Promise.resolve().then(() => require($1))');
  // Node prints the whole line that an uncaught error came from.
  const { code } = await transform(lazy, { ...OUTPUT, format: 'cjs', lineLimit: 200 });
  return code;
}

/** The package's code, by file name. It is split at the source's dynamic imports, which esbuild does only for modules. */
export async function bundle() {
  const { outputFiles, metafile } = await build({
    ...OUTPUT,
    entryPoints: { index: 'src/index.ts', command: 'src/cli/main.ts' },
    alias: STAND_INS,
    // It crashes a Node built with small ICU. inquirer's wrapping does without it when it is missing.
    define: { 'Intl.Segmenter': 'undefined' },
    inject: [COMMON],
    plugins: [commonRooms],
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: 'dist',
    write: false,
    metafile: true,
  });
  const files = await Promise.all(
    outputFiles.map(async ({ path, text }) => [
      basename(path),
      await asCommonJs(basename(path).startsWith('chunk-') ? withPlainExports(text) : text),
    ]),
  );
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
  );
  const { exports } = metafile.outputs['dist/index.js'];
  return {
    'package.json': '{ "type": "commonjs" }\n',
    ...Object.fromEntries(files),
    'index.mjs': `import library from './index.js';\nexport const { ${exports.join(', ')} } = library;\n`,
    'THIRD-PARTY-NOTICES.txt': notices(used),
  };
}
