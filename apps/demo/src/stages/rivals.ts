// The campaign has its own rival bots, which must never change: stored runs are checked against
// their moves. The library's rivals can improve in any release.
import {
  countSnakes,
  directions,
  findRegion,
  neighbour,
  opposite,
  sameCell,
  selectFood,
  selectHead,
  selectKind,
  selectLength,
  selectPieces,
  selectPlayer,
  selectThings,
  type Cell,
  type Direction,
  type GameState,
} from '@snake/core';
import type { Bot, RivalLevel } from '@snake/core/bots';
import type { Stage } from './stage';

const CYCLE_TICKS = 12;

/** For this many ticks of each cycle, a rival ignores food and goes straight if it can. */
const IDLE_TICKS: Record<RivalLevel, number> = { easy: 9, normal: 6, hard: 0 };

interface Step {
  direction: Direction;
  to: Cell;
}

function isOpen(state: GameState, cell: Cell | undefined): cell is Cell {
  return selectThings(state, cell).every((thing) => {
    if (thing.type === 'food') return !thing.harmful;
    if (thing.type !== 'piece') return false;
    const { solid, harmful } = selectKind(state, thing.piece);
    return !solid && !harmful;
  });
}

function openSteps(state: GameState, player: number): Step[] {
  const { direction: ahead } = selectPlayer(state, player);
  const sides = directions.filter((way) => way !== ahead && way !== opposite(ahead));
  return [ahead, ...sides].flatMap((direction) => {
    const to = neighbour(state.options, selectHead(state, player), direction);
    return isOpen(state, to) ? [{ direction, to }] : [];
  });
}

function isContested(state: GameState, player: number, cell: Cell): boolean {
  const others = [...Array(countSnakes(state.options)).keys()].filter(
    (other) => other !== player && selectLength(state, other),
  );
  return others.some((other) => openSteps(state, other).some(({ to }) => sameCell(to, cell)));
}

function reachableCells(state: GameState, starts: Cell[]): Cell[] {
  return findRegion(state.options, starts, (cell) => isOpen(state, cell), Infinity)!.cells;
}

/** The steps that pass a test, or all of them if none does. */
function prefer(steps: Step[], test: (step: Step) => boolean): Step[] {
  const passed = steps.filter(test);
  return passed.length ? passed : steps;
}

function withMostSpace(state: GameState, steps: Step[]): Step[] {
  const rooms = steps.map(({ to }) => reachableCells(state, [to]).length);
  return steps.filter((_, i) => rooms[i] === Math.max(...rooms));
}

function towardsFood(state: GameState, steps: Step[]): Step | undefined {
  const keys = selectPieces(state).filter(({ kind }) => kind === 'key');
  const wanted = [...selectFood(state), ...keys].filter((cell) => isOpen(state, cell));
  const nearestFirst = reachableCells(state, wanted);
  for (const cell of nearestFirst) {
    const step = steps.find(({ to }) => sameCell(to, cell));
    if (step) return step;
  }
  return steps[0];
}

export function createStageRival(level: RivalLevel): Bot {
  return (state, player = 0) => {
    const { direction } = selectPlayer(state, player);
    let steps = withMostSpace(state, openSteps(state, player));
    steps = prefer(steps, ({ to }) => !isContested(state, player, to));
    if (state.tick % CYCLE_TICKS < IDLE_TICKS[level]) {
      steps = prefer(steps, (step) => step.direction === direction);
    }
    return towardsFood(state, steps)?.direction ?? direction;
  };
}

/** The board's `bots` prop for a stage: `null` for the player, and then the rivals. */
export function createStageBots({ rivals }: Stage): (Bot | null)[] {
  return [null, ...rivals.map(createStageRival)];
}
