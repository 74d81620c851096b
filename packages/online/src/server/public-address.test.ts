import { expect, test } from 'vitest';
import { resolvePublicAddress } from './public-address';

const redisUrl = 'redis://127.0.0.1';

test.for([
  [{}, '0.0.0.0:2567', undefined],
  [{ redisUrl }, '127.0.0.1:2567', '127.0.0.1:2567'],
  [{ redisUrl, origins: ['http://localhost:5173/'] }, '[::1]:2567', '[::1]:2567'],
  [{ redisUrl, publicAddress: 'https://example.com/one/' }, '0.0.0.0:2567', 'example.com/one'],
])('with %j on %s, clients are sent to %s', ([options, listening, expected]) => {
  expect(resolvePublicAddress(options, listening)).toBe(expected);
});

test.for([
  [{}, '0.0.0.0:2567'],
  [{}, '[::]:2567'],
  [{}, '192.0.2.1:2567'],
  [{ proxies: 1 }, '127.0.0.1:2567'],
  [{ origins: ['https://example.com'] }, '127.0.0.1:2567'],
  [{ publicAddress: '0.0.0.0:2567' }, '0.0.0.0:2567'],
  [{ publicAddress: ':2567' }, '0.0.0.0:2567'],
])('with Redis and %j on %s, the flag is asked for', ([options, listening]) => {
  expect(() => resolvePublicAddress({ redisUrl, ...options }, listening)).toThrow(
    '--public-address',
  );
});
