import { OFF_BOARD, type CellIndex } from '../../board/cell-index';
import { kindOf } from '../../state/kinds';
import { NEVER, type BoardMap } from './board-map';
import { bestPushes } from './pushing';
import { toAreaIndex } from './search-area';
import { findAllTargets, findPieces, nearestTargets, type Target } from './targets';
import { findWaypoint } from './waypoint';

/** Each piece to push needs a search of its own, so only the nearest few are considered. */
const MAX_PUSHED_PIECES = 4;

/** The cells of the pieces of one kind in the search area, or a waypoint if all are outside it. */
function destinationCells(map: BoardMap, kind: string): CellIndex[] {
  const pieces = findPieces(map.game, 'destinations').filter((piece) => piece.kind === kind);
  const cells = pieces
    .map((piece) => toAreaIndex(map.area, piece))
    .filter((at) => at !== OFF_BOARD);
  return cells.length || !pieces.length ? cells : [findWaypoint(map, pieces)];
}

/**
 * The goal for pushing a piece: the cell behind it or, once the head is there, the piece's own
 * cell, which is then marked as open.
 */
function goalsForPushing(map: BoardMap, piece: Target): CellIndex[] {
  const { game, area, head, opensAt } = map;
  const cell = toAreaIndex(area, piece);
  const pushes = bestPushes(map, cell, destinationCells(map, kindOf(game, piece).pushTo!));
  if (pushes.some(({ from, to }) => from === head && !opensAt[to])) {
    opensAt[cell] = 0;
    return [cell];
  }
  const pushFrom = pushes.map(({ from }) => from);
  // Keep off the cell that the piece will move to, or the snake's own body would block the push.
  for (const { to } of pushes) if (!pushFrom.includes(to)) opensAt[to] = NEVER;
  return pushFrom.filter((from) => from !== head);
}

/**
 * The cells to go to for these targets, or a waypoint if all of them are outside the search area.
 * For pushed pieces it also changes `map.opensAt`.
 */
export function findGoals(map: BoardMap, targets: Target[]): CellIndex[] {
  const { game, snake, area } = map;
  const inArea = targets.filter((target) => toAreaIndex(area, target) !== OFF_BOARD);
  if (!targets.length) return [];
  if (!inArea.length) return [findWaypoint(map, targets, () => findAllTargets(game))];

  const isPushed = (target: Target): boolean => !!kindOf(game, target).pushTo;
  const pushed = nearestTargets(game, snake, inArea.filter(isPushed), MAX_PUSHED_PIECES);
  return [
    ...inArea.filter((target) => !isPushed(target)).map((target) => toAreaIndex(area, target)),
    ...pushed.flatMap((piece) => goalsForPushing(map, piece)),
  ];
}
