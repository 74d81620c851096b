export { createReplays, type Replays } from './create-replays';
export { dailySeed } from './daily-seed';
export {
  createReplay,
  decodeReplay,
  encodeReplay,
  playReplay,
  verifyReplay,
} from './default-replays';
export { replayLimits } from './limits';
export { openReplay, stepReplay } from './play';
export { recordReplay } from './record';
export type { Replay, ReplayTurn } from './replay';
export type { VerifyReason, VerifyResult, VerifySettings } from './verify';
export type { WorkLimit } from './work-limit';
