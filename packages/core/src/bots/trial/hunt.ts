import { neighbour } from '../../board/cell';
import { OFF_BOARD } from '../../board/cell-index';
import type { Direction } from '../../board/direction';
import type { GameState } from '../../state/game-state';
import { waysOf } from '../bot';
import { indexIn } from '../sight/frame';
import { NEVER, type View } from '../sight/view';
import { movesSurvived } from './survive';
import type { Trial } from './trial';

/** A move that is yet to be tried. */
interface Lead {
  state: GameState;
  way: Direction;
  /** The way in which its route begins. */
  first: Direction;
  /** Its route's moves so far, this one included. */
  cost: number;
  /** The least that its route could cost by the time that it reaches a goal. */
  estimate: number;
}

/** A cell that looks shut may be open by the rules, but it counts as this many moves. */
const DETOUR = 12;
/** How many arrivals at a goal may prove fatal before it gives up. */
const ARRIVALS = 4;

/**
 * The first move of a short route, by the game's own rules, to a goal that the snake then outlives
 * by `depth` moves. It is an A* search, which tries a move only when its turn comes.
 *
 * @param distances How far each cell looks from a goal.
 */
export function hunt(
  trial: Trial,
  { frame }: View,
  distances: Int32Array,
  firstWays: Direction[],
  depth: number,
): Direction | undefined {
  const { start, player } = trial;
  /** The most promising last, and among equals the newest, which is furthest along. */
  const leads: Lead[] = [];
  const seen = new Set<string>();

  function addLeads(state: GameState, ways: Direction[], from?: Lead): void {
    const { head } = state.snakes[player]!;
    for (const way of ways.toReversed()) {
      const cell = indexIn(frame, neighbour(state.options, head, way));
      if (cell === OFF_BOARD) continue;
      const looksShut = distances[cell] === NEVER;
      const cost = (from?.cost ?? 0) + (looksShut ? DETOUR : 1);
      const estimate = cost + distances[looksShut ? indexIn(frame, head) : cell]!;
      const lead = { state, way, first: from?.first ?? way, cost, estimate };
      leads.splice(leads.findLastIndex((other) => other.estimate >= estimate) + 1, 0, lead);
    }
  }

  addLeads(start, firstWays);
  for (let tries = trial.effort, arrivals = ARRIVALS; tries && arrivals && leads.length; tries--) {
    const lead = leads.pop()!;
    const state = trial.after(lead.state, lead.way);
    if (!state) continue;
    const snake = state.snakes[player]!;
    const cell = indexIn(frame, snake.head);
    if (state.meals > start.meals || distances[cell] === 0) {
      if (movesSurvived(trial, state, undefined, depth - 1) === depth - 1) return lead.first;
      arrivals--;
      continue;
    }
    const place = `${cell} ${snake.back}`;
    if (cell !== OFF_BOARD && !seen.has(place)) addLeads(state, waysOf(snake), lead);
    seen.add(place);
  }
}
