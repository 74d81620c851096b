import {
  selectHasEnded,
  selectHead,
  selectLives,
  selectPlayer,
  selectPlayers,
  selectTickMs,
  type Cell,
  type Direction,
  type GameState,
} from '@snake/core';
import { createRival } from '@snake/core/bots';
import type { SnakeRoomOptions } from '@snake/online';
import type { DisplayedGame } from '../../../../packages/online/src/client/predictor';
import {
  createRoomSession,
  type RoomState,
  type RoomSession,
} from '../../../../packages/online/src/client/room-session';

const TIMEOUT_MS = 60_000;

/** A turn, and where its player saw it happen. */
export interface SeenTurn {
  tick: number;
  player: number;
  direction: Direction;
  head: Cell;
}

/** The hook's own client with no React, and a bot that plays on what it shows. */
export interface Player {
  session: RoomSession;
  turns: SeenTurn[];
  /** Deaths and results that were shown, and those of them that were then taken back. */
  outcomes: { shown: number; takenBack: number };
  until<Found>(find: (view: RoomState) => Found): Promise<NonNullable<Found>>;
}

function listOutcomes({ state, end }: DisplayedGame): string[] {
  const dead = selectPlayers(state).filter((player) => !selectLives(state, player));
  return [
    ...dead.map((player) => `${player} died at ${JSON.stringify(selectHead(state, player))}`),
    ...(selectHasEnded(state) ? [`ended on tick ${state.tick}`] : []),
    ...(end ? [`won by ${end.winner}`] : []),
  ];
}

export function startPlayer(options: SnakeRoomOptions): Player {
  const session = createRoomSession();
  const { getState, subscribe } = session.store;
  const bot = createRival('easy');
  const turns: SeenTurn[] = [];
  const outcomes = { shown: 0, takenBack: 0 };

  function steer(): void {
    const { state, player } = getState().game!;
    if (player === null || state.status !== 'playing' || !selectLives(state, player)) return;
    const direction = bot(state, player);
    if (direction === selectPlayer(state, player).direction) return;
    session.turn(direction);
    const isShown = getState().game!.state !== state;
    if (isShown) {
      turns.push({ tick: state.tick, player, direction, head: selectHead(state, player) });
    }
  }

  /** A person's key may fall at any moment of a tick, and the last moments are the hardest. */
  function steerSoon(state: GameState): void {
    setTimeout(steer, Math.random() * selectTickMs(state));
  }

  subscribe(({ game }, { game: before }) => {
    if (!game || !before) return;
    if (game.state.tick > before.state.tick) steerSoon(game.state);
    const [now, then] = [listOutcomes(game), listOutcomes(before)];
    outcomes.shown += now.filter((item) => !then.includes(item)).length;
    outcomes.takenBack += then.filter((item) => !now.includes(item)).length;
  });

  function until<Found>(find: (view: RoomState) => Found): Promise<NonNullable<Found>> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void =>
        reject(new Error(getState().error?.message ?? 'A player is stuck'));
      const timer = setTimeout(giveUp, TIMEOUT_MS);
      const stop = subscribe(look);
      function look(): void {
        const found = find(getState());
        if (!found) return;
        stop();
        clearTimeout(timer);
        resolve(found);
      }
      look();
    });
  }

  session.configure(options);
  return { session, turns, outcomes, until };
}
