import { selectHead } from '@snake/core';
import { SnakeBoard, useSnakeGame } from '@snake/react';
import { useEffect, type ReactElement } from 'react';
import { cellsOnLoop, wayOn } from '../loop';
import { noteProgress, render, TICK_MS } from './page';

const { side, length, motion } = SETTINGS;
const snakes = [{ cells: cellsOnLoop(length, side) }];

function Ours(): ReactElement {
  const game = useSnakeGame({
    cols: side,
    rows: side,
    snakes,
    // Like the other contenders, a short snake runs along one row, and doesn't reach its food.
    wrap: true,
    bots: [length > side ? (state) => wayOn(selectHead(state), side) : null],
    food: { at: [{ x: 1, y: side - 1 }] },
    speed: { tickMs: TICK_MS },
    autoStart: true,
  });
  const { subscribe } = game;
  useEffect(() => subscribe(noteProgress), [subscribe]);
  return <SnakeBoard game={game} motion={motion} />;
}

render(<Ours />);
