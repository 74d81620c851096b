import { offsetBetween, isInside, type Cell } from '../board/cell';
import type { Food, Light, Piece, Thing } from '../entities/entities';
import type { Kind } from '../entities/kinds';
import { oneOf } from '../errors/checks';
import type { GameState } from '../state/game-state';
import { findKind, kindOf } from '../state/kinds';
import { thingsAt } from '../state/public-copies';
import type { FoodKindOf } from '../twist-api/twist';

/**
 * All the food on the board, oldest first.
 *
 * @example
 * const apples = selectFood(state).filter((food) => food.kind === 'apple');
 */
export function selectFood<T = unknown>(state: GameState<T>): Food<FoodKindOf<T>>[] {
  return state.foods.map(({ food }) => ({ ...food }) as Food<FoodKindOf<T>>);
}

/**
 * Every wall cell. It is the same array until a wall is added, so don't change it.
 *
 * @example
 * const openCells = state.options.cols * state.options.rows - selectWalls(state).length;
 */
export function selectWalls(state: GameState): Cell[] {
  return state.walls;
}

const flatPieces = new WeakMap<Piece[][], Piece[]>();

/**
 * What the twists have put on the board, other than food, row by row. It is the same array until a
 * piece changes, so don't change it.
 *
 * @example
 * const crates = selectPieces(state).filter((piece) => piece.kind === 'crate');
 */
export function selectPieces(state: GameState): Piece[] {
  const { pieces } = state;
  if (!flatPieces.has(pieces)) flatPieces.set(pieces, pieces.flat());
  return flatPieces.get(pieces)!;
}

/**
 * All that lies on a cell, in constant time. Past an edge is a wall.
 *
 * @example
 * const ahead = selectThings(state, neighbour(state.options, selectHead(state), 'up'));
 */
export function selectThings(state: GameState, cell: Cell | undefined): Thing[] {
  return thingsAt(state, cell && isInside(state.options, cell) ? cell : undefined);
}

/**
 * The traits, the glyph and the label of a kind of food or piece. Given a piece in place of a
 * kind's name, it includes the piece's own traits.
 *
 * @example
 * const safe = selectFood(state).filter((food) => !selectKind(state, food).harmful);
 */
export function selectKind(state: GameState, of: string | Pick<Piece, 'kind' | 'traits'>): Kind {
  const thing = typeof of === 'object' && of ? of : { kind: of };
  if (!findKind(state, thing.kind)) oneOf(state.kinds.map(({ name }) => name))(thing.kind, 'kind');
  return kindOf(state, thing);
}

/**
 * The lights on a dark board, or `null` if the whole board can be seen.
 *
 * @example
 * const isDark = selectLights(state) !== null;
 */
export function selectLights(state: GameState): Light[] | null {
  const dark = state.twists.filter(({ lights }) => lights);
  return dark.length ? dark.flatMap(({ lights }) => lights!) : null;
}

/**
 * Whether a cell lies in the dark. On a board that wraps, so does the light.
 *
 * @example
 * const seen = selectFood(state).filter((food) => !selectIsHidden(state, food));
 */
export function selectIsHidden(state: GameState, cell: Cell): boolean {
  const isLitBy = (light: Light): boolean => {
    const { x, y } = offsetBetween(state.options, cell, light);
    return x * x + y * y <= light.radius * light.radius;
  };
  const lights = selectLights(state);
  return lights !== null && !lights.some(isLitBy);
}
