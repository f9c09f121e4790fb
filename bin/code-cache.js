// Compiling is a fifth of a start. So V8's compiled form of each chunk of dist/ is kept in the temporary folder,
// as later versions of Node keep theirs. Where it can't be, every start compiles as usual.
const { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { tmpdir } = require('node:os');
const { basename, dirname, join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '../dist');
const USER = process.getuid?.();
const CACHE = join(tmpdir(), `monster-quest-code-${USER ?? 'user'}-${process.version}-${process.arch}`);
/** V8 tells two sources apart only by their length, so a cache is safe only under a name with a hash. */
const CHUNK = /\.[\w-]{8}\.js$/;

const cacheOf = (file) => join(CACHE, `${basename(file)}.v8`);
const uncached = new Map();

/** What is in it gets run, so nobody else may be able to write there. On Windows the whole folder is the user's. */
function hasPrivateCache() {
  try {
    const folder = lstatSync(CACHE);
    return folder.isDirectory() && (USER === undefined || (folder.uid === USER && !(folder.mode & 0o077)));
  } catch {
    return false;
  }
}

function recall(file) {
  try {
    return readFileSync(cacheOf(file));
  } catch {
    return undefined;
  }
}

/** V8 trusts what it is given, so the file must appear whole or not at all. */
function remember(script, file) {
  const draft = `${cacheOf(file)}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, script.createCachedData(), { flush: true });
    renameSync(draft, cacheOf(file));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Piped play is promised to write nothing, so it only reads what a person's game or the build has left. */
function mayWrite() {
  return process.env.MONSTER_QUEST_KEEP_CODE === '1' || require('node:tty').isatty(0);
}

// By the end, the functions that ran have been compiled too.
process.on('exit', () => {
  try {
    if (uncached.size === 0 || !mayWrite()) return;
    mkdirSync(CACHE, { recursive: true, mode: 0o700 });
    if (hasPrivateCache()) uncached.forEach(remember);
  } catch {
    // The cache only saves time.
  }
});

const mayRead = hasPrivateCache();
const compileAsUsual = Module.prototype._compile;

Module.prototype._compile = function compile(source, file, ...rest) {
  // A Script can't use import().
  if (dirname(file) !== DIST || !CHUNK.test(file) || source.includes('import('))
    return compileAsUsual.call(this, source, file, ...rest);
  const cachedData = mayRead ? recall(file) : undefined;
  const script = new Script(Module.wrap(source), { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.set(file, script);
  const { exports } = this;
  return script.runInThisContext().call(exports, exports, this.require.bind(this), this, file, DIST);
};
