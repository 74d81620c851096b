import { neighbour, neighboursOf, type Cell } from '../../board/cell';
import { OFF_BOARD, type CellIndex } from '../../board/cell-index';
import { segmentIndex } from '../../state/body';
import { foodAt } from '../../state/foods';
import type { GameState, Occupant, Snake } from '../../state/game-state';
import { hasTrait, inDifferentLayers, isHarmful, kindOf, rewardOf } from '../../state/kinds';
import { addWork } from '../../work/count-work';
import { searchAreaAround, toAreaIndex } from './search-area';
import { findGoals } from './goals';
import { isDirectional, applyDirectionRules, type DirectionalThing } from './direction-rules';
import { findTargets, type Targets } from './targets';
import { NEVER, type BoardMap } from './board-map';

/** For how many moves a snake's tail may stay where it is. Another snake may be about to eat. */
function tailPauseOf(game: GameState, viewer: Snake, snake: Snake): number {
  if (hasTrait(game, 'keepsTail')) return NEVER;
  if (snake === viewer) return snake.growth;
  const gainAt = (cell: Cell | undefined): number =>
    rewardOf(game, foodAt(game, cell)?.food, 'growth');
  return snake.growth + Math.max(...neighboursOf(game.options, snake.head).map(gainAt));
}

/** The first move on which an occupant no longer blocks its cell. Only bodies move away. */
function openingMoveOf(
  game: GameState,
  viewer: Snake,
  tailPauses: number[],
  occupant: Occupant,
): number {
  switch (occupant.type) {
    case 'segment': {
      if (inDifferentLayers(occupant.layer, viewer.layer)) return 0;
      const snake = game.snakes[occupant.player]!;
      return Math.min(
        snake.length - segmentIndex(snake, occupant) + tailPauses[snake.player]!,
        NEVER,
      );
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
      return goesWithBody ? Math.min(viewer.length + tailPauses[viewer.player]! + 1, NEVER) : NEVER;
    }
    default:
      return NEVER;
  }
}

/** @param span The width of the search area around the head. By default it is the whole board. */
export function buildBoardMap(
  game: GameState,
  snake: Snake,
  span = Infinity,
  targets: Targets = { wanted: findTargets(game, snake), avoided: [] },
): BoardMap {
  const area = searchAreaAround(game.options, snake.head, span);
  const { board, origin, cols, rows } = area;
  addWork(256 + cols * rows + snake.length / 4);
  const opensAt = new Int32Array(cols * rows);
  const body = new Array<CellIndex>(snake.length).fill(OFF_BOARD);
  const directional: DirectionalThing[] = [];
  const tailPauses = game.snakes.map((other) => tailPauseOf(game, snake, other));

  for (let y = 0, cell = 0; y < rows; y++) {
    const row = game.grid[(origin.y + y) % board.rows]!;
    for (let x = 0; x < cols; x++, cell++) {
      const occupants = row[(origin.x + x) % board.cols];
      if (!occupants) continue;
      addWork(4 * occupants.length);
      for (const occupant of occupants) {
        opensAt[cell] = Math.max(opensAt[cell]!, openingMoveOf(game, snake, tailPauses, occupant));
        const thing =
          occupant.type === 'piece' ? occupant.piece : occupant.type === 'food' && occupant.food;
        if (thing && isDirectional(thing) && !inDifferentLayers(thing.layer, snake.layer))
          directional.push(thing);
        const isOwn = occupant.type === 'segment' && occupant.player === snake.player;
        if (isOwn) body[segmentIndex(snake, occupant)] = cell;
      }
    }
  }

  for (const cell of targets.avoided) {
    const index = toAreaIndex(area, cell);
    if (index !== OFF_BOARD) opensAt[index] = NEVER;
  }

  const neighbours = applyDirectionRules(area, directional);
  const map: BoardMap = { game, snake, area, neighbours, head: body[0]!, body, opensAt, goals: [] };
  map.goals = findGoals(map, targets.wanted);
  // A snake can't turn straight back, even if that cell is empty or the tail is leaving it.
  const behind = toAreaIndex(area, neighbour(board, snake.head, snake.back));
  if (snake.length > 1 && behind !== OFF_BOARD) opensAt[behind] = Math.max(opensAt[behind]!, 2);
  return map;
}
