import { Snake } from 'react-snake-lib';
import { bench, render, TICK_MS } from './page';

// It reports no ticks, but each one changes the cells' styles.
new MutationObserver(() => bench.ticks++).observe(document.body, {
  subtree: true,
  attributes: true,
});

render(
  <Snake
    size={SETTINGS.side}
    snakeSpeed={TICK_MS}
    noWall
    onGameOver={() => (bench.isAlive = false)}
  />,
);
