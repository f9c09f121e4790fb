// Compiling is a quarter of a start. So V8's compiled form of each chunk of dist/ is kept in the temporary folder,
// as later versions of Node keep theirs. Where it can't be, every start compiles as usual.
const {
  fstatSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} = require('node:fs');
const Module = require('node:module');
const { tmpdir } = require('node:os');
const { basename, dirname, join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '../dist');
const USER = process.getuid?.();
const CACHE = join(tmpdir(), `monster-quest-code-${USER ?? 'user'}-${process.version}-${process.arch}`);
/** V8 tells two sources apart only by their length, so a cache is safe only under a name with a hash. */
const CHUNK = /\.[\w-]{8}\.js$/;

/** A person's keys are quicker for all the code that games have run, but reading that would slow a script's start. */
const IS_WATCHED = isWatched();
const [OWN, OTHER] = IS_WATCHED ? ['screen', 'piped'] : ['piped', 'screen'];
/** Less growth than this is not worth a write. */
const GROWTH = 1.05;

const cacheOf = (file, use) => join(CACHE, `${basename(file)}.${use}.v8`);
/** The scripts that may be worth keeping, with the size of what is kept of each. */
const candidates = [];

/** Loading node:tty to ask it would slow a script too. */
function isWatched() {
  try {
    return fstatSync(1).isCharacterDevice();
  } catch {
    return false;
  }
}

/** What is in it gets run, so nobody else may be able to write there. On Windows the whole folder is the user's. */
function hasPrivateCache() {
  try {
    const folder = lstatSync(CACHE);
    return folder.isDirectory() && (USER === undefined || (folder.uid === USER && !(folder.mode & 0o077)));
  } catch {
    return false;
  }
}

function recall(file, use) {
  try {
    return readFileSync(cacheOf(file, use));
  } catch {
    return undefined;
  }
}

/** V8 trusts what it is given, so the file must appear whole or not at all. */
function remember({ script, file, keptBytes }) {
  const code = script.createCachedData();
  if (code.length < keptBytes * GROWTH) return;
  const draft = `${cacheOf(file, OWN)}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, code, { flush: true });
    renameSync(draft, cacheOf(file, OWN));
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
    if (candidates.length === 0 || !mayWrite()) return;
    mkdirSync(CACHE, { recursive: true, mode: 0o700 });
    if (hasPrivateCache()) candidates.forEach(remember);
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
  const cachedData = mayRead ? (recall(file, OWN) ?? recall(file, OTHER)) : undefined;
  const script = new Script(Module.wrap(source), { filename: file, cachedData });
  const keptBytes = cachedData && !script.cachedDataRejected ? cachedData.length : 0;
  if (keptBytes === 0 || IS_WATCHED) candidates.push({ script, file, keptBytes });
  const { exports } = this;
  return script.runInThisContext().call(exports, exports, this.require.bind(this), this, file, DIST);
};
