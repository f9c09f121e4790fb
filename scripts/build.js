// Brings dist/ up to date. It keeps off standard input and output, which may belong to a game.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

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
  ];
  for (const path of inputs.filter(existsSync)) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

/** `npm start`, `npx .` and an install from git all get here without the development packages. */
function installTools() {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  if (Object.keys(devDependencies).every((name) => existsSync(join('node_modules', name)))) return;
  console.error('Installing and building Monster Quest. This happens once.');
  // The npm that called us passes its own settings down, and those that move an install must not apply.
  const inherited = /^npm_config_(global|prefix|local_prefix|location|dry_run|omit|install_links)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { shell: true, env, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error('The packages could not be installed. Run "npm ci" to see why.');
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

/** Has the command keep its compiled code, which piped play never does by itself. */
function compileAhead() {
  const env = { ...process.env, MONSTER_QUEST_KEEP_CODE: '1' };
  for (const args of [['hero-quest'], ['hero-quest', '--rules', 'deep'], ['--help']])
    spawnSync(process.execPath, ['bin/monster-quest.js', ...args], { env });
}

try {
  const stamp = fingerprint();
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== stamp) {
    installTools();
    const { bundle } = await import('./build/bundle.js');
    const { declarations } = await import('./build/declarations.js');
    replaceDist({ ...(await bundle()), ...declarations(), '.stamp': stamp });
    compileAhead();
  }
} catch (error) {
  console.error(`The build failed. ${error.message}`);
  process.exitCode = 1;
}
