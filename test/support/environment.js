import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BUILT_INS =
  'Array, Boolean, Error, Float64Array, JSON, Map, Math, Number, Object, RegExp, Set, String, Symbol, Uint8Array';

/**
 * In jest's sandbox each use of a global, such as `Math`, calls out of JavaScript, which makes the games
 * several times slower. A constant of the same name is found first, and costs nothing.
 */
export default class QuickEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
