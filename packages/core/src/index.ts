export type { Direction } from './board/direction';
export type { Cell } from './board/geometry';
export { formatLevel } from './levels/format-level';
export { parseLevel } from './levels/parse-level';
export type { MazeAlgorithm } from './mazes/mazes';
export type {
  FoodOptions,
  GameOptions,
  MazeOptions,
  ResolvedOptions,
  SnakeOptions,
  SpeedOptions,
} from './options/options';
export { presetNames, type PresetName } from './options/presets';
export { reduce, type Action } from './rules/reduce';
export { createGame } from './setup/create-game';
export { SnakeError, type SnakeErrorCode } from './snake-error';
export type { Cause, Food, GameEvent, GameState, Status } from './state/game-state';
export {
  selectEvents,
  selectFood,
  selectHead,
  selectLength,
  selectScore,
  selectSnake,
  selectTickMs,
  selectTurns,
  selectWalls,
  selectWinner,
  type SnakeInfo,
} from './state/selectors';
export { twistNames, type TwistName } from './twists/twists';
