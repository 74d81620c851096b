export { distance, neighbour, sameCell, type Cell } from './board/cell';
export { directions, opposite, rotate, type Direction } from './board/direction';
export { findRegion, type Region } from './board/region';
export { createEngine, type Engine, type EngineOptions } from './engine/create-engine';
export { createGame, defaultEngine, reduce, resolveOptions } from './engine/default-engine';
export type { Action } from './engine/reduce';
export type { Cause } from './entities/causes';
export type { Food, Light, Piece, PieceTraits, Thing } from './entities/entities';
export type { GameEvent, TwistEvent } from './entities/events';
export type { Kind } from './entities/kinds';
export type { KindDefinition } from './entities/kinds';
export type { TwistTraits } from './entities/twist-traits';
export { SnakeError, type SnakeErrorCode } from './errors/snake-error';
export { formatLevel } from './levels/format-level';
export { parseLevel, type Level } from './levels/parse-level';
export type { MazeAlgorithm } from './mazes/mazes';
export { limits } from './options/limits';
export {
  countSnakes,
  optionNames,
  type FoodOptions,
  type GameOptions,
  type MazeOptions,
  type PresetName,
  type ResolvedOptions,
  type SnakeOptions,
  type SpeedOptions,
  type TwistName,
  type VarietyOptions,
} from './options/options';
export { presetNames } from './options/presets';
export {
  selectFood,
  selectIsHidden,
  selectKind,
  selectLights,
  selectPieces,
  selectThings,
  selectWalls,
} from './selectors/board';
export {
  selectEvents,
  selectHasEnded,
  selectTickMs,
  selectTimeMs,
  selectWinner,
} from './selectors/game';
export {
  selectHead,
  selectLength,
  selectLives,
  selectPlayer,
  selectPlayers,
  selectScore,
  selectSnake,
  selectTurns,
  type PlayerInfo,
  type SnakeInfo,
} from './selectors/snakes';
export { selectTwistData, selectTwistEvents, selectTwists } from './selectors/twists';
export type { GameState, Status } from './state/game-state';
export {
  defineTwist,
  type FoodKindOf,
  type Twist,
  type TwistNameOf,
  type TwistOptionsOf,
} from './twist-api/twist';
export type { Move, ServedFood, TwistGame } from './twist-api/twist-game';
export { twistNames } from './twists/default-twists';
export { countWork } from './work/count-work';
