import { createGame, selectLives, type Action, type Engine, type GameState } from '@snake/core';
import { useControlledSnakeGame, type SnakeGame } from '@snake/react';
import { useMemo, useState } from 'react';
import { isolateName } from '../protocol/names';
import type { DisplayedGame } from './predictor';
import type { RoomSession } from './room-session';

interface RoomGameOptions {
  displayed: DisplayedGame | null;
  engine: Engine | undefined;
  names: readonly string[];
  offersRematch: boolean;
}

/**
 * A game that the server ended early is still playing by its rules. The board shows its final card
 * if our snake is out, and otherwise only if the state is marked as over.
 */
function getBoardState({ state, player, end }: DisplayedGame): GameState {
  if (!end || end.reason === 'finished') return state;
  const isOut = player !== null && !selectLives(state, player);
  return isOut ? state : { ...state, status: 'over' };
}

/** A room's game for `<SnakeBoard>`. The board's "Play again" says that you are ready. */
export function useRoomGame(session: RoomSession, options: RoomGameOptions): SnakeGame | null {
  const { displayed, engine, names, offersRematch } = options;
  const player = displayed?.player ?? null;
  // A hook can't be called conditionally, so it gets this state until the room has a game.
  const [placeholder] = useState(() => createGame({ seed: 0 }));

  const state = useMemo(
    () => (displayed ? getBoardState(displayed) : placeholder),
    [displayed, placeholder],
  );
  const isolatedNames = useMemo(() => names.map(isolateName), [names]);

  function onAction(action: Action): void {
    if (action.type === 'turn' && (action.player ?? player) === player) {
      session.turn(action.direction);
    }
    if (action.type === 'restart') session.setReady(true);
  }

  const game = useControlledSnakeGame({
    state,
    engine,
    onAction,
    clock: false,
    players: player === null ? [] : [player],
    can: { start: false, pause: false, restart: offersRematch },
    names: isolatedNames,
    count: displayed?.count,
  });
  const withReplay = useMemo(() => ({ ...game, getReplay: session.replay }), [game, session]);
  return displayed && (withReplay as SnakeGame);
}
