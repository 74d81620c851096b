import { SnakeError } from '@snake/core';
import type { SnakeServerOptions } from './options';
import { isLoopbackOrigin } from './origins';

const WILDCARD_HOSTS = ['0.0.0.0', '[::]'];

function parsePublicAddress(typed: string): string {
  const address = typed.trim().replace(/^\w+:\/\/|\/$/g, '');
  const url = `http://${address}`;
  if (URL.canParse(url) && !WILDCARD_HOSTS.includes(new URL(url).hostname)) return address;
  throw new SnakeError(
    'invalid-option',
    `publicAddress (--public-address): clients can't connect to "${typed}". Give an address such as "one.example.com"`,
  );
}

/**
 * The address that clients are told to open their sockets to, with no scheme. Without one they use
 * the server's URL, which is right unless several processes share their rooms.
 */
export function resolvePublicAddress(
  { publicAddress, redisUrl, proxies, origins = [] }: SnakeServerOptions,
  listeningAddress: string,
): string | undefined {
  if (publicAddress) return parsePublicAddress(publicAddress);
  if (!redisUrl) return undefined;
  const urls = [`http://${listeningAddress}`, ...origins];
  const areClientsLocal = !proxies && urls.every((url) => isLoopbackOrigin(new URL(url).origin));
  if (areClientsLocal) return listeningAddress;
  throw new SnakeError(
    'invalid-option',
    'With Redis (redisUrl, --redis-url or $REDIS_URL), set publicAddress (--public-address) to where clients reach this process, such as "one.example.com". A single process needs no Redis: give snake-server --no-redis',
  );
}
