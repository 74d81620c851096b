import type { Action } from '@snake/core';
import { SnakeBoard, useSnakeGame } from '@snake/react';
import { useEffect, type ReactElement } from 'react';
import { render } from './page';

declare global {
  interface Window {
    send(action: Action): void;
    /** Timers and frames that have been asked for or have come. */
    wakeUps: number;
  }
}

window.wakeUps = 0;
for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame'] as const) {
  window[name] = new Proxy(window[name], {
    apply(original, _, [callback, ...rest]) {
      window.wakeUps++;
      // A timer that repeats was asked for only once.
      const counted = (...parameters: unknown[]): void => {
        window.wakeUps++;
        callback(...parameters);
      };
      return Reflect.apply(original, window, [counted, ...rest]);
    },
  }) as never;
}

function Resting(): ReactElement {
  const game = useSnakeGame();
  useEffect(() => void (window.send = game.dispatch), [game.dispatch]);
  return <SnakeBoard game={game} />;
}

render(<Resting />);
