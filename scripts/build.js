// Brings dist/ up to date. It keeps off standard input and output, which may belong to a game.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { refuseUnsupportedNode } from '../bin/node-version.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const STAMP = join('dist', '.stamp');

function filesUnder(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

function fingerprint() {
  const hash = createHash('sha256');
  const inputs = [
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    ...filesUnder('src'),
    ...filesUnder('scripts/build'),
    ...filesUnder('examples/packs'),
  ];
  for (const path of inputs.filter(existsSync)) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

/** Undefined if a package is missing, or if the install is broken, as one made by another Node can be. */
async function loadTools() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (!names.every((name) => existsSync(join('node_modules', name, 'package.json')))) return undefined;
  try {
    await Promise.all([import('rolldown'), import('typescript')]);
  } catch {
    return undefined;
  }
  return { ...(await import('./build/bundle.js')), ...(await import('./build/declarations.js')) };
}

/** `npm start`, `npx .` and an install from git all get here without the development packages. */
function installTools() {
  console.error('Installing and building Monster Quest. This happens once.');
  // The npm that called us passes its own settings down, and those that move an install must not apply.
  const inherited =
    /^npm_config_(global|prefix|local_prefix|location|dry_run|omit|install_links|package|call|yes)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { shell: true, env, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error('The packages could not be installed. Run "npm ci" to see why.');
}

function packIndex() {
  const args = ['scripts/run.js', 'scripts/build/pack-index.js'];
  return execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 2], maxBuffer: Infinity });
}

/** Each file appears whole, so a game that starts during a build still runs. */
function replaceDist(files) {
  const kept = new Set();
  for (const [name, text] of Object.entries(files)) {
    const path = join('dist', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}.tmp`, text);
    renameSync(`${path}.${process.pid}.tmp`, path);
    kept.add(path);
  }
  for (const path of filesUnder('dist')) {
    if (!kept.has(path) && !path.endsWith('.tmp')) rmSync(path, { force: true });
  }
}

async function build() {
  const stamp = fingerprint();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp) return;
  const tools = await loadTools();
  if (tools) {
    const code = { ...(await tools.bundle()), ...(await tools.declarations()) };
    return replaceDist({ ...code, 'packs.json': packIndex(), '.stamp': stamp });
  }
  if (process.argv.includes('--installed'))
    throw new Error('Its tools did not install. Run "npm ci" to see why.');
  installTools();
  // This process would remember that the tools failed to load.
  const again = spawnSync(process.execPath, ['scripts/build.js', '--installed'], { stdio: ['ignore', 2, 2] });
  process.exitCode = again.status ?? 1;
}

// `npx .` hides what this script prints, so there the command runs it instead.
const isHidden = process.env.npm_command === 'exec' && process.env.npm_lifecycle_event === 'prepare';

if (!isHidden) {
  refuseUnsupportedNode();
  await build().catch((error) => {
    console.error(`The build failed. ${error.message}`);
    process.exitCode = 1;
  });
}
