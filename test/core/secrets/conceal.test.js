import { describe, expect, test } from 'vitest';
import { concealCommand, concealOutput, hiddenInVariables } from '../../../src/core/secrets/conceal.ts';
import { findSecretsWith, secretsOfCredential } from '../../../src/core/secrets/stored.ts';
import { madeUp, PASSWORD } from '../../support/secrets.js';

const around = {
  isProgram: (name) => ['curl', 'mysql', 'npm', 'sh'].includes(name),
  isFile: (path) => ['keys/deploy.pem', '/usr/bin', '/tmp/x7Kq2Lm9', 'tests'].includes(path),
  isInRepository: (text) => ['RefundService', 'reads every row', '15d38be', 'tokobudi'].includes(text),
};
/** Words are parted by spaces, and `·` is a space within one. */
const wordsOf = (line) => line.split(' ').map((word) => word.replaceAll('·', ' '));
const base64 = (text) => Buffer.from(text).toString('base64');
const HEX = Buffer.from(madeUp(16)).toString('hex');
const SECRETS = [
  PASSWORD,
  HEX,
  'tigerlily',
  'Rahasia123',
  'kopi-susu-2024',
  '83920174',
  `P@ss/${madeUp(5)}!`,
  `${madeUp(18)}==`,
];

describe('a command', () => {
  test.each([
    'npm test -- test/foo.js',
    'npm run test:unit -- --reporter=verbose --bail 1 -t reads·every·row',
    'npm install lodash',
    'node -e const·orders·=·require("./orders.js");·orders.readAll(process.env.HOME)',
    'pnpm --filter @shop/api test src/core',
    'npx vitest run src/**/*.test.{js,ts}',
    'pytest -x tests tests/test_orders.py::test_refund --maxfail=2',
    'cargo clippy --all-targets -- -D warn',
    'go test -race -count=1 ./...',
    'make -j8 build NODE_ENV=production',
    'dotnet test --filter RefundService',
    'git show 15d38be --stat',
    'docker run --rm -p 8080:80 node:20',
    'ssh -i keys/deploy.pem deploy@shop.example',
    'curl -X POST -H Content-Type:·application/json https://api.shop.example:8443/v2/orders?page=2&since=2026-10-01',
    'sh -c npm·ci·&&·npm·run·build·2>&1',
    'sh -c curl·-H·"Authorization:·$TOKEN"·localhost',
    'python3 scripts/impor_data.py data/2026-11.csv',
  ])('stays readable: %s', (line) => {
    expect(concealCommand(wordsOf(line), around)).toEqual({ shown: wordsOf(line), hidden: [] });
  });

  test.each([
    'mysql -u shop -p% orders',
    'redis-cli -a % ping',
    'redis-cli auth %',
    'sshpass -p % ssh shop.example',
    'mysqladmin password %',
    'htpasswd -b site.txt budi %',
    './login.sh %',
    'zip -P % all.zip',
    'vault login %',
    'bw unlock %',
    'openssl enc -pass %',
    'deploy --unheard-of=%',
    'deploy --unheard-of %',
    'env DB_PW=% npm test',
    'curl -H Cookie:·%',
    'curl -H X-Shop-Signature:·%',
    'curl -b sid=%;·lang=id',
    'curl -d user=budi&pw=%',
    'curl https://shop.example/orders?page=2&sig=%',
    'curl https://shop.example/orders#%',
    'psql postgres://shop:%@db.example:5432/orders',
    'sh -c mysql·-p%·&&·npm·test',
    "sh -c echo·'%'·|·sudo·-S·true",
    'ssh shop.example mysql·--password=%',
  ])('shows all but the secret, which the output loses too: %s', (line) => {
    for (const secret of SECRETS) {
      const { shown, hidden } = concealCommand(wordsOf(line.replace('%', secret)), around);
      expect(shown).toEqual(wordsOf(line.replace('%', '[secret]')));
      expect(concealOutput(`Denied: ${secret}.`, hidden)).toBe('Denied: [secret].');
    }
  });

  test.each([
    'curl -u budi:%',
    'curl -H Authorization:·Bearer·%',
    'curl -d {"user":"budi","password":"%"}',
    'curl https://chat.example/hooks/%',
    'curl shop.example/orders?key=%',
    'git clone https://%@git.example/shop.git',
    'sqlplus budi/%@db.example',
    'java -Ddb.password=% -jar shop.jar',
    'python3 -c connect("budi","%")',
    'smbclient -U budi%%',
    'psql host=db·password=%·dbname=shop',
    'python3 -c connect("budi",·pw=%)',
    "psql -c ALTER·USER·budi·PASSWORD·'%';",
    'node -e login("budi",·"%")',
  ])('hides the secret within %s', (line) => {
    for (const secret of SECRETS.slice(0, 6)) {
      const { shown, hidden } = concealCommand(wordsOf(line.replace(/%(?!%)/, secret)), around);
      expect(shown.join(' ')).not.toContain(secret);
      expect(concealOutput(`Denied: ${secret}.`, hidden)).toBe('Denied: [secret].');
    }
  });

  test.each([
    'redis-cli -a sunshine',
    'redis-cli -a Secret12*',
    'impor --sandi-admin sunshine',
    'gpg --passphrase plum·tree·ladder',
    'unlock -v --with plum-tree-ladder-horse',
  ])('hides ordinary words where a password may stand: %s', (line) =>
    expect(concealCommand(wordsOf(line), around).shown.at(-1)).toBe('[secret]'),
  );
});

