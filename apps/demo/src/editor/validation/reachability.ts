import {
  countSnakes,
  selectHead,
  selectKind,
  selectWalls,
  type Cell,
  type GameState,
} from '@snake/core';
import { groupPairedPieces } from '../preview/piece-groups';

const [OPEN, BLOCKED, BLOCKED_AND_SEEN, REACHED] = [0, 1, 2, 3];

/**
 * Returns a function that tells whether any snake can reach a cell. A lock counts as a wall until
 * its key is reached. Other pieces can move or break, so they count as floor. This runs after every
 * stroke, so it uses cell indices and allocates no object per cell.
 */
export function createReachabilityTest(state: GameState): (cell: Cell) => boolean {
  const { cols, rows, wrap } = state.options;
  const indexOf = ({ x, y }: Cell): number => y * cols + x;
  const floor = new Uint8Array(cols * rows);
  for (const wall of selectWalls(state)) floor[indexOf(wall)] = BLOCKED;

  const opens = new Map<number, number>();
  for (const group of groupPairedPieces(state)) {
    const lock = group.find(({ kind }) => selectKind(state, kind).solid);
    const key = group.find((piece) => piece !== lock);
    if (lock) floor[indexOf(lock)] = BLOCKED;
    if (lock && key) opens.set(indexOf(key), indexOf(lock));
  }

  const queue: number[] = [];
  function enter(x: number, y: number): void {
    if (!wrap && (x < 0 || y < 0 || x === cols || y === rows)) return;
    const index = ((y + rows) % rows) * cols + ((x + cols) % cols);
    if (floor[index] === BLOCKED) floor[index] = BLOCKED_AND_SEEN;
    if (floor[index] !== OPEN) return;
    floor[index] = REACHED;
    queue.push(index);
  }
  function unlock(index: number): void {
    const wasSeen = floor[index] === BLOCKED_AND_SEEN;
    floor[index] = OPEN;
    if (wasSeen) enter(index % cols, Math.floor(index / cols));
  }

  for (let player = 0; player < countSnakes(state.options); player++) {
    const { x, y } = selectHead(state, player);
    enter(x, y);
  }
  for (const index of queue) {
    if (opens.has(index)) unlock(opens.get(index)!);
    const [x, y] = [index % cols, Math.floor(index / cols)];
    enter(x + 1, y);
    enter(x - 1, y);
    enter(x, y + 1);
    enter(x, y - 1);
  }
  return (cell) => floor[indexOf(cell)] === REACHED;
}
