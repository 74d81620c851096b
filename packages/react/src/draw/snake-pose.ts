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
import { stepsBetween } from '../players/steps-between';
import { angleOf } from './geometry';
import { clamp } from './math';

/** A snake that is removed from the board fades out over this many ticks. */
const FADE_TICKS = 6;
/** The mouth starts to open when food is fewer than this many steps away. */
const MOUTH_OPEN_STEPS = 3;

/** A snake's position and facial expression on one tick. */
export interface SnakePose extends ExtraSnake {
  /** The turn that is queued for the next tick. */
  turn?: Direction;
  /** The angle in which the eyes look. By default, straight ahead. */
  gaze?: number;
  /** How far its mouth is open, from 0 to 1. */
  mouthOpen: number;
  /** Whether it has just dodged a crash. */
  isFrightened?: boolean;
  outcome?: 'dead' | 'won';
  score?: number;
  /** The tick on which it last ate. */
  ateAt?: number;
  /** The tick on which it left the board. */
  removedAt?: number;
  opacity?: number;
  isStriped?: boolean;
}

/** A snake looks at the nearest food worth eating, and opens its mouth when that is close. */
export function reactToFood(state: GameState, head: Cell): Pick<SnakePose, 'gaze' | 'mouthOpen'> {
  const foods = selectFood(state);
  const firstNumber = foods.find(({ number }) => number)?.number;
  let meal: Cell | undefined;
  for (const food of foods) {
    const isNext = (food.number ?? firstNumber) === firstNumber;
    if (!isNext || !selectKind(state, food.kind).wanted || selectIsHidden(state, food)) continue;
    if (!meal || stepsBetween(food, head) < stepsBetween(meal, head)) meal = food;
  }
  if (!meal) return { mouthOpen: 0 };
  return {
    gaze: Math.atan2(meal.y - head.y, meal.x - head.x),
    mouthOpen: clamp((MOUTH_OPEN_STEPS - stepsBetween(meal, head)) / 2),
  };
}

/** Whether a snake has turned aside with something deadly straight ahead. */
function hasDodged(
  state: GameState,
  previous: SnakePose,
  direction: Direction,
  head: Cell,
): boolean {
  const [neck] = previous.cells;
  if (!neck || previous.direction === direction || sameCell(neck, head)) return false;
  return selectThings(state, neighbour(state.options, neck, previous.direction)).some((thing) => {
    if (thing.type === 'food') return thing.harmful;
    return thing.type !== 'piece' || selectKind(state, thing.piece).solid;
  });
}

/** @param previous The snake's pose on the previous tick, if that tick was drawn. */
export function poseOf(
  state: GameState,
  player: number,
  previous: SnakePose | undefined,
): SnakePose {
  const { cells, layers, direction, alive, score } = selectSnake(state, player);
  const has = (type: 'eat' | 'die'): boolean =>
    selectEvents(state).some((event) => event.type === type && event.player === player);
  const pose: SnakePose = { player, cells, layers, direction, score, mouthOpen: 0 };
  const [head] = cells;

  if (!head) {
    const removedAt = has('die') ? state.tick : previous?.removedAt;
    const opacity = removedAt === undefined ? 0 : 0.6 * (1 - (state.tick - removedAt) / FADE_TICKS);
    const remains = opacity > 0 ? (previous?.cells ?? [selectHead(state, player)]) : [];
    return { ...pose, cells: remains, outcome: 'dead', removedAt, opacity };
  }
  if (!alive) return { ...pose, outcome: 'dead' };
  if (selectWinner(state) === player) return { ...pose, outcome: 'won' };

  const [turn] = selectTurns(state, player);
  return {
    ...pose,
    ...reactToFood(state, head),
    ...(turn && { turn, gaze: angleOf(turn) }),
    isFrightened: previous && hasDodged(state, previous, direction, head),
    ateAt: has('eat') ? state.tick : previous?.ateAt,
  };
}
