import { createGame, reduce, type Action, type GameOptions, type GameState } from '@snake/core';
import type { Bot } from '@snake/core/bots';
import { createReplay, type Replay } from '@snake/core/replay';

/** The replay of a game that these bots play, to its end or until it is far enough along. */
export function record(
  options: GameOptions,
  bots: Bot[],
  isFarEnough: (state: GameState) => boolean = () => false,
): Replay {
  const actions: Action[] = [];
  let state = createGame(options);

  function send(action: Action): void {
    actions.push(action);
    state = reduce(state, action);
  }

  send({ type: 'start' });
  while (state.status === 'playing' && !isFarEnough(state)) {
    const turns = bots.map((bot, player) => ({ direction: bot(state, player), player }));
    for (const turn of turns) send({ type: 'turn', ...turn });
    send({ type: 'tick' });
  }
  return createReplay(options, actions);
}
