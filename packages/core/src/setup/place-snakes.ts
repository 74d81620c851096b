import { opposite, rotate, type Direction } from '../board/direction';
import { neighbour, toCell, type Shape, type Spot } from '../board/geometry';
import { FREE, read } from '../board/grid';
import { SnakeError } from '../snake-error';
import type { GameState } from '../state/game-state';

export interface Start {
  /** Head first. */
  spots: Spot[];
  direction: Direction;
}

/** Free cells ahead beyond this many don't make a start any better. */
const ENOUGH_ROOM = 3;

/**
 * Finds a straight start for a snake without cells. Snakes take rows of their own and alternate
 * between the left and the right, so that an even number of them looks the same upside down.
 * Among walls, room ahead counts most, then room for the body, then the usual heading and place.
 *
 * @param reserved The cell ahead of each snake placed so far. This snake's is added.
 */
export function findStart(
  game: GameState,
  player: number,
  length: number,
  wanted: Direction | undefined,
  reserved: Spot[],
): Start {
  const { cols, rows } = game.options;
  const shape: Shape = { cols, rows, wrap: false };
  const usual = wanted ?? (player % 2 ? 'left' : 'right');
  const inset = Math.max(cols >> 2, Math.min(length, cols >> 1) - 1);
  const homeX = usual === 'left' ? cols - 1 - inset : inset;
  const homeY = Math.round(((player + 1) * (rows + 1)) / (game.snakes.length + 1)) - 1;

  const freeRun = (from: Spot, direction: Direction, most: number): Spot[] => {
    const run: Spot[] = [];
    let spot = from;
    while (run.length < most && read(game, spot) === FREE && !reserved.includes(spot)) {
      run.push(spot);
      spot = neighbour(shape, spot, direction);
    }
    return run;
  };

  // On a small board, no start has more room than the home cell has when nothing is in the way.
  const roomWanted = Math.min(ENOUGH_ROOM, cols - 1 - inset);
  const bodyWanted = Math.min(length, ENOUGH_ROOM, inset + 1);
  let best: [head: Spot, direction: Direction] | undefined;
  let leastCost = Infinity;
  for (let turns = 0; turns < (wanted ? 1 : 4); turns++) {
    const direction = rotate(usual, turns);
    for (let head = 0; head < cols * rows; head++) {
      const { x, y } = toCell(shape, head);
      let cost = Math.abs(x - homeX) + Math.abs(y - homeY) + (turns ? 1e3 : 0);
      if (cost >= leastCost) continue;
      const room = freeRun(head, direction, roomWanted + 1).length - 1;
      const body = freeRun(head, opposite(direction), bodyWanted).length;
      cost += (roomWanted - room) * 1e5 + (bodyWanted - body) * 1e4;
      if (room > 0 && cost < leastCost) [best, leastCost] = [[head, direction], cost];
    }
  }

  if (!best) {
    throw new SnakeError(
      'invalid-option',
      `snakes[${player}] has no room on this ${cols}×${rows} board: each snake needs a free cell, and another ahead of it`,
    );
  }
  const [head, direction] = best;
  reserved.push(neighbour(shape, head, direction));
  return { spots: freeRun(head, opposite(direction), length), direction };
}
