import { neighbour } from '../../board/cell';
import { OFF_BOARD } from '../../board/cell-index';
import type { Direction } from '../../board/direction';
import type { GameState } from '../../state/game-state';
import { legalDirections } from '../bot';
import { toAreaIndex } from '../pathfinding/search-area';
import { NEVER, type BoardMap } from '../pathfinding/board-map';
import { movesSurvived } from './survival';
import type { Simulator } from './simulator';

/** A move that has not been simulated yet. */
interface Candidate {
  state: GameState;
  way: Direction;
  /** The first direction of the route that leads to this move. */
  first: Direction;
  /** The cost of the route so far, including this move. */
  cost: number;
  /** A lower bound on the cost of the whole route to a goal. */
  estimate: number;
}

/**
 * A cell that the map shows as blocked may be open by the rules. Trying it costs this many moves.
 */
const BLOCKED_CELL_COST = 12;
/** The search gives up after reaching a goal this many times without surviving afterwards. */
const MAX_FATAL_ARRIVALS = 4;
/** The share of the budget that the search leaves for finding a safe move if it fails. */
const RESERVE = 0.3;

/**
 * An A* search over simulated moves. Returns the first direction of a short route to a goal, after
 * which the snake survives `depth` moves.
 *
 * @param distances The estimated distance from each cell to a goal.
 */
export function simulateRouteToGoal(
  simulator: Simulator,
  { area }: BoardMap,
  distances: Int32Array,
  firstWays: Direction[],
  depth: number,
): Direction | undefined {
  const { start, player } = simulator;
  /**
   * Sorted with the best last. Among equals the newest is last, since it is nearest to the goal.
   */
  const candidates: Candidate[] = [];
  const seen = new Set<string>();

  function addCandidates(state: GameState, ways: Direction[], from?: Candidate): void {
    const { head } = state.snakes[player]!;
    for (const way of ways.toReversed()) {
      const cell = toAreaIndex(area, neighbour(state.options, head, way));
      if (cell === OFF_BOARD) continue;
      const looksBlocked = distances[cell] === NEVER;
      const cost = (from?.cost ?? 0) + (looksBlocked ? BLOCKED_CELL_COST : 1);
      const estimate = cost + distances[looksBlocked ? toAreaIndex(area, head) : cell]!;
      const candidate = { state, way, first: from?.first ?? way, cost, estimate };
      candidates.splice(
        candidates.findLastIndex((other) => other.estimate >= estimate) + 1,
        0,
        candidate,
      );
    }
  }

  addCandidates(start, firstWays);
  for (let arrivals = MAX_FATAL_ARRIVALS; arrivals && candidates.length;) {
    const candidate = candidates.pop()!;
    const state = simulator.move(candidate.state, candidate.way, RESERVE);
    if (state === 'unknown') return;
    if (typeof state === 'string') continue;
    const snake = state.snakes[player]!;
    const cell = toAreaIndex(area, snake.head);
    if (state.meals > start.meals || distances[cell] === 0) {
      if (movesSurvived(simulator, state, undefined, depth - 1) === depth - 1)
        return candidate.first;
      arrivals--;
      continue;
    }
    const place = `${cell} ${snake.back}`;
    if (cell !== OFF_BOARD && !seen.has(place))
      addCandidates(state, legalDirections(snake), candidate);
    seen.add(place);
  }
}
