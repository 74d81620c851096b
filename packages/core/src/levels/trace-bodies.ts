import { directions, opposite, rotate, type Direction } from '../board/direction';
import { neighbourIndex, type CellIndex } from '../board/cell-index';
import { MARKS } from './notation';
import type { Drawing } from './read-drawing';

export interface Head {
  index: CellIndex;
  direction: Direction;
}

/** A cell of the reading so far, and the ways on from it that are still to be tried. */
interface Step {
  index: CellIndex;
  player: number;
  untried: CellIndex[];
}

/** Finding a path through every cell is NP-hard. This is enough for a snake on the largest board. */
const MAX_STEPS = 1_000_000;
/** In place of a next cell: the snake ends here. */
const TAIL = -2;
const NOBODY = -1;

function bodyBeside(drawing: Drawing, index: CellIndex, ways = directions): CellIndex[] {
  return ways
    .map((way) => neighbourIndex(drawing, index, way))
    .filter((next) => drawing.marks[next] === MARKS.body);
}

/** The neck is behind the head. With nothing there, the snake has just turned, and it is beside. */
function necksOf(drawing: Drawing, { index, direction }: Head): CellIndex[] {
  const behind = bodyBeside(drawing, index, [opposite(direction)]);
  const sides = [rotate(direction, 1), rotate(direction, -1)];
  return behind.length ? behind : bodyBeside(drawing, index, sides);
}

/** For each body cell, the last snake that could reach it: the cell's last chance to be used. */
function findLastChances(drawing: Drawing, heads: Head[]): Int8Array {
  const lastChance = new Int8Array(drawing.marks.length).fill(NOBODY);
  for (let player = heads.length; player--;) {
    const open = necksOf(drawing, heads[player]!);
    for (const index of open) {
      if (lastChance[index] !== NOBODY) continue;
      lastChance[index] = player;
      open.push(...bodyBeside(drawing, index));
    }
  }
  return lastChance;
}

/** Each snake's cells, head first, in the only way that uses every body cell once. */
export function traceBodies(drawing: Drawing, heads: Head[]): CellIndex[][] {
  const lastChance = findLastChances(drawing, heads);
  const owed = heads.map(() => 0);
  lastChance.forEach((player, index) => {
    if (player !== NOBODY) owed[player]!++;
    else if (drawing.marks[index] === MARKS.body) {
      drawing.refuseAt(index, 'loose-body');
    }
  });

  const trail: Step[] = [];
  const taken = new Uint8Array(lastChance.length);
  const setTaken = (index: CellIndex, isTaken: boolean): void => {
    taken[index] = isTaken ? 1 : 0;
    if (lastChance[index] !== NOBODY) owed[lastChance[index]!]! += isTaken ? -1 : 1;
  };
  const enter = (index: CellIndex, player: number, beside: CellIndex[]): void => {
    setTaken(index, true);
    const untried = beside.filter((next) => !taken[next]);
    trail.push({ index, player, untried: owed[player] ? untried : [TAIL, ...untried] });
  };
  const enterHead = (player: number): void =>
    enter(heads[player]!.index, player, necksOf(drawing, heads[player]!));

  let reading: Step[] | undefined;
  let leftOver: CellIndex | undefined;
  if (!heads.length) return [];
  enterHead(0);
  for (let steps = 0; trail.length; steps++) {
    const { index, player, untried } = trail.at(-1)!;
    if (steps > MAX_STEPS) drawing.refuseAt(heads[player]!.index, 'tangled-body');

    const next = untried.pop();
    if (next === undefined) {
      leftOver ??= lastChance.findIndex((owner, other) => owner === player && !taken[other]);
      setTaken(index, false);
      trail.pop();
    } else if (next !== TAIL) {
      enter(next, player, bodyBeside(drawing, next));
    } else if (player + 1 < heads.length) {
      enterHead(player + 1);
    } else if (reading) {
      const fork = reading.findIndex((step, i) => step.index !== trail[i]!.index) - 1;
      drawing.refuseAt(reading[fork]!.index, 'ambiguous-body');
    } else {
      reading = [...trail];
    }
  }

  const steps = reading ?? drawing.refuseAt(leftOver!, 'forked-body');
  return heads.map((_, i) => steps.filter(({ player }) => player === i).map(({ index }) => index));
}
