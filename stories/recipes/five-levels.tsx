import type { Cell, GameOptions } from '@snake/core';
import {
  SnakeBoard,
  SnakeField,
  SnakeScoreBar,
  SnakeScreen,
  useSnakeGame,
  type GameResult,
} from '@snake/react';
import { useState, type ReactElement } from 'react';

function row(y: number, from: number, to: number): Cell[] {
  return Array.from({ length: to - from + 1 }, (_, step) => ({ x: from + step, y }));
}

function column(x: number, from: number, to: number): Cell[] {
  return row(x, from, to).map((cell) => ({ x, y: cell.x }));
}

/** Each level's walls, on the default 17×15 board. */
const LEVELS = [
  [],
  row(7, 4, 12),
  [...column(5, 4, 10), ...column(11, 4, 10)],
  [...row(5, 0, 10), ...row(10, 6, 16)],
  [...row(4, 3, 13), ...row(11, 3, 13), ...column(3, 5, 6), ...column(13, 9, 10), ...row(8, 7, 9)],
];

const COIL_WIDTH = 8;

/** A snake folded into the top left corner, where no level has a wall, with its head facing out. */
function coil(length: number): Cell[] {
  const outward = (y: number): Cell[] => row(y, 0, COIL_WIDTH - 1);
  return [...outward(2).reverse(), ...outward(1), ...outward(0).reverse()].slice(0, length);
}

/** What a level begins with. */
const FIRST = { level: 0, score: 0, length: 3 };

function rulesFor({ level, score, length }: typeof FIRST): GameOptions {
  return {
    walls: LEVELS[level],
    goal: 5,
    speed: { tickMs: 150 - 10 * level },
    snakes: [{ cells: coil(length), score }],
  };
}

export default function FiveLevels(): ReactElement {
  const [next, setNext] = useState(FIRST);
  const [level, setLevel] = useState(0);
  const isLast = level === LEVELS.length - 1;

  // New rules wait for the restart, so the finished level stays on the board. A lost one is retried.
  function carry({ status, score, length }: GameResult): void {
    if (status === 'won') setNext(isLast ? FIRST : { level: level + 1, score, length });
  }

  // A restart leaves a ready board. Starting it here makes one key enough to go on.
  function begin(): void {
    setLevel(next.level);
    game.start();
  }

  const game = useSnakeGame({
    ...rulesFor(next),
    onGameOver: carry,
    onStatusChange: (status) => status === 'ready' && begin(),
  });
  const goOn = isLast ? 'Start over' : 'Next level';
  const labels = {
    won: isLast ? 'All five cleared!' : `Level ${level + 1} cleared!`,
    restart: game.status === 'won' ? goOn : 'Try again',
  };

  return (
    <SnakeBoard game={game} labels={labels}>
      <SnakeScoreBar>
        <span>{`Level ${level + 1} of ${LEVELS.length}`}</span>
      </SnakeScoreBar>
      <SnakeField>
        <SnakeScreen />
      </SnakeField>
    </SnakeBoard>
  );
}
