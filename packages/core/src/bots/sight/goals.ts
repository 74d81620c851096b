import { OFF_BOARD, type CellIndex } from '../../board/cell-index';
import { selectPieces } from '../../selectors/board';
import type { GameState } from '../../state/game-state';
import { inDifferentLayers, isHarmful, kindOf } from '../../state/kinds';
import type { Piece } from '../../entities/entities';
import { indexIn } from './frame';
import { bestPushes } from './pushing';
import { signpost } from './signpost';
import { NEVER, type View } from './view';

/** A piece that something is to be pushed onto is no use to a head. */
function wantedPieces(game: GameState): Piece[] {
  const names = game.kinds
    .filter(({ type, wanted, solid, pushTo }) => type === 'piece' && wanted && (!solid || pushTo))
    .map(({ name }) => name)
    .filter((name) => !game.kinds.some(({ pushTo }) => pushTo === name));
  return names.length ? selectPieces(game).filter(({ kind }) => names.includes(kind)) : [];
}

/** The cell behind a piece, or once the head is there, the piece's own, which this opens. */
function goalsForPushing(view: View, cell: CellIndex, targets: CellIndex[]): CellIndex[] {
  const { head, opensAt } = view;
  const pushes = bestPushes(view, cell, targets);
  if (pushes.some(({ from, to }) => from === head && !opensAt[to])) {
    opensAt[cell] = 0;
    return [cell];
  }
  const stands = pushes.map(({ from }) => from);
  // A snake that went round by the front would leave its own body in the way.
  for (const { to } of pushes) if (!stands.includes(to)) opensAt[to] = NEVER;
  return stands.filter((stand) => stand !== head);
}

/** The cells worth going to, or if all are out of sight, one on the way. It opens and shuts cells for a push. */
export function findGoals(view: View): CellIndex[] {
  const { game, snake, frame } = view;
  const foods = game.foods
    .map(({ food }) => food)
    .filter((food) => kindOf(game, food).wanted && !isHarmful(game, food));
  const wanted = [...foods, ...wantedPieces(game)].filter(
    ({ layer }) => !inDifferentLayers(layer, snake.layer),
  );
  const inSight = wanted.filter((thing) => indexIn(frame, thing) !== OFF_BOARD);
  if (!inSight.length) return wanted.length ? [signpost(view, wanted)] : [];

  return inSight.flatMap((thing) => {
    const cell = indexIn(frame, thing);
    const { pushTo } = kindOf(game, thing);
    if (!pushTo) return [cell];
    const targets = selectPieces(game).filter(({ kind }) => kind === pushTo);
    const near = targets.map((target) => indexIn(frame, target)).filter((at) => at !== OFF_BOARD);
    if (!near.length && targets.length) near.push(signpost(view, targets));
    return goalsForPushing(view, cell, near);
  });
}
