import type { Cell } from '../board/cell';
import type { Direction } from '../board/direction';
import type { Crash } from '../entities/causes';
import type { Bite, Twist } from '../twist-api/twist';
import type { TwistGame } from '../twist-api/twist-game';
import { addWork } from '../work/count-work';
import type { GameState, PlacedFood, Snake, TwistState } from './game-state';

/** What one snake is about to do. */
export interface PlannedMove {
  snake: Snake;
  direction: Direction;
  from: Cell;
  to: Cell | undefined;
  food: PlacedFood | undefined;
  isRedirected: boolean;
  waits: boolean;
  crash: Crash | null;
}

/** The part of the board that the heads can get to. */
export interface ReachableArea {
  /** Whether some head can get to a cell, once the snakes are out of the way. */
  includes(cell: Cell): boolean;
  /** Whether a snake can pass through a cell without ending up in a dead end. */
  isOnThroughRoute(cell: Cell): boolean;
  hasFreeCell: boolean;
}

/**
 * The next state while it is being built. It shares the grid's rows, the foods, the pieces and the
 * walls with the previous state, so code must copy one of those before changing it.
 */
export interface Draft {
  state: GameState;
  /** `null` while a game is set up. */
  before: GameState | null;
  /** The game's twists, each with the `game` object that its hooks receive. */
  twists: { twist: Twist; game: TwistGame }[];
  /** Set if there are twists, since only they can cut off part of the board during a game. */
  findAreaForFood?(state: GameState): ReachableArea | undefined;
  /** `spawning` also covers the set-up, and `planning` lasts until the first snake moves. */
  phase: 'spawning' | 'planning' | 'moving' | 'moved';
  plans: PlannedMove[];
  bites: Bite[];
  /** Set by a twist that ends the game. */
  ending: { winner: number | null } | null;
}

export function createDraft(state: GameState, before: GameState | null): Draft {
  return { state, before, twists: [], phase: 'spawning', plans: [], bites: [], ending: null };
}

// These copies list every field, because in V8 a spread would cost more than the rest of a tick.

function copyTwist({
  name,
  version,
  label,
  traits,
  data,
  draws,
  pace,
  lights,
}: TwistState): TwistState {
  return { name, version, label, traits, data, draws, pace, lights };
}

function copySnake(snake: Snake): Snake {
  return {
    player: snake.player,
    head: snake.head,
    tail: snake.tail,
    headRank: snake.headRank,
    rankStep: snake.rankStep,
    length: snake.length,
    growth: snake.growth,
    direction: snake.direction,
    back: snake.back,
    turns: snake.turns,
    layer: snake.layer,
    score: snake.score,
    eaten: snake.eaten,
    lives: snake.lives,
    death: snake.death,
  };
}

/** Starts the draft of the next tick's state. */
export function draftNextTick(before: GameState): Draft {
  addWork(29 + Math.floor(before.grid.length / 16) + before.snakes.length * 4);
  const state: GameState = {
    status: 'playing',
    tick: before.tick + 1,
    options: before.options,
    version: before.version,
    twists: before.twists.map(copyTwist),
    kinds: before.kinds,
    grid: before.grid.slice(),
    freeCells: before.freeCells,
    deadEnds: before.deadEnds,
    walls: before.walls,
    pieces: before.pieces,
    hasSolidPieces: before.hasSolidPieces,
    snakes: before.snakes.map(copySnake),
    foods: before.foods,
    lastFoodId: before.lastFoodId,
    nextNumber: before.nextNumber,
    pendingFoods: before.pendingFoods,
    cellsToRetry: before.cellsToRetry,
    served: before.served,
    listedCellsUsed: before.listedCellsUsed,
    meals: before.meals,
    lastMealTick: before.lastMealTick,
    timeMs: before.timeMs,
    events: [],
    twistEvents: [],
    winner: null,
  };
  return createDraft(state, before);
}

/** One of the state's shared lists, as a copy that may be changed. */
export function writableList<Key extends 'foods' | 'pieces' | 'walls'>(
  { state, before }: Draft,
  key: Key,
): GameState[Key] {
  if (state[key] !== before?.[key]) return state[key];
  addWork(state[key].length / 2);
  return (state[key] = state[key].slice() as GameState[Key]);
}
