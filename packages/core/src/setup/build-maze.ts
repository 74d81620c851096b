import { toCell, toSpot } from '../board/geometry';
import { buildWall, FREE, read } from '../board/grid';
import { MAZES } from '../mazes/mazes';
import { refuse } from '../options/checks';
import type { MazeOptions } from '../options/options';
import { MAX_SIDE } from '../options/resolve-options';
import { createRandom } from '../random/random';
import type { GameState } from '../state/game-state';

/** Rooms and walls alternate along a side, with a room at each end. */
function roomsAlong(name: string, side: number, corridor: number): number {
  const rooms = (side / corridor + 1) / 2;
  if (Number.isInteger(rooms)) return rooms;
  const nearest = [Math.floor(rooms), Math.ceil(rooms)]
    .map((count) => (count * 2 - 1) * corridor)
    .filter((size) => size > 1 && size <= MAX_SIDE);
  const accepted = `an odd number times maze.corridor (${corridor}), such as ${nearest.join(' or ')}`;
  refuse(name, accepted, side);
}

export function buildMaze(draft: GameState, { algorithm, corridor }: Required<MazeOptions>): void {
  const { options } = draft;
  const rooms = {
    cols: roomsAlong('cols', options.cols, corridor),
    rows: roomsAlong('rows', options.rows, corridor),
  };

  // The plan has a square for each room and each wall. Rooms lie on its even coordinates.
  const doors = new Set<number>();
  MAZES[algorithm](rooms, createRandom(options.seed, 'maze'), (a, b) => {
    const from = toCell(rooms, a);
    const to = toCell(rooms, b);
    doors.add(toSpot(options, { x: from.x + to.x, y: from.y + to.y }));
  });

  for (let spot = 0; spot < options.cols * options.rows; spot++) {
    const cell = toCell(options, spot);
    const square = { x: (cell.x / corridor) | 0, y: (cell.y / corridor) | 0 };
    const isWall = (square.x % 2 || square.y % 2) && !doors.has(toSpot(options, square));
    if (isWall && read(draft, spot) === FREE) buildWall(draft, spot);
  }
}
