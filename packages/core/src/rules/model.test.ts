/* The rules again, as plainly as they can be written: a snake is an array, and all is searched. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectPlayers, selectFood, selectSnake, selectWalls, selectWinner } from '../index';
import type { Cause, Cell, Direction, Food, GameState, SnakeInfo } from '../index';
import { everyCell, isOnBoard, keyOf, stepFrom } from '../testing/cells';
import { firstVersion } from '../testing/play';
import { anySeed, plainOptions, playRandomly } from '../testing/random-games';

const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;
const has = (cells: Cell[], cell: Cell) => cells.some((other) => keyOf(other) === keyOf(cell));

interface ModelSnake extends SnakeInfo {
  lastMove: Direction;
  queue: Direction[];
  owed: number;
}

const intoNeck = (snake: ModelSnake, way: Direction) =>
  snake.cells.length > 1 && way === OPPOSITE[snake.lastMove];

function turn(snake: ModelSnake, way: Direction) {
  const queue = [...snake.queue];
  if (queue.at(-1) === OPPOSITE[way]) queue.pop();
  if (way === (queue.at(-1) ?? snake.direction)) snake.queue = queue;
  else if (queue.length ? queue.length < 3 : !intoNeck(snake, way)) snake.queue = [...queue, way];
}

/** Moves the snakes, and returns the food that they leave. */
function tick(game: GameState, snakes: ModelSnake[], foods: Food[]): Food[] {
  const { options } = game;
  const living = snakes.filter(({ alive }) => alive);
  const plans = living.map((snake) => {
    const way = snake.queue.shift();
    if (way && !intoNeck(snake, way)) snake.direction = way;
    const to = stepFrom(options, snake.cells[0]!, snake.direction);
    const hitsWall = !isOnBoard(options, to) || has(selectWalls(game), to);
    const waits = hitsWall && options.atWall === 'stop';
    const food = foods.find((food) => keyOf(food) === keyOf(to));
    const owed = snake.owed + (food ? options.food.growth : 0);
    const staying = waits || owed ? snake.cells : snake.cells.slice(0, -1);
    return { snake, from: snake.cells[0]!, to, hitsWall, waits, food, owed, staying };
  });

  const movers = plans.filter(({ waits }) => !waits);
  const causes = movers.map((plan): Cause | null => {
    const rivals = movers.filter((other) => other !== plan);
    if (plan.hitsWall) return 'wall';
    if (has(plan.staying, plan.to)) return 'self';
    if (plans.some(({ staying }) => has(staying, plan.to))) return 'snake';
    for (const { snake, from, to } of rivals) {
      if (has([to], plan.to) && snake.cells.length >= plan.snake.cells.length) return 'snake';
      if (has([to], plan.from) && has([from], plan.to)) return 'snake';
    }
    const lowest = Math.min(...foods.map(({ number }) => number!));
    return plan.food && options.food.ordered && plan.food.number !== lowest ? 'order' : null;
  });

  movers.forEach(({ snake, to, food, owed, staying }, i) => {
    if (causes[i]) {
      Object.assign(snake, { alive: false, cause: causes[i] });
      if (snakes.length > 1) snake.cells = [];
      return;
    }
    snake.cells = [to, ...staying];
    snake.owed = Math.max(0, owed - 1);
    snake.lastMove = snake.direction;
    if (!food) return;
    snake.eaten++;
    snake.score += options.food.points;
    foods = foods.filter((other) => other !== food);
  });
  return foods;
}

function outcome(game: GameState, snakes: ModelSnake[], openCells: number) {
  const living = snakes.filter(({ alive }) => alive);
  const atGoal = living.filter(({ eaten }) => eaten === game.options.goal);
  if (snakes.length === 1) {
    if (!living.length) return ['over', null];
    return atGoal.length || living[0]!.cells.length === openCells ? ['won', 0] : ['playing', null];
  }
  if (living.length > 1 && !atGoal.length) return ['playing', null];
  const winners = atGoal.length ? atGoal : living;
  return ['over', winners.length === 1 ? snakes.indexOf(winners[0]!) : null];
}

test('the rules agree with a model made of arrays', () => {
  const endings = new Set<string>();
  const agree = fc.property(plainOptions, anySeed, (given, seed) => {
    // The model leaves out fair play, which holds back food and has tests of its own.
    const start = firstVersion(given);
    const { cols, rows, snakes: starts, food } = start.options;
    const open = everyCell(cols, rows).filter((cell) => !has(selectWalls(start), cell));
    const snakes = selectPlayers(start).map((player): ModelSnake => {
      const snake = selectSnake(start, player);
      const length = typeof starts === 'number' ? 3 : starts[player]!.length!;
      return { ...snake, lastMove: snake.direction, queue: [], owed: length - snake.cells.length };
    });

    playRandomly(start, seed, 80, (after, before, actions) => {
      for (const action of actions) {
        if (action.type === 'turn') turn(snakes[action.player!]!, action.direction);
      }
      // Where new food goes is chance, so the model says only what stays and how much there is.
      const left = tick(start, snakes, selectFood(before));
      const eaten = snakes.reduce((sum, snake) => sum + snake.eaten, 0);
      const due =
        food.count + (food.everyTicks ? Math.floor(after.tick / food.everyTicks) - eaten : 0);
      const room = open.length - snakes.flatMap(({ cells }) => cells).length;

      expect({
        snakes: selectPlayers(after).map((player) => selectSnake(after, player)),
        left: selectFood(after).slice(0, left.length),
        foods: selectFood(after).length,
        outcome: [after.status, selectWinner(after)],
      }).toEqual({
        snakes: snakes.map(({ lastMove, queue, owed, ...snake }) => snake),
        left,
        foods: Math.min(due, room),
        outcome: outcome(start, snakes, open.length),
      });
      for (const { cause } of snakes) endings.add(cause ?? after.status);
    });
  });
  fc.assert(agree, { seed: 1, numRuns: 400 });
  expect([...endings].sort().join(' ')).toBe('order over playing self snake wall won');
});
