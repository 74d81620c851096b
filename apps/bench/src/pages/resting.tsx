import type { Action } from '@snake/core';
import { SnakeBoard, useSnakeGame } from '@snake/react';
import { useEffect, type ReactElement } from 'react';
import { render } from './page';

declare global {
  interface Window {
    send(action: Action): void;
    /** Timers and frames that have been asked for. */
    wakeUps: number;
  }
}

window.wakeUps = 0;
for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame'] as const) {
  window[name] = new Proxy(window[name], {
    apply(original, _, parameters) {
      window.wakeUps++;
      return Reflect.apply(original, window, parameters);
    },
  }) as never;
}

function Resting(): ReactElement {
  const game = useSnakeGame();
  useEffect(() => void (window.send = game.dispatch), [game.dispatch]);
  return <SnakeBoard game={game} />;
}

render(<Resting />);
