import { directions, opposite, rotate, type Direction } from '../board/direction';
import { neighbourIndex, type CellIndex } from '../board/cell-index';
import { MARKS } from './notation';
import type { LevelGrid } from './parse-grid';

export interface Head {
  index: CellIndex;
  direction: Direction;
}

/** One cell of the path being searched, with the next cells that haven't been tried yet. */
interface Step {
  index: CellIndex;
  player: number;
  untried: CellIndex[];
}

/** Finding a path through every cell is NP-hard. This is enough for a snake on the largest board. */
const MAX_STEPS = 1_000_000;
/** A value in `untried` that means "the snake ends here". */
const TAIL = -2;
const NOBODY = -1;

function bodyBeside(grid: LevelGrid, index: CellIndex, ways = directions): CellIndex[] {
  return ways
    .map((way) => neighbourIndex(grid, index, way))
    .filter((next) => grid.marks[next] === MARKS.body);
}

/**
 * The possible necks: the body cell behind the head or, if there is none, those on either side of
 * it.
 */
function necksOf(grid: LevelGrid, { index, direction }: Head): CellIndex[] {
  const behind = bodyBeside(grid, index, [opposite(direction)]);
  const sides = [rotate(direction, 1), rotate(direction, -1)];
  return behind.length ? behind : bodyBeside(grid, index, sides);
}

/**
 * For each body cell, the highest-numbered snake that is connected to it. That snake must use the
 * cell if no earlier one has.
 */
function findLastClaimants(grid: LevelGrid, heads: Head[]): Int8Array {
  const lastClaimant = new Int8Array(grid.marks.length).fill(NOBODY);
  for (let player = heads.length; player--;) {
    const open = necksOf(grid, heads[player]!);
    for (const index of open) {
      if (lastClaimant[index] !== NOBODY) continue;
      lastClaimant[index] = player;
      open.push(...bodyBeside(grid, index));
    }
  }
  return lastClaimant;
}

/**
 * Each snake's cells, head first, found by backtracking. Throws unless exactly one solution uses
 * every body cell.
 */
export function traceBodies(grid: LevelGrid, heads: Head[]): CellIndex[][] {
  const lastClaimant = findLastClaimants(grid, heads);
  const unclaimed = heads.map(() => 0);
  lastClaimant.forEach((player, index) => {
    if (player !== NOBODY) unclaimed[player]!++;
    else if (grid.marks[index] === MARKS.body) {
      grid.throwAt(index, 'loose-body');
    }
  });

  const path: Step[] = [];
  const taken = new Uint8Array(lastClaimant.length);
  const setTaken = (index: CellIndex, isTaken: boolean): void => {
    taken[index] = isTaken ? 1 : 0;
    if (lastClaimant[index] !== NOBODY) unclaimed[lastClaimant[index]!]! += isTaken ? -1 : 1;
  };
  const enter = (index: CellIndex, player: number, beside: CellIndex[]): void => {
    setTaken(index, true);
    const untried = beside.filter((next) => !taken[next]);
    path.push({ index, player, untried: unclaimed[player] ? untried : [TAIL, ...untried] });
  };
  const enterHead = (player: number): void =>
    enter(heads[player]!.index, player, necksOf(grid, heads[player]!));

  let solution: Step[] | undefined;
  let leftOver: CellIndex | undefined;
  if (!heads.length) return [];
  enterHead(0);
  for (let steps = 0; path.length; steps++) {
    const { index, player, untried } = path.at(-1)!;
    if (steps > MAX_STEPS) grid.throwAt(heads[player]!.index, 'tangled-body');

    const next = untried.pop();
    if (next === undefined) {
      leftOver ??= lastClaimant.findIndex((owner, other) => owner === player && !taken[other]);
      setTaken(index, false);
      path.pop();
    } else if (next !== TAIL) {
      enter(next, player, bodyBeside(grid, next));
    } else if (player + 1 < heads.length) {
      enterHead(player + 1);
    } else if (solution) {
      const fork = solution.findIndex((step, i) => step.index !== path[i]!.index) - 1;
      grid.throwAt(solution[fork]!.index, 'ambiguous-body');
    } else {
      solution = [...path];
    }
  }

  const steps = solution ?? grid.throwAt(leftOver!, 'forked-body');
  return heads.map((_, i) => steps.filter(({ player }) => player === i).map(({ index }) => index));
}
