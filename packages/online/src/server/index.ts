export { createSnakeServer, type SnakeServer } from './create-snake-server';
export type { ServerLimits } from './limits';
export type { SnakeServerOptions } from './options';
