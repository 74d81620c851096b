// The same rules as `@snake/core`, without the twists, the mazes and the presets.
export { createGame, reduce, resolveOptions } from './mini-engine';
export type { MiniOptions } from './mini-options';
