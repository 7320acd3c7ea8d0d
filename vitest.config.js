import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    // The browser's tests run apart, so that `npm test` needs no Chromium.
    include: mode === 'browser' ? ['test/browser/*.test.js'] : ['test/**/*.test.js', '!test/browser/**'],
    globalSetup: 'test/support/setup.js',
    // Tests mostly wait for child processes, so no core need be left free.
    maxWorkers: '100%',
    // Generous, because most tests run git and the bundles as child processes on small machines.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    teardownTimeout: 120_000,
  },
}));
