import { bodyOf } from '../../board/body';
import { DIRECTIONS } from '../../board/direction';
import { neighbour, NOWHERE, toSpot, type Shape, type Spot } from '../../board/geometry';
import { isMeal, isOutOfOrder } from '../../rules/food';
import type { GameState, Snake } from '../../state/game-state';

/** When a wall opens. */
export const NEVER = 2 ** 30;

/** The board as one snake sees it, in flat arrays that a search can run over. */
export interface View {
  game: GameState;
  snake: Snake;
  /** Head first. */
  body: Spot[];
  /** Four entries for each spot: its neighbours, or the spot itself at an edge. */
  sides: Int32Array;
  /** The first move, counted from 1, on which each spot can be entered. A free one has 0. */
  opensAt: Int32Array;
  /** The food that the snake may eat now. */
  edible: Spot[];
}

const knownSides = new WeakMap<Shape, Int32Array>();

function sidesOf(shape: Shape): Int32Array {
  const sides =
    knownSides.get(shape) ??
    new Int32Array(shape.cols * shape.rows * 4).map((_, i) => {
      const side = neighbour(shape, i >> 2, DIRECTIONS[i & 3]!);
      return side === NOWHERE ? i >> 2 : side;
    });
  knownSides.set(shape, sides);
  return sides;
}

/** A body blocks each of its cells only until the tail has left it. */
export function layBody(opensAt: Int32Array, body: Spot[], growth: number): void {
  body.forEach((spot, i) => (opensAt[spot] = body.length - i + growth));
}

export function survey(game: GameState, snake: Snake): View {
  const { options } = game;
  const sides = sidesOf(options);
  const opensAt = new Int32Array(options.cols * options.rows);
  for (const wall of game.walls) opensAt[toSpot(options, wall)] = NEVER;

  const edible: Spot[] = [];
  for (const food of game.food) {
    if (food.kind === 'poison' || isOutOfOrder(game, food)) opensAt[food.spot] = NEVER;
    else edible.push(food.spot);
  }

  for (const other of game.snakes) {
    if (other === snake || other.cause) continue;
    const around = sides.subarray(other.head * 4, other.head * 4 + 4);
    const mayEat = game.food.some((food) => isMeal(food) && around.includes(food.spot));
    layBody(opensAt, bodyOf(game, other), other.growth + (mayEat ? options.food.growth : 0));
  }

  const body = bodyOf(game, snake);
  layBody(opensAt, body, snake.growth);
  // No snake can turn straight back, even if its tail is leaving that cell or a portal emptied it.
  const behind = neighbour(options, snake.head, snake.back);
  if (snake.length > 1 && behind !== NOWHERE) opensAt[behind] = Math.max(opensAt[behind]!, 2);

  return { game, snake, body, sides, opensAt, edible };
}

/** The cells that a head can enter on this tick. */
export function openSteps({ sides, opensAt }: View, head: Spot): Spot[] {
  const around = [...sides.subarray(head * 4, head * 4 + 4)];
  return around.filter((spot) => spot !== head && opensAt[spot]! <= 1);
}
