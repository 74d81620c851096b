import { selectScore, type GameOptions, type TwistNameOf } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { Replay } from '@snake/core/replay';
import type { SnakeGame } from '@snake/react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Participant } from '../protocol/messages';
import type { RoomError } from '../protocol/room-error';
import type { DisplayedGame } from './predictor';
import { checkOptions, type SnakeRoomOptions } from './options';
import { listSeats, namePlayers, type SeatLists } from './seats';
import { createRoomSession, type ConnectionStatus } from './room-session';
import { useRoomGame } from './use-room-game';

/** How a room's game ended. */
export interface RoomResult<T = unknown> {
  /** The winning player, or `null` after a draw. */
  winner: number | null;
  /** By player. */
  players: { name: string; score: number }[];
  replay: Replay<TwistNameOf<T>>;
}

/** What `useSnakeRoom` returns. Its functions keep their identity. */
export interface SnakeRoom<T = unknown> extends SeatLists {
  connection: ConnectionStatus;
  /** What a friend joins by, once the room is open. */
  code: string | null;
  /** Why the connection is closed, or else the last thing that was refused. */
  error: RoomError | null;
  /** The room is in its lobby before a game and after one. */
  phase: 'lobby' | 'countdown' | 'playing';
  rules: GameOptions<TwistNameOf<T>> | null;
  rivals: RivalLevel | null;
  /** For a `<SnakeBoard>`: the game in play, or else the last one. */
  game: SnakeGame<T> | null;
  /** Of that game, once it has ended. */
  result: RoomResult<T> | null;
  /** A game begins when everyone in a seat has said so. */
  ready: () => void;
  unready: () => void;
  /** For the maker: the rules of the next game. */
  setRules: (rules: GameOptions<TwistNameOf<T>>) => void;
  /** For the maker: fills the free seats with rivals, or with `null` leaves them free. */
  setRivals: (rivals: RivalLevel | null) => void;
  /** Connects again, once the connection is closed. A maker whose room has ended gets a new one. */
  retry: () => void;
}

const NOBODY: readonly Participant[] = [];

function phaseOf(shown: DisplayedGame | null): SnakeRoom['phase'] {
  if (!shown || shown.end) return 'lobby';
  return shown.state.status === 'ready' ? 'countdown' : 'playing';
}

function resultOf(shown: DisplayedGame | null, names: readonly string[]): RoomResult | null {
  if (!shown?.end) return null;
  const players = names.map((name, player) => ({ name, score: selectScore(shown.state, player) }));
  return { winner: shown.end.winner, players, replay: shown.end.replay as Replay };
}

/**
 * Makes an online room, or joins one by its code, for as long as the component is mounted.
 *
 * @example
 * const room = useSnakeRoom({ url, name: 'Red', rules: { snakes: 2 } });
 * return room.game ? <SnakeBoard game={room.game} /> : <button onClick={room.ready}>Ready</button>;
 */
export function useSnakeRoom<T = unknown>(options: SnakeRoomOptions<T>): SnakeRoom<T>;
export function useSnakeRoom(options: SnakeRoomOptions): SnakeRoom {
  checkOptions(options);
  const { engine, rivalName = 'Rival' } = options;
  const [session] = useState(createRoomSession);
  useEffect(() => session.configure(options));
  useEffect(() => session.stop, [session]);

  const { connection, code, error, you, roster, rules, game: shown } = useStore(session.store);
  const entrants = shown?.participants ?? NOBODY;
  const names = useMemo(() => namePlayers(entrants, rivalName), [entrants, rivalName]);
  const seating = useMemo(
    () => listSeats(roster, you, entrants, rivalName),
    [roster, you, entrants, rivalName],
  );
  const ended = shown?.end ? shown : null;
  const result = useMemo(() => resultOf(ended, names), [ended, names]);
  const offersRematch = !!ended && connection === 'open' && !seating.you?.isReady;
  const game = useRoomGame(session, { shown, engine, names, offersRematch });

  const [controls] = useState(() => ({
    ready: () => session.setReady(true),
    unready: () => session.setReady(false),
    setRules: session.setRules,
    setRivals: session.setRivals,
    retry: session.retry,
  }));
  return {
    connection,
    code,
    error,
    phase: phaseOf(shown),
    ...seating,
    rules: rules as GameOptions | null,
    rivals: roster?.rivals ?? null,
    game,
    result,
    ...controls,
  };
}
