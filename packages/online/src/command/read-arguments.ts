import { createEngine, type Engine } from '@snake/core';
import { allTwists } from '@snake/core/twists';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { SnakeServerOptions } from '../server';

export const USAGE = `Usage: snake-server [options]

  --port <number>           0 picks a free one (default: 2567)
  --host <address>          the address to listen on (default: 127.0.0.1)
  --origin <url>            a page that may connect; repeat it for more (default: any on this machine)
  --engine <file>           a module that exports \`engine\` (default: all of Snake's own twists)
  --redis-url <url>         shares the rooms with other processes (default: $REDIS_URL)
  --no-redis                ignores $REDIS_URL
  --public-address <host>   where clients reach this process; needed with Redis
  --proxies <number>        how many reverse proxies are in front (default: 0)
  --help

GET /health answers 200, or 503 while Redis is failing. SIGINT or SIGTERM tells the players, and stops.`;

async function loadEngine(file: string): Promise<Engine> {
  const { engine } = await import(/* @vite-ignore */ pathToFileURL(file).href);
  if (!engine) throw new Error(`${file} has no export named "engine"`);
  return engine;
}

function toNumber(text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number(text);
}

/** The server's options, or `null` if help is asked for. */
export async function readArguments(args: string[]): Promise<SnakeServerOptions | null> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: {
      port: text,
      host: text,
      origin: { ...text, multiple: true },
      engine: text,
      'redis-url': text,
      'no-redis': { type: 'boolean' },
      'public-address': text,
      proxies: text,
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return null;
  return {
    port: toNumber(values.port),
    host: values.host,
    origins: values.origin,
    engine: values.engine ? await loadEngine(values.engine) : createEngine(allTwists),
    redisUrl: values['no-redis']
      ? undefined
      : (values['redis-url'] ?? process.env.REDIS_URL) || undefined,
    publicAddress: values['public-address'],
    proxies: toNumber(values.proxies),
  };
}
