// The simulated player's pathfinding. Like a person, it prefers few turns and avoids tight spots.
import {
  neighbour,
  sameCell,
  selectHead,
  selectLength,
  selectPlayer,
  type Cell,
  type Direction,
  type GameState,
} from '@snake/core';
import { findTargets, createDistanceMap } from './targets';
import {
  hasCollected,
  predictTick,
  isLost,
  isNearRival,
  isBlocked,
  getLivingRivals,
} from './predict';
import { seededGaussian } from './seeded-gaussian';
import { allowedDirections } from './moves';

/** The extra cost of each of these, in steps. */
const COSTS = { turn: 1, facingDanger: 2, nearRival: 8, shortening: 8 };
/** A small random cost for each cell, so that different games take different paths. */
const COST_JITTER = 0.3;
const MAX_TRIES = 400;
/** After finding this many paths that end in a trap, the player only tries to survive. */
const MAX_TRAPS = 5;
/** How many ticks to plan in a duel. Rivals would make a longer plan out of date. */
const DUEL_HORIZON = 7;
/**
 * A path is safe if the snake then survives for as many ticks as its length, within these bounds.
 */
const LOOKAHEAD_TICKS = { least: 6, most: 14 };

/** A key, and the tick that it is meant for. */
export interface PlannedKey {
  tick: number;
  direction: Direction;
}

export interface Path {
  keys: PlannedKey[];
  /** The predicted state at the end of the path. */
  state: GameState;
  cost: number;
  seed: string;
}

type Steps = (from: Cell) => number;

function costOf(before: GameState, after: GameState, isTurn: boolean): number {
  const { options } = after;
  const head = selectHead(after);
  const ahead = neighbour(options, head, selectPlayer(after).direction);
  let cost = 1;
  if (isTurn) cost += COSTS.turn;
  if (isBlocked(after, ahead)) cost += COSTS.facingDanger;
  if (selectLength(after) < selectLength(before)) cost += COSTS.shortening;
  if (isNearRival(after)) cost += COSTS.nearRival;
  return cost;
}

/** Returns the paths that are one step longer and don't lose the game. */
function extend({ keys, state: before, cost, seed }: Path): Path[] {
  return allowedDirections(before).flatMap((direction) => {
    const isTurn = direction !== selectPlayer(before).direction;
    const state = predictTick(before, isTurn ? [direction] : []);
    if (isLost(state)) return [];
    const pressed = isTurn ? [...keys, { tick: before.tick, direction }] : keys;
    const { x, y } = selectHead(state);
    const jitter = COST_JITTER * seededGaussian(`${seed} whim ${x},${y}`);
    return [{ keys: pressed, state, cost: cost + costOf(before, state, isTurn) + jitter, seed }];
  });
}

function cheapestFirst(paths: Path[], steps: Steps): Path[] {
  const estimate = ({ cost, state }: Path): number => cost + steps(selectHead(state));
  return paths.sort((a, b) => estimate(a) - estimate(b));
}

/** The targets that the player can reach before any rival, or all of them if there are none. */
function winnableGoals(state: GameState): Cell[] {
  const goals = findTargets(state);
  const rivals = getLivingRivals(state);
  if (!rivals.length) return goals;
  const winnable = goals.filter((goal) => {
    const steps = createDistanceMap(state, [goal]);
    return rivals.every((rival) => steps(selectHead(state)) < steps(selectHead(state, rival)));
  });
  return winnable.length ? winnable : goals;
}

/** Extends a path towards these targets, and says whether the snake survives long enough. */
function findSurvivalPath(path: Path, goals: Cell[]): { path: Path; isSafe: boolean } {
  const steps = createDistanceMap(path.state, goals);
  const lookahead = Math.min(
    LOOKAHEAD_TICKS.most,
    Math.max(LOOKAHEAD_TICKS.least, selectLength(path.state)),
  );
  const stack = [path];
  let longest = path;
  for (let tries = 0; stack.length && tries < MAX_TRIES; tries++) {
    const next = stack.pop()!;
    const { status, tick } = next.state;
    if (status !== 'playing' || tick >= path.state.tick + lookahead) {
      return { path: next, isSafe: true };
    }
    if (tick > longest.state.tick) longest = next;
    stack.push(...cheapestFirst(extend(next), steps).reverse());
  }
  return { path: longest, isSafe: false };
}

/**
 * Finds a cheap, safe path to the next food or key, or else a path that only survives. After the
 * food it only aims for targets that exist in `seen`, since a player can't know where new food will
 * appear.
 */
export function findPath(from: GameState, seen: GameState, seed: string): Path {
  const start: Path = { keys: [], state: from, cost: 0, seed };
  const steps = createDistanceMap(from, winnableGoals(from));
  const horizon = getLivingRivals(from).length ? from.tick + DUEL_HORIZON : Infinity;
  const known = findTargets(seen);
  const tried = new Set<string>();
  const open = extend(start);
  let traps = 0;
  while (open.length && tried.size < MAX_TRIES && traps < MAX_TRAPS) {
    const path = cheapestFirst(open, steps).shift()!;
    const { state } = path;
    if (state.status !== 'playing') return path;
    if (hasCollected(state) || state.tick >= horizon) {
      const left = findTargets(state).filter((goal) => known.some((old) => sameCell(old, goal)));
      const onward = findSurvivalPath(path, left);
      if (onward.isSafe) return onward.path;
      traps++;
      continue;
    }
    const { x, y } = selectHead(state);
    const place = `${x},${y},${selectPlayer(state).direction}`;
    if (tried.has(place)) continue;
    tried.add(place);
    open.push(...extend(path));
  }
  return findSurvivalPath(start, []).path;
}
