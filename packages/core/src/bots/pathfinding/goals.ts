import { OFF_BOARD, type CellIndex } from '../../board/cell-index';
import { selectPieces } from '../../selectors/board';
import type { GameState } from '../../state/game-state';
import { inDifferentLayers, isHarmful, kindOf } from '../../state/kinds';
import type { Piece } from '../../entities/entities';
import { toAreaIndex } from './search-area';
import { bestPushes } from './pushing';
import { findWaypoint } from './waypoint';
import { NEVER, type BoardMap } from './board-map';

/**
 * Pieces to go to. The target of a pushed piece is left out: the piece must go there, not the head.
 */
function wantedPieces(game: GameState): Piece[] {
  const names = game.kinds
    .filter(({ type, wanted, solid, pushTo }) => type === 'piece' && wanted && (!solid || pushTo))
    .map(({ name }) => name)
    .filter((name) => !game.kinds.some(({ pushTo }) => pushTo === name));
  return names.length ? selectPieces(game).filter(({ kind }) => names.includes(kind)) : [];
}

/**
 * The goal for pushing a piece: the cell behind it or, once the head is there, the piece's own
 * cell, which is then marked as open.
 */
function goalsForPushing(map: BoardMap, cell: CellIndex, targets: CellIndex[]): CellIndex[] {
  const { head, opensAt } = map;
  const pushes = bestPushes(map, cell, targets);
  if (pushes.some(({ from, to }) => from === head && !opensAt[to])) {
    opensAt[cell] = 0;
    return [cell];
  }
  const pushFrom = pushes.map(({ from }) => from);
  // Keep off the cell that the piece will move to, or the snake's own body would block the push.
  for (const { to } of pushes) if (!pushFrom.includes(to)) opensAt[to] = NEVER;
  return pushFrom.filter((stand) => stand !== head);
}

/**
 * Finds the cells to go to, or a waypoint if all of them are outside the search area. For pushed
 * pieces it also changes `map.opensAt`.
 */
export function findGoals(map: BoardMap): CellIndex[] {
  const { game, snake, area } = map;
  const foods = game.foods
    .map(({ food }) => food)
    .filter((food) => kindOf(game, food).wanted && !isHarmful(game, food));
  const wanted = [...foods, ...wantedPieces(game)].filter(
    ({ layer }) => !inDifferentLayers(layer, snake.layer),
  );
  const inArea = wanted.filter((thing) => toAreaIndex(area, thing) !== OFF_BOARD);
  if (!inArea.length) return wanted.length ? [findWaypoint(map, wanted)] : [];

  return inArea.flatMap((thing) => {
    const cell = toAreaIndex(area, thing);
    const { pushTo } = kindOf(game, thing);
    if (!pushTo) return [cell];
    const targets = selectPieces(game).filter(({ kind }) => kind === pushTo);
    const near = targets
      .map((target) => toAreaIndex(area, target))
      .filter((at) => at !== OFF_BOARD);
    if (!near.length && targets.length) near.push(findWaypoint(map, targets));
    return goalsForPushing(map, cell, near);
  });
}
