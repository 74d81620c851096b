import { selectScore, type EngineOptions, type TwistNameOf } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { Replay } from '@snake/core/replay';
import type { SnakeGame } from '@snake/react';
import { useEffect, useInsertionEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { getGameOptions } from '../game/game-options';
import type { GameEnd, Participant } from '../protocol/messages';
import type { RoomError } from '../protocol/room-error';
import { checkOptions, type SnakeRoomOptions } from './options';
import type { DisplayedGame } from './predictor';
import { createRoomSession, type ConnectionStatus } from './room-session';
import { listSeats, namePlayers, type SeatLists } from './seats';
import { useRoomGame } from './use-room-game';

/** How a room's game ended. */
export interface RoomResult<T = unknown> {
  /** The winning player. It is `null` after a draw, and after a game that wasn't finished. */
  winner: number | null;
  /** `'finished'` if the game ended by its rules, and otherwise why the server ended it early. */
  reason: GameEnd['reason'];
  /** Indexed by player. */
  players: { name: string; score: number }[];
  replay: Replay<TwistNameOf<T>>;
}

/** What `useSnakeRoom` returns. Its functions keep their identity. */
export interface SnakeRoom<T = unknown> extends SeatLists {
  connection: ConnectionStatus;
  /** The code that friends join with, once the room is open. */
  code: string | null;
  /** Why the connection is closed, or else why the last request was refused. */
  error: RoomError | null;
  /** The room is in its lobby before a game and after one. */
  phase: 'lobby' | 'countdown' | 'playing';
  rules: EngineOptions<T> | null;
  /** The note that was given to `setRules` with these rules, or `''`. */
  rulesNote: string;
  /** The rules with the next game's seed and snakes. `createGame` builds its board from them. */
  nextOptions: EngineOptions<T> | null;
  rivals: RivalLevel | null;
  /** For a `<SnakeBoard>`: the game in play, or else the last one. */
  game: SnakeGame<T> | null;
  /** The result of that game, once it has ended. */
  result: RoomResult<T> | null;
  /** A game begins when everyone in a seat is ready. */
  ready: () => void;
  unready: () => void;
  /** For the maker: sets the next game's rules. `note` is any text to share, such as a level's name. */
  setRules: (rules: EngineOptions<T>, note?: string) => void;
  /** For the maker: fills the free seats with rivals, or with `null` leaves them free. */
  setRivals: (rivals: RivalLevel | null) => void;
  /** For the maker: begins a game with those who are ready. The others watch. */
  start: () => void;
  /** For the maker: ends the game with no winner. */
  stop: () => void;
  /** For the maker: removes the person with this `Seat`'s id from the room. */
  remove: (seatId: string) => void;
  /** Connects again, once the connection is closed. A maker whose room has ended gets a new one. */
  retry: () => void;
}

const NO_PARTICIPANTS: readonly Participant[] = [];

function getPhase(game: DisplayedGame | null): SnakeRoom['phase'] {
  if (!game || game.end) return 'lobby';
  return game.state.status === 'ready' ? 'countdown' : 'playing';
}

function getResult(game: DisplayedGame | null, names: readonly string[]): RoomResult | null {
  if (!game?.end) return null;
  const { winner, reason, replay } = game.end;
  const players = names.map((name, player) => ({ name, score: selectScore(game.state, player) }));
  return { winner, reason, players, replay: replay as Replay };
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
  // Hiding an <Activity> cleans up ordinary effects. Only unmounting cleans up an insertion effect.
  useEffect(() => session.suspend, [session]);
  useInsertionEffect(() => session.leave, [session]);

  const state = useStore(session.store);
  const { connection, code, error, you, roster, rules, rulesNote, game: displayed } = state;
  const participants = displayed?.participants ?? NO_PARTICIPANTS;
  const names = useMemo(() => namePlayers(participants, rivalName), [participants, rivalName]);
  const seatLists = useMemo(
    () => listSeats(roster, you, participants, rivalName),
    [roster, you, participants, rivalName],
  );
  const { seed = 0, snakes } = roster?.nextGame ?? {};
  const nextOptions = useMemo(
    () => (rules && snakes ? getGameOptions(rules, { seed, snakes }) : null),
    [rules, seed, snakes],
  );
  const ended = displayed?.end ? displayed : null;
  const result = useMemo(() => getResult(ended, names), [ended, names]);
  const offersRematch = !!ended && connection === 'open' && !seatLists.you?.isReady;
  const game = useRoomGame(session, { displayed, engine, names, offersRematch });

  const [controls] = useState(() => ({
    ready: () => session.setReady(true),
    unready: () => session.setReady(false),
    setRules: session.setRules,
    setRivals: session.setRivals,
    start: session.startGame,
    stop: session.stopGame,
    remove: session.removeMember,
    retry: session.retry,
  }));
  return {
    connection,
    code,
    error,
    phase: getPhase(displayed),
    ...seatLists,
    rules: rules as SnakeRoom['rules'],
    rulesNote,
    nextOptions: nextOptions as SnakeRoom['nextOptions'],
    rivals: roster?.rivals ?? null,
    game,
    result,
    ...controls,
  };
}
