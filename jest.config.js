import { availableParallelism } from 'node:os';

/** @type {import('jest').Config} */
export default {
  roots: ['<rootDir>/test'],
  globalSetup: '<rootDir>/test/support/build-first.js',
  // jest would leave one core idle, which is half of a small machine. One more fills the waits for a terminal.
  maxWorkers: availableParallelism() + 1,
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        tsconfig: {
          module: 'ESNext',
          moduleResolution: 'Bundler',
          target: 'ES2023',
          isolatedModules: true,
          esModuleInterop: true,
        },
      },
    ],
  },
  // A ceiling for slow machines: no test measures time.
  testTimeout: 180_000,
  // On a busy machine, a worker with nothing left open can take much of jest's half second just to exit.
  workerGracefulExitTimeout: 5000,
};
