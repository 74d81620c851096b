import { createGame, type Action, type Engine } from '@snake/core';
import { useControlledSnakeGame, type SnakeGame } from '@snake/react';
import { useMemo, useState } from 'react';
import type { DisplayedGame } from './predictor';
import type { RoomSession } from './room-session';

interface RoomGameOptions {
  shown: DisplayedGame | null;
  engine: Engine | undefined;
  names: readonly string[];
  offersRematch: boolean;
}

/** A room's game for an ordinary board, whose "Play again" says that you are ready. */
export function useRoomGame(session: RoomSession, options: RoomGameOptions): SnakeGame | null {
  const { shown, engine, names, offersRematch } = options;
  const player = shown?.player ?? null;
  // A hook can't be left uncalled, so it has this until the room has a game.
  const [placeholder] = useState(() => createGame({ seed: 0 }));

  function onAction(action: Action): void {
    if (action.type === 'turn' && (action.player ?? player) === player) {
      session.turn(action.direction);
    }
    if (action.type === 'restart') session.setReady(true);
  }

  const game = useControlledSnakeGame({
    state: shown?.state ?? placeholder,
    engine,
    onAction,
    clock: false,
    players: player === null ? [] : [player],
    can: { start: false, pause: false, restart: offersRematch },
    names,
    count: shown?.count,
  });
  const withReplay = useMemo(() => ({ ...game, getReplay: session.replay }), [game, session]);
  return shown && (withReplay as SnakeGame);
}
