import { SnakeGame, type Context } from 'react-game-snake';
import { bench, BOARD_PIXELS, render, TICK_MS } from './page';

const { side } = SETTINGS;

/** It has no wrapping edges, so before each tick its snake is put one cell further along a row. */
function keepAlive(context: Context): void {
  const x = 2 + (bench.ticks++ % (side - 4));
  context.updateSnake({ parts: [x, x - 1, x - 2].map((x) => ({ x, y: 5 })) });
}

render(
  <SnakeGame
    countOfHorizontalFields={side}
    countOfVerticalFields={side}
    fieldSize={BOARD_PIXELS / side}
    loopTime={TICK_MS}
    colors={{ field: '#b5dd6e', food: 'red', snake: 'blue' }}
    onLoopStart={keepAlive}
    onLoose={() => (bench.isAlive = false)}
  />,
);
