import { SnakeError, type Engine, type EngineOptions } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';

/** The options of `useSnakeRoom`. */
export interface SnakeRoomOptions<T = unknown> {
  /** The room server's address. */
  url: string;
  /** Your name, in 1 to 20 characters. */
  name: string;
  /** The room to join. Without it, a new one is made. */
  code?: string | null;
  /** What a new room plays. `snakes` is how many seats it has, 4 by default. */
  rules?: EngineOptions<T>;
  /** Fills a new room's free seats with rivals of this level. @default null */
  rivals?: RivalLevel | null;
  /** What a rival is called, before its number. @default 'Rival' */
  rivalName?: string;
  /** For twists that aren't built in. The server needs them too. */
  engine?: Engine<T>;
}

const TYPES: Record<keyof SnakeRoomOptions, string> = {
  url: 'string',
  name: 'string',
  code: 'string',
  rules: 'object',
  rivals: 'string',
  rivalName: 'string',
  engine: 'object',
};

const REQUIRED = ['url', 'name'];

/** Throws on a programming mistake. The server validates the values that a player can type. */
export function checkOptions(options: SnakeRoomOptions): void {
  for (const [name, value] of Object.entries({
    url: undefined,
    name: undefined,
    ...(options as object),
  })) {
    const type = TYPES[name as keyof SnakeRoomOptions];
    if (!type) throw new SnakeError('invalid-prop', `useSnakeRoom has no option "${name}"`);
    const isLeftOut = (value === undefined || value === null) && !REQUIRED.includes(name);
    if (isLeftOut || typeof value === type) continue;
    throw new SnakeError('invalid-prop', `${name} must be of type ${type}, got ${typeof value}`);
  }
}
