import {
  selectEvents,
  selectKind,
  selectLives,
  selectPlayer,
  selectTwistEvents,
  type Cause,
  type Food,
  type GameState,
  type TwistEvent,
} from '@snake/core';
import { hasEnded, playersOf } from '../players/players';

/** Something to sound or to speak. What came on a tick that was never shown may lack its details. */
export type News =
  | { type: 'eat'; player: number; food?: Food<string> }
  | { type: 'die'; player: number; cause: Cause | null; by?: string }
  | { type: 'win'; player: number }
  | { type: 'twist'; player?: number; event: TwistEvent }
  | { type: 'refuse'; player: number };

export const NO_NEWS: readonly News[] = [];

/** A correction can move a meal or a death by this many ticks, and it is still the same one. */
const CORRECTION_TICKS = 8;
const MAX_REMEMBERED = 1024;

/** The meals and deaths that can be seen to have come between two states. */
function infer(last: GameState, state: GameState): News[] {
  return playersOf(state).flatMap((player) => {
    const { eaten, cause, by } = selectPlayer(state, player);
    const found: News[] = [];
    if (eaten > selectPlayer(last, player).eaten) found.push({ type: 'eat', player });
    if (selectLives(state, player) < selectLives(last, player)) {
      found.push({ type: 'die', player, cause, by });
    }
    return found;
  });
}

/** The events of a state's own tick, after those of ticks that were skipped or corrected since `last`. */
function gather(last: GameState, state: GameState): News[] {
  const events: News[] = [...selectEvents(state)];
  for (const event of selectTwistEvents(state)) {
    events.push({ type: 'twist', player: event.player, event });
  }

  const wasSkipped = ({ type, player }: News): boolean =>
    !events.some((event) => event.type === type && event.player === player);
  return [...infer(last, state).filter(wasSkipped), ...events];
}

/** What tells a piece of news from others of its type and player, even if its state is taken back. */
function identify(news: News, state: GameState): unknown {
  if (news.type === 'die') return selectLives(state, news.player);
  // A twist may say the same on every tick.
  if (news.type === 'twist') return [news.event.twist, news.event.type, state.tick];
  if (news.type !== 'eat') return '';
  const { food, player } = news;
  const isMeal = !food || selectKind(state, food.kind).meal;
  return isMeal ? selectPlayer(state, player).eaten : [food.x, food.y];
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
    return all.filter((news) => {
      const name = `${news.type} ${news.player} ${identify(news, state)}`;
      const isTold = Math.abs(state.tick - (toldAt.get(name) ?? -Infinity)) <= CORRECTION_TICKS;
      toldAt.set(name, state.tick);
      if (toldAt.size > MAX_REMEMBERED) toldAt.delete(toldAt.keys().next().value!);
      return !isTold;
    });
  }

  return {
    open(state) {
      toldAt.clear();
      record(gather(state, state), state);
    },
    report(last, state) {
      const all = gather(last, state);
      if (!all.length) return NO_NEWS;
      const fresh = record(all, state);
      // Going back is an undo, unless it is to an end that had been overshot.
      const isUndo = state.tick < last.tick && (hasEnded(last) || !hasEnded(state));
      return isUndo ? NO_NEWS : fresh;
    },
  };
}
