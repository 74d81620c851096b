import {
  selectHead,
  selectLives,
  selectPlayer,
  selectTickMs,
  type Cell,
  type Direction,
  type GameState,
} from '@snake/core';
import { createRival } from '@snake/core/bots';
import type { SnakeRoomOptions } from '@snake/online';
import type { Shown } from '../../../../packages/online/src/client/follower';
import {
  createSession,
  type RoomView,
  type Session,
} from '../../../../packages/online/src/client/session';
import { hasEnded, playersOf } from '../../../../packages/online/src/game/play-tick';

const PATIENCE_MS = 60_000;

/** A turn, and where its player saw it happen. */
export interface SeenTurn {
  tick: number;
  player: number;
  direction: Direction;
  head: Cell;
}

/** The hook's own client with no React, and a bot that plays on what it shows. */
export interface Player {
  session: Session;
  turns: SeenTurn[];
  /** Deaths and results that were shown, and those of them that were then taken back. */
  news: { shown: number; takenBack: number };
  until<Found>(find: (view: RoomView) => Found): Promise<NonNullable<Found>>;
}

function newsIn({ state, end }: Shown): string[] {
  const dead = playersOf(state).filter((player) => !selectLives(state, player));
  return [
    ...dead.map((player) => `${player} died at ${JSON.stringify(selectHead(state, player))}`),
    ...(hasEnded(state) ? [`ended on tick ${state.tick}`] : []),
    ...(end ? [`won by ${end.winner}`] : []),
  ];
}

export function startPlayer(options: SnakeRoomOptions): Player {
  const session = createSession();
  const { getState, subscribe } = session.store;
  const bot = createRival('easy');
  const turns: SeenTurn[] = [];
  const news = { shown: 0, takenBack: 0 };

  function steer(): void {
    const { state, player } = getState().shown!;
    if (player === null || state.status !== 'playing' || !selectLives(state, player)) return;
    const direction = bot(state, player);
    if (direction === selectPlayer(state, player).direction) return;
    session.turn(direction);
    const isShown = getState().shown!.state !== state;
    if (isShown) {
      turns.push({ tick: state.tick, player, direction, head: selectHead(state, player) });
    }
  }

  /** A person's key may fall at any moment of a tick, and the last moments are the hardest. */
  function steerSoon(state: GameState): void {
    setTimeout(steer, Math.random() * selectTickMs(state));
  }

  subscribe(({ shown }, { shown: before }) => {
    if (!shown || !before) return;
    if (shown.state.tick > before.state.tick) steerSoon(shown.state);
    const [now, then] = [newsIn(shown), newsIn(before)];
    news.shown += now.filter((item) => !then.includes(item)).length;
    news.takenBack += then.filter((item) => !now.includes(item)).length;
  });

  function until<Found>(find: (view: RoomView) => Found): Promise<NonNullable<Found>> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void =>
        reject(new Error(getState().error?.message ?? 'A player is stuck'));
      const timer = setTimeout(giveUp, PATIENCE_MS);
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
  return { session, turns, news, until };
}
