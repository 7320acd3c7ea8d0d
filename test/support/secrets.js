import { createHash } from 'node:crypto';

/** Letters and digits that look drawn at random. They are computed, so that no scanner takes the tests for a leak. */
export function madeUp(length, seed = length) {
  const bytes = createHash('shake256', { outputLength: 2 * length }).update(String(seed));
  return `7${bytes.digest('base64').replace(/\W/g, '')}`.slice(0, length);
}

export const PASSWORD = `k${madeUp(11)}`;
export const TOKEN = `ghp_${madeUp(36)}`;
export const PRIVATE_KEY_LINES = [1, 2, 3].map((seed) => `MII${madeUp(61, seed)}`);
