import { selectEvents, type Direction, type Food, type GameState } from '@snake/core';
import { playersOf, selectPlayer } from '../players/players';

/** Something to sound or to speak. A meal on a tick that was never shown has no `food`. */
export type News =
  | { type: 'eat'; player: number; food?: Food }
  | { type: 'die' | 'win'; player: number }
  | { type: 'refuse'; player: number; direction: Direction };

export const NO_NEWS: readonly News[] = [];

/** A correction can move a meal or a death by this many ticks, and it is still the same one. */
const CORRECTION_TICKS = 8;
const MAX_REMEMBERED = 1024;

/** The events of a state's own tick, after those that can be seen to have come since `last`. */
function gather(last: GameState, state: GameState): News[] {
  const events: News[] = selectEvents(state);
  if (state.tick <= last.tick + 1) return events;

  const missed = playersOf(state).flatMap((player): News[] => {
    const [before, now] = [selectPlayer(last, player), selectPlayer(state, player)];
    const meals: News[] = now.eaten > before.eaten ? [{ type: 'eat', player }] : [];
    return before.alive && !now.alive ? [...meals, { type: 'die', player }] : meals;
  });
  const isUntold = ({ type, player }: News): boolean =>
    !events.some((event) => event.type === type && event.player === player);
  return [...missed.filter(isUntold), ...events];
}

/** A name that is the same whenever one thing happens again, in a state that was taken back. */
function identify(news: News, state: GameState): string {
  const { type, player } = news;
  if (news.type !== 'eat') return `${type} ${player}`;
  const { food } = news;
  const isMeal = !food || food.kind === 'apple' || food.kind === 'portal';
  return `${type} ${player} ${isMeal ? selectPlayer(state, player).eaten : [food.x, food.y]}`;
}

export interface NewsDesk {
  /** Begins a game. What its first state holds is history, not news. */
  open(state: GameState): void;
  /** What has happened between two states of one game, less what has been told before. */
  report(last: GameState, state: GameState): readonly News[];
}

export function createNewsDesk(): NewsDesk {
  const toldAt = new Map<string, number>();

  /** Remembers these, and returns the ones that are new. */
  function record(all: News[], state: GameState): readonly News[] {
    const fresh = all.filter((news) => {
      const name = identify(news, state);
      const isTold = Math.abs(state.tick - (toldAt.get(name) ?? -Infinity)) <= CORRECTION_TICKS;
      toldAt.set(name, state.tick);
      if (toldAt.size > MAX_REMEMBERED) toldAt.delete(toldAt.keys().next().value!);
      return !isTold;
    });
    return fresh.length ? fresh : NO_NEWS;
  }

  return {
    open(state) {
      toldAt.clear();
      record(gather(state, state), state);
    },
    report(last, state) {
      const fresh = record(gather(last, state), state);
      return state.tick < last.tick ? NO_NEWS : fresh;
    },
  };
}
