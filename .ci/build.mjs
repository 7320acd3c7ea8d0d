// Builds dist/. With --check, fails where the committed one differs from a fresh build instead.
import { spawnSync } from 'node:child_process';
import { bundle } from './bundle.mjs';

if (process.argv.includes('--check')) {
  await bundle('.build');
  if (spawnSync('git', ['diff', '--no-index', '--stat', 'dist', '.build'], { stdio: 'inherit' }).status !== 0) {
    console.error('dist/ is stale. Run `npm run dist`, and commit it.');
    process.exitCode = 1;
  }
} else {
  await bundle('dist');
}
