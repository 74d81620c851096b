// How the late bot picks its way: as a person does, with few turns and a little room to spare.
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
import { goalsIn, mapSteps } from './goals';
import { hasGained, imagine, isLost, isNearRival, looksBlocked, rivalsIn } from './imagine';
import { noise } from './noise';
import { waysOn } from './step';

/** In steps: how far it would go round to avoid each of these. */
const COSTS = { turn: 1, facingDanger: 2, nearRival: 8, shortening: 8 };
/** Each game has its own slight likings among cells, or they would all take the same routes. */
const WHIM = 0.3;
const MOST_TRIES = 400;
/** Having found so many routes that end in a trap, it just tries to stay alive. */
const MOST_TRAPS = 5;
/** Among rivals, a plan for more ticks than this would be out of date before it was played. */
const DUEL_HORIZON = 7;
/** It makes sure that it can go on for its own length after a meal, within these bounds. */
const FORESIGHT = { least: 6, most: 14 };

/** A key, and the tick that it is meant for. */
export interface Key {
  tick: number;
  direction: Direction;
}

export interface Route {
  keys: Key[];
  /** The game that is expected at its end. */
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
  if (looksBlocked(after, ahead)) cost += COSTS.facingDanger;
  if (selectLength(after) < selectLength(before)) cost += COSTS.shortening;
  if (isNearRival(after)) cost += COSTS.nearRival;
  return cost;
}

/** The routes that are one step longer, and don't lose. */
function extend({ keys, state: before, cost, seed }: Route): Route[] {
  return waysOn(before).flatMap((direction) => {
    const isTurn = direction !== selectPlayer(before).direction;
    const state = imagine(before, isTurn ? [direction] : []);
    if (isLost(state)) return [];
    const pressed = isTurn ? [...keys, { tick: before.tick, direction }] : keys;
    const { x, y } = selectHead(state);
    const whim = WHIM * noise(`${seed} whim ${x},${y}`);
    return [{ keys: pressed, state, cost: cost + costOf(before, state, isTurn) + whim, seed }];
  });
}

function cheapestFirst(routes: Route[], steps: Steps): Route[] {
  const estimate = ({ cost, state }: Route): number => cost + steps(selectHead(state));
  return routes.sort((a, b) => estimate(a) - estimate(b));
}

/** It leaves a goal to a rival that is nearer to it, unless that leaves none. */
function winnableGoals(state: GameState): Cell[] {
  const goals = goalsIn(state);
  const rivals = rivalsIn(state);
  if (!rivals.length) return goals;
  const winnable = goals.filter((goal) => {
    const steps = mapSteps(state, [goal]);
    return rivals.every((rival) => steps(selectHead(state)) < steps(selectHead(state, rival)));
  });
  return winnable.length ? winnable : goals;
}

/** A way to stay alive after a route, heading for these goals, and whether it lasts long enough. */
function liveOn(route: Route, goals: Cell[]): { route: Route; isSafe: boolean } {
  const steps = mapSteps(route.state, goals);
  const foresight = Math.min(FORESIGHT.most, Math.max(FORESIGHT.least, selectLength(route.state)));
  const stack = [route];
  let longest = route;
  for (let tries = 0; stack.length && tries < MOST_TRIES; tries++) {
    const next = stack.pop()!;
    const { status, tick } = next.state;
    if (status !== 'playing' || tick >= route.state.tick + foresight) {
      return { route: next, isSafe: true };
    }
    if (tick > longest.state.tick) longest = next;
    stack.push(...cheapestFirst(extend(next), steps).reverse());
  }
  return { route: longest, isSafe: false };
}

/**
 * A cheap way to the next meal or key that can be outlived, or else a way to stay alive. After the
 * meal it heads only for goals that were there in `seen`, since it can't know where food will come.
 */
export function findRoute(from: GameState, seen: GameState, seed: string): Route {
  const start: Route = { keys: [], state: from, cost: 0, seed };
  const steps = mapSteps(from, winnableGoals(from));
  const horizon = rivalsIn(from).length ? from.tick + DUEL_HORIZON : Infinity;
  const known = goalsIn(seen);
  const tried = new Set<string>();
  const open = extend(start);
  let traps = 0;
  while (open.length && tried.size < MOST_TRIES && traps < MOST_TRAPS) {
    const route = cheapestFirst(open, steps).shift()!;
    const { state } = route;
    if (state.status !== 'playing') return route;
    if (hasGained(state) || state.tick >= horizon) {
      const left = goalsIn(state).filter((goal) => known.some((old) => sameCell(old, goal)));
      const onward = liveOn(route, left);
      if (onward.isSafe) return onward.route;
      traps++;
      continue;
    }
    const { x, y } = selectHead(state);
    const place = `${x},${y},${selectPlayer(state).direction}`;
    if (tried.has(place)) continue;
    tried.add(place);
    open.push(...extend(route));
  }
  return liveOn(start, []).route;
}
