import {
  neighbour,
  sameCell,
  selectEvents,
  selectFood,
  selectHead,
  selectIsHidden,
  selectKind,
  selectSnake,
  selectThings,
  selectTurns,
  selectWinner,
  type Cell,
  type Direction,
  type GameState,
} from '@snake/core';
import type { ExtraSnake } from '../looks/look';
import { angleOf } from './cells';
import { clamp } from './numbers';

/** For how many ticks a snake that has left the board lingers, to show what became of it. */
const FADE_TICKS = 6;
/** The mouth starts to open when a meal is nearer than this many steps. */
const GAPE_STEPS = 3;

/** How a snake lies and feels on one tick. The next tick's pose moves on from it. */
export interface Pose extends ExtraSnake {
  /** The turn that waits for the next tick. */
  turn?: Direction;
  /** Where it looks, as an angle. By default, ahead. */
  gaze?: number;
  /** How far its mouth is open, from 0 to 1. */
  gape: number;
  /** Whether it has just dodged a crash. */
  isFrightened?: boolean;
  fate?: 'dead' | 'won';
  score?: number;
  /** The tick on which it last ate. */
  fedAt?: number;
  /** The tick on which it left the board. */
  leftAt?: number;
  opacity?: number;
  isStriped?: boolean;
}

function stepsBetween(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** A snake watches the nearest food that is good to eat, and opens its mouth as that comes near. */
export function appetiteOf(state: GameState, head: Cell): Pick<Pose, 'gaze' | 'gape'> {
  const foods = selectFood(state);
  const firstNumber = foods.find(({ number }) => number)?.number;
  let meal: Cell | undefined;
  for (const food of foods) {
    const isNext = (food.number ?? firstNumber) === firstNumber;
    if (!isNext || !selectKind(state, food.kind).wanted || selectIsHidden(state, food)) continue;
    if (!meal || stepsBetween(food, head) < stepsBetween(meal, head)) meal = food;
  }
  if (!meal) return { gape: 0 };
  return {
    gaze: Math.atan2(meal.y - head.y, meal.x - head.x),
    gape: clamp((GAPE_STEPS - stepsBetween(meal, head)) / 2),
  };
}

/** Whether a snake has turned aside with something deadly straight ahead. */
function hasDodged(state: GameState, last: Pose, direction: Direction, head: Cell): boolean {
  const [neck] = last.cells;
  if (!neck || last.direction === direction || sameCell(neck, head)) return false;
  return selectThings(state, neighbour(state.options, neck, last.direction)).some((thing) => {
    if (thing.type === 'food') return thing.harmful;
    return thing.type !== 'piece' || selectKind(state, thing.piece.kind).solid;
  });
}

/**
 * A player's pose.
 *
 * @param last Its pose one tick ago, if that was shown.
 */
export function poseOf(state: GameState, player: number, last: Pose | undefined): Pose {
  const { cells, layers, direction, alive, score } = selectSnake(state, player);
  const has = (type: 'eat' | 'die'): boolean =>
    selectEvents(state).some((event) => event.type === type && event.player === player);
  const pose: Pose = { player, cells, layers, direction, score, gape: 0 };
  const [head] = cells;

  if (!head) {
    const leftAt = has('die') ? state.tick : last?.leftAt;
    const opacity = leftAt === undefined ? 0 : 0.6 * (1 - (state.tick - leftAt) / FADE_TICKS);
    const remains = opacity > 0 ? (last?.cells ?? [selectHead(state, player)]) : [];
    return { ...pose, cells: remains, fate: 'dead', leftAt, opacity };
  }
  if (!alive) return { ...pose, fate: 'dead' };
  if (selectWinner(state) === player) return { ...pose, fate: 'won' };

  const [turn] = selectTurns(state, player);
  return {
    ...pose,
    ...appetiteOf(state, head),
    ...(turn && { turn, gaze: angleOf(turn) }),
    isFrightened: last && hasDodged(state, last, direction, head),
    fedAt: has('eat') ? state.tick : last?.fedAt,
  };
}
