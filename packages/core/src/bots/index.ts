export { createAutopilot } from './autopilot/autopilot';
export type { Bot } from './bot';
export { createPathfinder } from './pathfinder';
export { playGame, type PlayedGame, type PlayGameSettings } from './play-game';
export { createRandomWalker } from './random-walker';
export { createRival, type RivalLevel } from './rivals/rival';
