export { createReplays, type Replays } from './create-replays';
export { dailySeed } from './daily-seed';
export {
  createReplay,
  decodeReplay,
  encodeReplay,
  openReplay,
  playReplay,
  stepReplay,
} from './default-replays';
export { replayLimits } from './limits';
export { recordReplay } from './record';
export type { Replay, ReplayTurn } from './replay';
