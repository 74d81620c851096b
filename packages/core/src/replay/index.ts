export { createReplay } from './create-replay';
export { dailySeed } from './daily-seed';
export { playReplay } from './play-replay';
export type { Replay, ReplayTurn } from './replay';
export { decodeReplay, encodeReplay } from './text/codec';