describe('output', () => {
  const secret = `p@ss "wörd"/${madeUp(8)}+&`;
  test.each([
    encodeURIComponent(secret),
    encodeURIComponent(encodeURIComponent(secret)),
    encodeURIComponent(secret).replace(/%../g, (code) => code.toLowerCase()),
    new URLSearchParams({ q: secret }).toString().slice(2),
    JSON.stringify(secret).slice(1, -1).replace('ö', '\\u00f6').replace('/', '\\/'),
    JSON.stringify(JSON.stringify(secret).slice(1, -1)).slice(1, -1),
    secret.replace('&', '&amp;').replaceAll('"', '&quot;'),
    base64(secret),
    Buffer.from(secret).toString('base64url'),
    Buffer.from(secret).toString('hex'),
  ])('loses a secret that is written %s', (written) => {
    expect(concealOutput(`Sent ${written} twice`, [secret])).toBe('Sent [secret] twice');
  });

  test.each(['a:', 'ab:', 'abc:'])('loses it in base64 after %s', (user) => {
    expect(concealOutput(base64(user + PASSWORD), [PASSWORD])).toMatch(/^.{0,5}\[secret\]$/);
  });

  test('loses a key that was cut short, and keeps a word that only has a short password in it', () => {
    expect(concealOutput(`Bad key ${HEX.slice(0, 16)}... for rootless root`, [HEX, 'root'])).toBe(
      'Bad key [secret]... for rootless [secret]',
    );
  });

  test.each(['SANDI_ADMIN', 'SECRET_KEY_BASE', 'DB_PASSWORD_PROD', 'PIN_BANK', 'TOKEN_ENV'])(
    'loses even a word or a number that %s holds',
    (name) => {
      for (const secret of ['Welcome', '48291'])
        expect(concealOutput(`Bad ${secret}`, hiddenInVariables([[name, secret]], around))).toBe('Bad [secret]');
    },
  );

  test('loses what a variable holds under any name, and keeps ordinary settings', () => {
    const plain = {
      USER: 'sulastri',
      NODE_ENV: 'staging2',
      TMPDIR: '/tmp/x7Kq2Lm9',
      APP: 'tokobudi',
      MODE: 'production',
    };
    const secrets = {
      CHAT: `https://chat.example/hooks/${HEX}`,
      DB: 'mysql://shop:sunshine@db/orders',
      X: 'tigerlily',
    };
    const variables = Object.entries({ ...plain, PATH: '/opt/a9Xk2Lq7:/usr/bin', USE_AUTH: 'true', ...secrets });
    const mask = (text) => concealOutput(text, hiddenInVariables(variables, around));
    const ordinary = `${Object.values(plain).join(' ')} /opt/a9Xk2Lq7 true orders`;
    expect(mask(ordinary)).toBe(ordinary);
    expect(mask(`${secrets.CHAT} sunshine tigerlily`)).toBe('https://chat.example/hooks/[secret] [secret] [secret]');
  });
});

describe('a stored credential', () => {
  const found = (content, text) =>
    findSecretsWith(
      secretsOfCredential(content).map((value) => ({ key: 'ads', value })),
      text,
    ).map(({ start, end }) => text.slice(start, end));

  test.each([
    'login ads@toko.example / %',
    'ads@toko.example:%',
    'ads@toko.example %',
    'ads@toko.example\n%',
    'Akun iklan: budi | % (ganti tiap bulan)',
    'Masuk dengan ads@toko.example, lalu ketik %.',
    'budi/%',
    'db %',
  ])('with no label is known: %j', (form) => {
    for (const secret of [PASSWORD, 'Toko#2026', 'Budi88', 'kopi-susu-2024', '83920174'])
      expect(found(form.replace('%', secret), `Try ${secret} on ads@toko.example`)).toEqual([secret]);
  });

  test.each(['ads@toko.example / %', 'ads@toko.example\n%', 'ads@toko.example, %', 'user budi, pw %', 'sandi: %'])(
    'with no digit is known: %j',
    (form) => {
      for (const secret of ['kopisusuenak', 'rahasia.banget', 'kopi_susu'])
        expect(found(form.replace('%', secret), `Try ${secret} on ads@toko.example`)).toEqual([secret]);
    },
  );

  test('is known when it is words after an account, or percent-encoded', () => {
    expect(found('ads@toko.example / kuda makan rumput', 'It is kuda%20makan%20rumput.')).toHaveLength(1);
  });

  test('leaves its other details free', () => {
    const details =
      'user: budi2024, account 123-456-7890, ID iklan act_1029384756, read-only, at https://ads.example/login and db1.toko.example, 2026-10-01';
    expect(found(`${details}\n${PASSWORD}`, details)).toEqual([]);
  });
});
