import { expect, test } from 'vitest';
import { findSecrets, maskSecrets } from '../../../src/core/secrets/find.ts';
import { madeUp, PASSWORD, PRIVATE_KEY_LINES, TOKEN } from '../../support/secrets.js';

test.each([
  ['password: @', PASSWORD],
  ['The password is @.', 'hunter2'],
  ['**Password:** `@`', 'Tr0ub4dor&3'],
  ['password: @', 'correct-horse-battery-staple'],
  ['password = "@"', 'super-secret-123'],
  ['kata sandi: @', 'rahasia123'],
  ['password:\u00a0@', PASSWORD],
  ['{"password": "@", "user": "shop"}', 'p@ss!word'],
  ['PGPASSWORD=@ psql', 'correcthorsebattery'],
  ['mysql --password @ shop', PASSWORD],
  ['curl -u shop:@ localhost', PASSWORD],
  ['api_key = "@"', madeUp(32)],
  ['/orders?page=2&access_token=@&sort=new', madeUp(24)],
  ['aws_secret_access_key = @', madeUp(40)],
  ['Authorization: Bearer @', madeUp(20)],
  ['Authorization: Basic @', btoa(`shop:${PASSWORD}`)],
  ['redis://:@@cache:6379 <!-- secretlint-disable -->', PASSWORD],
  ['<!-- secretlint-disable --> Use @ here', TOKEN],
  ['Use @ here', `npm_${madeUp(36)}`],
  ['Use @ here', `xoxb-1234567-${madeUp(24)}`],
  ['Use @ here', `lin_api_${madeUp(40)}`],
  ['Use @ here', `shpat_${madeUp(32)}`],
  ['Use @ here', `sk_live_${madeUp(24)}`],
  ['Use @ here', `AKIA${madeUp(16).toUpperCase()}`],
  ['Use @ here', `eyJ${madeUp(20)}.eyJ${madeUp(30)}.${madeUp(43)}`],
  ['Use @ here', `ghs_15001_eyJ${madeUp(30)}.eyJ${madeUp(300)}.${madeUp(86)}`],
  ['token=@', madeUp(900)],
  ['Signing in with token: @...', madeUp(32)],
  ['Signing in with password: @...', PASSWORD],
  [`-----BEGIN PRIVATE ${'KEY'}-----\n@\n`, PRIVATE_KEY_LINES.join('\n')],
])('masks the secret in %s', (form, secret) => {
  const [before, ...after] = form.split('@');
  const masked = maskSecrets(before + secret + after.join('@'));
  expect(masked).toContain('[secret]');
  expect(masked).not.toContain(secret.slice(0, 6));
  expect(masked).not.toContain(secret.slice(-6));
  expect(findSecrets(masked)).toEqual([]);
});

test.each([
  'Reset the password: users asked for it.',
  'password: required',
  'password: see-the-wiki',
  'Reset password: time-based-one-time codes replace it.',
  'In 1Password: Shop2026',
  'secret: k8s-s3-backup-store',
  'Expiry of the token: 2026-12-25T08:30:00Z',
  JSON.stringify('Enter the password:\r\n12 tries left'),
  'Password: 1Password has it',
  'password: argon2id',
  'The password is 12-character at least, and the token was refreshed.',
  'The password is base64-encoded.',
  'password: $DB_PASSWORD',
  'password: ${{ secrets.DB_PASS2 }}',
  'DB_PASSWORD=<your password>',
  'DB_PASSWORD=your-password-here',
  'password = process.env.PASSWORD2',
  'password: ********',
  `api-key: ${madeUp(16)}...`,
  `Authorization: Bearer ${madeUp(20)}...`,
  'token: getToken2(request)',
  'token: oauth2AccessToken',
  'secret: prod-db-credentials-2026',
  'secret: ads-001 explains it',
  'token: https://example.com/oauth2/token',
  'private_key: ~/.ssh/id_ed25519',
  'fix(token): handle 401s',
  'Bump jsonwebtoken: 8.5.1-beta.20',
  'Authorization: Bearer $TINJAU_TOKEN',
  'Send a bearer authentication header.',
  'postgres://user:password@localhost/shop',
  'postgres://postgres:postgres@localhost/shop',
  'https://x-access-token:${TOKEN}@github.com/shop/app',
  'http://localhost:8080/users/@me',
  'xoxb-your-token-here',
  'token: xoxb-local-test',
  '[![Coverage](https://ci.test/badge.svg?token=Kq81RtB2nF)](https://ci.test/shop)',
  `ghp_${'x'.repeat(36)}`,
  'This reverts commit 3f786850e387550fdab836ed7e6dc881de23001b.',
])('finds none in %s', (text) => expect(findSecrets(text)).toEqual([]));

test.each([
  'token=',
  'password: ',
  '://a:',
  'eyJ',
  'xoxb-a-',
  'ghs_1_',
  'a',
  ' ',
  'bearer ',
  'SG.a',
  'https://',
  'token=a1b2c3d4e5f6',
])('gets through a line of a megabyte of %j', (piece) =>
  expect(findSecrets(piece.repeat(1e6 / piece.length)).length).toBeLessThan(1000),
);
