import { createEngine } from '@snake/core';
import { allTwists } from '@snake/core/twists';
import { createSnakeServer, type SnakeServer } from '@snake/online/server';

export function startRooms(): Promise<SnakeServer> {
  return createSnakeServer({ port: 0, engine: createEngine(allTwists), proxies: 1 });
}
