import { DIRECTIONS, opposite, rotate, type Direction } from '../board/direction';
import { neighbour, type Spot } from '../board/geometry';
import { MARKS } from './notation';
import type { Drawing } from './read-drawing';

export interface Head {
  spot: Spot;
  direction: Direction;
}

/** A cell of the reading so far, and the ways on from it that are still to be tried. */
interface Step {
  spot: Spot;
  player: number;
  untried: Spot[];
}

/** Finding a path through every cell is NP-hard. This is enough for a snake on the largest board. */
const MAX_STEPS = 1_000_000;
/** In place of a next cell: the snake ends here. */
const TAIL = -2;
const NOBODY = -1;

function bodyBeside(drawing: Drawing, spot: Spot, ways = DIRECTIONS): Spot[] {
  return ways
    .map((way) => neighbour(drawing, spot, way))
    .filter((next) => drawing.marks[next] === MARKS.body);
}

/** The neck is behind the head. With nothing there, the snake has just turned, and it is beside. */
function necksOf(drawing: Drawing, { spot, direction }: Head): Spot[] {
  const behind = bodyBeside(drawing, spot, [opposite(direction)]);
  const sides = [rotate(direction, 1), rotate(direction, 3)];
  return behind.length ? behind : bodyBeside(drawing, spot, sides);
}

/** For each body cell, the last snake that could reach it: the cell's last chance to be used. */
function findLastChances(drawing: Drawing, heads: Head[]): Int8Array {
  const lastChance = new Int8Array(drawing.marks.length).fill(NOBODY);
  for (let player = heads.length; player--;) {
    const open = necksOf(drawing, heads[player]!);
    for (const spot of open) {
      if (lastChance[spot] !== NOBODY) continue;
      lastChance[spot] = player;
      open.push(...bodyBeside(drawing, spot));
    }
  }
  return lastChance;
}

/** Each snake's spots, head first, in the only way that uses every body cell once. */
export function traceBodies(drawing: Drawing, heads: Head[]): Spot[][] {
  const lastChance = findLastChances(drawing, heads);
  const owed = heads.map(() => 0);
  lastChance.forEach((player, spot) => {
    if (player !== NOBODY) owed[player]!++;
    else if (drawing.marks[spot] === MARKS.body) {
      drawing.refuseAt(spot, 'this piece of body is loose: it is not joined on behind a head');
    }
  });

  const trail: Step[] = [];
  const taken = new Uint8Array(lastChance.length);
  const setTaken = (spot: Spot, isTaken: boolean): void => {
    taken[spot] = +isTaken;
    if (lastChance[spot] !== NOBODY) owed[lastChance[spot]!]! += isTaken ? -1 : 1;
  };
  const enter = (spot: Spot, player: number, beside: Spot[]): void => {
    setTaken(spot, true);
    const untried = beside.filter((next) => !taken[next]);
    trail.push({ spot, player, untried: owed[player] ? untried : [TAIL, ...untried] });
  };
  const enterHead = (player: number): void =>
    enter(heads[player]!.spot, player, necksOf(drawing, heads[player]!));

  let reading: Step[] | undefined;
  let leftOver: Spot | undefined;
  if (!heads.length) return [];
  enterHead(0);
  for (let steps = 0; trail.length; steps++) {
    const { spot, player, untried } = trail.at(-1)!;
    if (steps > MAX_STEPS) {
      const problem =
        'this body touches itself too often to be read. Leave floor between its coils';
      drawing.refuseAt(heads[player]!.spot, problem);
    }

    const next = untried.pop();
    if (next === undefined) {
      leftOver ??= lastChance.findIndex((owner, other) => owner === player && !taken[other]);
      setTaken(spot, false);
      trail.pop();
    } else if (next !== TAIL) {
      enter(next, player, bodyBeside(drawing, next));
    } else if (player + 1 < heads.length) {
      enterHead(player + 1);
    } else if (reading) {
      const fork = reading.findIndex((step, i) => step.spot !== trail[i]!.spot) - 1;
      const problem = 'the body can be read two ways from here. Leave floor between its coils';
      drawing.refuseAt(reading[fork]!.spot, problem);
    } else {
      reading = [...trail];
    }
  }

  const steps =
    reading ?? drawing.refuseAt(leftOver!, 'this piece of body is loose: the body forks before it');
  return heads.map((_, i) => steps.filter(({ player }) => player === i).map(({ spot }) => spot));
}
