// The default board as people play it. This page is also built against the first release.
import { selectFood, selectSnake, type Direction, type GameState } from '@snake/core';
import { SnakeBoard, useSnakeGame } from '@snake/react';
import { useEffect, type ReactElement } from 'react';
import { step } from '../loop';
import { bench, noteProgress, render } from './page';

const DIRECTIONS: Direction[] = ['up', 'right', 'down', 'left'];
const players = [...Array(SETTINGS.snakes).keys()];

/** Makes for its own food. It is written here so that both releases play the same way. */
function forage(state: GameState, player = 0): Direction {
  const { cols, rows } = state.options;
  const snakes = players.map((other) => selectSnake(state, other));
  const taken = snakes.flatMap(({ cells }) => cells);
  const foods = selectFood(state);
  const food = foods[player % foods.length]!;
  const costs = DIRECTIONS.map((direction) => {
    const { x, y } = step(snakes[player]!.cells[0]!, direction);
    const isOnBoard = x >= 0 && y >= 0 && x < cols && y < rows;
    const isOpen = isOnBoard && !taken.some((cell) => cell.x === x && cell.y === y);
    return isOpen ? Math.abs(food.x - x) + Math.abs(food.y - y) : Infinity;
  });
  bench.meals = snakes.reduce((sum, { eaten }) => sum + eaten, 0);
  return DIRECTIONS[costs.indexOf(Math.min(...costs))]!;
}

function Phone(): ReactElement {
  const game = useSnakeGame({
    seed: 1,
    snakes: players.length,
    // Eight snakes would soon be fewer.
    twists: players.length > 1 ? ['peaceful'] : [],
    bots: players.map(() => forage),
    autoStart: true,
  });
  const { subscribe } = game;
  useEffect(() => subscribe(noteProgress), [subscribe]);
  return <SnakeBoard game={game} />;
}

render(<Phone />);
