import { offsetBetween, neighbour, type Cell } from '../../board/cell';
import { OFF_BOARD, toIndex, type CellIndex } from '../../board/cell-index';
import { directions } from '../../board/direction';
import type { GameState } from '../../state/game-state';
import { isRestless } from '../patience';
import { frameAround, indexIn } from './frame';
import { best, distancesFrom } from './search';
import { NEVER, type View } from './view';

type Measure = (cell: Cell) => number;

function asTheCrowFlies({ game, snake }: View, places: Cell[]): Measure {
  const squared = (a: Cell, b: Cell): number => {
    const { x, y } = offsetBetween(game.options, a, b);
    return x * x + y * y;
  };
  const nearest = best(places, (place) => -squared(snake.head, place))!;
  return (cell) => squared(cell, nearest);
}

/** This is the one search of a whole board, so all bots share it while the places stay the same. */
const knownMaps = new WeakMap<Cell[], { key: string; distances: Int32Array }>();

function roundTheWalls({ options, walls }: GameState, places: Cell[]): Measure {
  const starts = places.map((place) => toIndex(options, place));
  const key = starts.join();
  if (knownMaps.get(walls)?.key !== key) {
    const opensAt = new Int32Array(options.cols * options.rows);
    for (const wall of walls) opensAt[toIndex(options, wall)] = NEVER;
    const { sides } = frameAround(options, places[0]!, Infinity);
    knownMaps.set(walls, { key, distances: distancesFrom(sides, opensAt, starts) });
  }
  const { distances } = knownMaps.get(walls)!;
  return (cell) => distances[toIndex(options, cell)]!;
}

/** The last cell in sight on the way to the nearest of some places that are out of it. */
export function signpost(view: View, places: Cell[]): CellIndex {
  const { game, snake, frame, opensAt } = view;
  const mayBeLost = game.walls.length > 0 && isRestless(game);
  const measure = mayBeLost ? roundTheWalls(game, places) : asTheCrowFlies(view, places);

  let last = view.head;
  for (let cell = snake.head; ;) {
    const sides = directions.flatMap((way) => neighbour(game.options, cell, way) ?? []);
    const next = best(sides, (side) => -measure(side))!;
    const index = indexIn(frame, next);
    if (index === OFF_BOARD || measure(next) >= measure(cell)) return last;
    if (!opensAt[index]) last = index;
    cell = next;
  }
}
