import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    globalSetup: 'test/support/setup.js',
    // Generous, because most tests run git and the bundles as child processes on small machines.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
