import { SnakeError, type Engine } from '@snake/core';
import { z } from 'zod';
import { DEFAULT_LIMITS, type ServerLimits } from './limits';

/** The options of `createSnakeServer`. */
export interface SnakeServerOptions {
  /** The port to listen on. With 0, a free port is picked. @default 2567 */
  port?: number;
  /** The address to listen on. @default '127.0.0.1' */
  host?: string;
  /** The pages that may connect, such as `'https://example.com'`. By default, any on this machine. */
  origins?: readonly string[];
  /** An engine with the twists that rooms may play. By default, the seven of the default engine. */
  engine?: Engine;
  /** Processes with the same Redis share their rooms. */
  redisUrl?: string;
  /** Where clients reach this process, such as `'one.example.com'`. Needed with `redisUrl`. */
  publicAddress?: string;
  /** How many reverse proxies are in front. Their `X-Forwarded-For` header is trusted. @default 0 */
  proxies?: number;
  /** Overrides any of the default limits. */
  limits?: Partial<ServerLimits>;
}

const limitSchema = z
  .int()
  .positive()
  .max(2 ** 31 - 1)
  .exactOptional();

const schema = z.strictObject({
  port: z.int().min(0).max(65_535).optional(),
  host: z.string().min(1).optional(),
  origins: z
    .array(
      z.url({ protocol: /^https?$/, error: 'expected an address such as "https://example.com"' }),
    )
    .optional(),
  engine: z.object({ twists: z.array(z.unknown()) }).optional(),
  redisUrl: z
    .url({ protocol: /^rediss?$/, error: 'expected an address such as "redis://127.0.0.1:6379"' })
    .regex(/^\w+:\/\/[^/]*(\/\d*)?(\?.*)?$/, 'expected a database number after the last slash')
    .optional(),
  publicAddress: z.string().min(1).optional(),
  proxies: z.int().min(0).optional(),
  limits: z
    .strictObject(
      Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, limitSchema])),
    )
    .optional(),
});

export function checkServerOptions(options: SnakeServerOptions): void {
  const [issue] = schema.safeParse(options).error?.issues ?? [];
  if (!issue) return;
  throw new SnakeError('invalid-option', `${issue.path.join('.') || 'options'}: ${issue.message}`);
}
