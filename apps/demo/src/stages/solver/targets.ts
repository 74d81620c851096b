import {
  directions,
  neighbour,
  selectFood,
  selectKind,
  selectPieces,
  selectThings,
  type Cell,
  type GameState,
} from '@snake/core';

/** The cells that the player wants to reach. */
export function findTargets(state: GameState): Cell[] {
  const meals = selectFood(state).filter(
    (food) =>
      selectKind(state, food.kind).meal &&
      !selectThings(state, food).some((thing) => thing.type === 'food' && thing.harmful),
  );
  const keys = selectPieces(state).filter(({ kind }) => kind === 'key');
  const { cols, rows, twists } = state.options;
  const reflected = twists.some((name: string) => name === 'mirror')
    ? meals.map(({ x, y }) => ({ x: cols - 1 - x, y: rows - 1 - y }))
    : [];
  return [...meals, ...keys, ...reflected];
}

/**
 * Returns a function that gives the steps from a cell to the nearest target, or 0 if none is
 * reachable.
 */
export function createDistanceMap(state: GameState, goals: Cell[]): (from: Cell) => number {
  const indexOf = ({ x, y }: Cell): number => y * state.options.cols + x;
  const isWall = (cell: Cell | undefined): boolean =>
    selectThings(state, cell).some(({ type }) => type === 'wall');
  const starts = goals.filter((cell) => !isWall(cell));
  const found = new Map(starts.map((cell) => [indexOf(cell), { cell, steps: 0 }]));
  for (const { cell, steps } of found.values()) {
    for (const way of directions) {
      const next = neighbour(state.options, cell, way);
      if (next && !found.has(indexOf(next)) && !isWall(next)) {
        found.set(indexOf(next), { cell: next, steps: steps + 1 });
      }
    }
  }
  return (from) => found.get(indexOf(from))?.steps ?? 0;
}
