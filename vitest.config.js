import { defineConfig } from 'vitest/config';

const PURE = 'test/{core,render}/**/*.test.js';
const SLOW = 'test/**/*.slow.test.js';
const BROWSER = 'test/browser/*.test.js';

const project = (name, include, exclude, options = { globalSetup: 'test/support/setup.js' }) => ({
  // Generous, because many tests run git and the bundles as child processes on small machines.
  test: { name, include: [include], exclude, testTimeout: 120_000, hookTimeout: 120_000, ...options },
});

export default defineConfig({
  test: {
    // Tests mostly wait for child processes, so no core need be left free.
    maxWorkers: '100%',
    teardownTimeout: 120_000,
    // No test mocks a module, so files can share what they have loaded.
    isolate: false,
    projects: [
      project('pure', PURE, [SLOW], { isolate: false }),
      project('flows', 'test/**/*.test.js', [PURE, SLOW, BROWSER]),
      project('slow', SLOW, []),
      project('browser', BROWSER, []),
    ],
  },
});
