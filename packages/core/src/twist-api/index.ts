// All that a twist may import. `@snake/core` exports every one of these names.
export { distance, neighbour, sameCell, type Cell } from '../board/cell';
export { directions, opposite, rotate, type Direction } from '../board/direction';
export { findRegion, type Region } from '../board/region';
export type { Food, Light, Piece, Thing } from '../entities/entities';
export { countSnakes } from '../options/options';
export { defineTwist, type Twist } from './twist';
export type { Move, ServedFood, TwistGame } from './twist-game';
