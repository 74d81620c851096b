import { neighbourIndex, OFF_BOARD } from '../board/cell-index';
import { directions } from '../board/direction';
import type { MazeGenerator } from './maze-generator';

/** A random walk that backs up at dead ends, which gives long winding corridors. */
export const backtracker: MazeGenerator = (size, random, join) => {
  const shape = { ...size, wrap: false };
  const visited = new Set([OFF_BOARD, 0]);
  // An explicit stack, because recursion through a large maze would overflow the call stack.
  const trail = [0];
  while (trail.length) {
    const room = trail.at(-1)!;
    const fresh = directions
      .map((direction) => neighbourIndex(shape, room, direction))
      .filter((next) => !visited.has(next));
    if (fresh.length) {
      const next = fresh[random(fresh.length)]!;
      join(room, next);
      visited.add(next);
      trail.push(next);
    } else {
      trail.pop();
    }
  }
};
