// Compiling is a fifth of a start. So V8's compiled form of each chunk of dist/ is kept beside it, after the
// first run that reads that chunk. Where nothing can be written, every start compiles as usual.
const { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { basename, dirname, join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '../dist');
const CACHE = join(DIST, '.cache', `${process.version}-${process.arch}`);
/** V8 tells two sources apart only by their length, so a cache is safe only under a name with a hash. */
const CHUNK = /\.[\w-]{8}\.js$/;

const cacheOf = (file) => join(CACHE, `${basename(file)}.v8`);
const uncached = new Map();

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
  mkdirSync(CACHE, { recursive: true });
  try {
    writeFileSync(draft, script.createCachedData(), { flush: true });
    renameSync(draft, cacheOf(file));
  } finally {
    rmSync(draft, { force: true });
  }
}

// By the end, the functions that ran have been compiled too.
process.on('exit', () => {
  try {
    uncached.forEach(remember);
  } catch {
    // The cache only saves time.
  }
});

const compileAsUsual = Module.prototype._compile;

Module.prototype._compile = function compile(source, file, ...rest) {
  // A Script can't use import().
  if (dirname(file) !== DIST || !CHUNK.test(file) || source.includes('import('))
    return compileAsUsual.call(this, source, file, ...rest);
  const cachedData = recall(file);
  const script = new Script(Module.wrap(source), { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.set(file, script);
  const { exports } = this;
  return script.runInThisContext().call(exports, exports, Module.createRequire(file), this, file, DIST);
};
