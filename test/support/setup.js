import { mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from '../../.ci/bundle.mjs';

/** Builds the bundles that the tests run, and shuts the developer's own git config and GitHub out of them. */
export default async function setup() {
  await bundle('.build');
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tinjau-test-')));
  const gitConfig = join(scratch, 'gitconfig');
  writeFileSync(
    gitConfig,
    '[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n[maintenance]\nauto = false\n[core]\nfsync = none\n',
  );
  for (const name of Object.keys(process.env)) {
    if (/^(?:GIT_|GITHUB_|INPUT_|FORCE_COLOR$|NODE_EXTRA_CA_CERTS$)/.test(name)) delete process.env[name];
  }
  Object.assign(process.env, {
    TINJAU_TEST_SCRATCH: scratch,
    XDG_CACHE_HOME: join(scratch, 'cache'),
    GIT_CONFIG_GLOBAL: gitConfig,
    GIT_CONFIG_NOSYSTEM: '1',
    GITHUB_API_URL: 'http://127.0.0.1:9',
  });
  return () => rm(scratch, { recursive: true, force: true });
}
