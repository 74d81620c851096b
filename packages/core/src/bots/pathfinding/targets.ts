import { distance, type Cell } from '../../board/cell';
import type { Food, Piece } from '../../entities/entities';
import type { GameState, Snake } from '../../state/game-state';
import { inDifferentLayers, isHarmful, kindOf } from '../../state/kinds';
import { addWork } from '../../work/count-work';

/** A food or a piece that a bot goes for. */
export type Target = Food<string> | Piece;

export interface Targets {
  wanted: Target[];
  /** Cells to keep off, although their traits say that they are wanted. */
  avoided: Cell[];
}

interface PiecesByUse {
  /** Pieces for the head to go to, or to push. */
  wanted: Piece[];
  /** Pieces that other pieces must be pushed onto. The head has no use for them. */
  destinations: Piece[];
}

/** A tick replaces only the rows that change, so a board full of pieces isn't scanned each time. */
const rowCache = new WeakMap<Piece[], PiecesByUse>();

function sortRow(game: GameState, row: Piece[]): PiecesByUse {
  addWork(row.length);
  const isDestination = ({ kind }: Piece): boolean =>
    game.kinds.some(({ pushTo }) => pushTo === kind);
  const isWanted = (piece: Piece): boolean => {
    const { wanted, solid, pushTo } = kindOf(game, piece);
    return wanted && (!solid || !!pushTo) && !isDestination(piece);
  };
  return { wanted: row.filter(isWanted), destinations: row.filter(isDestination) };
}

export function findPieces(game: GameState, use: keyof PiecesByUse): Piece[] {
  const found: Piece[] = [];
  for (const row of game.pieces) {
    if (!row.length) continue;
    if (!rowCache.has(row)) rowCache.set(row, sortRow(game, row));
    for (const piece of rowCache.get(row)![use]) found.push(piece);
  }
  addWork(game.pieces.length + found.length);
  return found;
}

/** Everything that is worth going for, according to the traits. */
export function findAllTargets(game: GameState): Target[] {
  addWork(4 * game.foods.length);
  const foods = game.foods
    .map(({ food }) => food)
    .filter((food) => kindOf(game, food).wanted && !isHarmful(game, food));
  return [...foods, ...findPieces(game, 'wanted')];
}

/** The targets that are in a snake's layer. */
export function findTargets(game: GameState, snake: Snake): Target[] {
  return findAllTargets(game).filter(({ layer }) => !inDifferentLayers(layer, snake.layer));
}

/** The `count` targets that are nearest to the head, nearest first. */
export function nearestTargets(
  { options }: GameState,
  { head }: Snake,
  targets: Target[],
  count: number,
): Target[] {
  addWork(8 * targets.length);
  // A typed array sorts much faster than objects, so each number holds a distance and an index.
  const { length } = targets;
  const keys = Float64Array.from(
    targets.map((target, i) => distance(options, head, target) * length + i),
  );
  return Array.from(keys.sort().subarray(0, count), (key) => targets[key % length]!);
}
