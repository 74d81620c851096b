import { createGame, reduce, selectTickMs, type Action } from '@snake/core';
import { createRival } from '@snake/core/bots';

const CLIENT = 0;
const RIVAL = 1;

/**
 * Does what a game server would, at the far end of a message channel: it holds the state, keeps the
 * clock and plays the rival. Returns the function that stops it.
 */
export function serve(port: MessagePort): () => void {
  const rival = createRival('easy');
  let state = createGame({ seed: 1, snakes: 2 });

  function apply(...actions: Action[]): void {
    state = actions.reduce(reduce, state);
    port.postMessage(JSON.stringify(state));
  }

  // A client steers only its own snake, and has no say over the clock.
  port.onmessage = ({ data }: MessageEvent<string>) => {
    const action: Action = JSON.parse(data);
    if (action.type === 'turn') apply({ ...action, player: CLIENT });
    if (action.type === 'start' || action.type === 'restart') apply({ type: action.type });
  };

  const clock = setInterval(() => {
    if (state.status !== 'playing') return;
    apply({ type: 'turn', direction: rival(state, RIVAL), player: RIVAL }, { type: 'tick' });
  }, selectTickMs(state));

  port.postMessage(JSON.stringify(state));
  return () => {
    clearInterval(clock);
    port.close();
  };
}
