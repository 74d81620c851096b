import { neighbour, neighboursOf, type Cell } from '../../board/cell';
import { OFF_BOARD, type CellIndex } from '../../board/cell-index';
import { segmentIndex } from '../../state/body';
import { foodAt } from '../../state/foods';
import type { GameState, Occupant, Snake } from '../../state/game-state';
import { hasTrait, inDifferentLayers, isHarmful, kindOf, rewardOf } from '../../state/kinds';
import { frameAround, indexIn } from './frame';
import { findGoals } from './goals';
import { isSigned, reroute, type Signed } from './reroute';
import { NEVER, type View } from './view';

/** How long a tail may stay put. Another snake may be about to eat. */
function pauseOf(game: GameState, viewer: Snake, snake: Snake): number {
  if (hasTrait(game, 'keepsTail')) return NEVER;
  if (snake === viewer) return snake.growth;
  const gainAt = (cell: Cell | undefined): number =>
    rewardOf(game, foodAt(game, cell)?.food, 'growth');
  return snake.growth + Math.max(...neighboursOf(game.options, snake.head).map(gainAt));
}

/** What is solid or harmful never opens. A body does, once its tail has left. */
function openingOf(game: GameState, viewer: Snake, pauses: number[], occupant: Occupant): number {
  switch (occupant.type) {
    case 'segment': {
      if (inDifferentLayers(occupant.layer, viewer.layer)) return 0;
      const snake = game.snakes[occupant.player]!;
      return Math.min(snake.length - segmentIndex(snake, occupant) + pauses[snake.player]!, NEVER);
    }
    case 'food': {
      const { food } = occupant;
      return isHarmful(game, food) && !inDifferentLayers(food.layer, viewer.layer) ? NEVER : 0;
    }
    case 'piece': {
      const { piece } = occupant;
      const { solid, harmful } = kindOf(game, piece);
      if (!(solid || harmful) || inDifferentLayers(piece.layer, viewer.layer)) return 0;
      if (piece.players && !piece.players.includes(viewer.player)) return 0;
      const goesWithBody = piece.fleeting || piece.players;
      return goesWithBody ? Math.min(viewer.length + pauses[viewer.player]! + 1, NEVER) : NEVER;
    }
    default:
      return NEVER;
  }
}

/** @param span How many cells across it looks, round the head. By default it sees the whole board. */
export function survey(game: GameState, snake: Snake, span = Infinity): View {
  const frame = frameAround(game.options, snake.head, span);
  const { board, origin, cols, rows } = frame;
  const opensAt = new Int32Array(cols * rows);
  const body = new Array<CellIndex>(snake.length).fill(OFF_BOARD);
  const signed: Signed[] = [];
  const pauses = game.snakes.map((other) => pauseOf(game, snake, other));

  for (let y = 0, cell = 0; y < rows; y++) {
    const row = game.grid[(origin.y + y) % board.rows]!;
    for (let x = 0; x < cols; x++, cell++) {
      const occupants = row[(origin.x + x) % board.cols];
      if (!occupants) continue;
      for (const occupant of occupants) {
        opensAt[cell] = Math.max(opensAt[cell]!, openingOf(game, snake, pauses, occupant));
        const thing =
          occupant.type === 'piece' ? occupant.piece : occupant.type === 'food' && occupant.food;
        if (thing && isSigned(thing) && !inDifferentLayers(thing.layer, snake.layer))
          signed.push(thing);
        const isOwn = occupant.type === 'segment' && occupant.player === snake.player;
        if (isOwn) body[segmentIndex(snake, occupant)] = cell;
      }
    }
  }

  const sides = reroute(frame, signed);
  const view: View = { game, snake, frame, sides, head: body[0]!, body, opensAt, goals: [] };
  view.goals = findGoals(view);
  // No snake can turn straight back, even if its tail is leaving that cell or a jump emptied it.
  const behind = indexIn(frame, neighbour(board, snake.head, snake.back));
  if (snake.length > 1 && behind !== OFF_BOARD) opensAt[behind] = Math.max(opensAt[behind]!, 2);
  return view;
}
