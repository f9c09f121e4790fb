import { AsyncLocalStorage } from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';
import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';
import { callInThread } from './warm-thread.js';

// Each test file's code is new to V8, and little of it runs long enough to repay optimising. Later V8s lack the flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=500000');

// jest and inquirer make one of these in each test file. Until it is disabled, it slows every later promise.
const storagesInUse = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storagesInUse.add(this);
  return run.apply(this, args);
};

/**
 * In jest's sandbox each use of a global, such as `Math` or `Infinity`, calls out of JavaScript, which makes
 * the games several times slower. This one has ordinary globals. jest has no option for that.
 */
export default class QuickEnvironment extends TestEnvironment {
  constructor(...settings) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    super(...settings);
    vm.createContext = createContext;
    // Only what is loaded out here outlasts one test file.
    this.global.callInThread = callInThread;
  }

  teardown() {
    for (const storage of storagesInUse) storage.disable();
    storagesInUse.clear();
    return super.teardown();
  }
}
