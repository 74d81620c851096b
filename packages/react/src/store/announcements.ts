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
export type Announcement =
  | { type: 'eat'; player: number; food?: Food<string> }
  | { type: 'die'; player: number; cause: Cause | null; by?: string }
  | { type: 'win'; player: number }
  | { type: 'twist'; player?: number; event: TwistEvent }
  | { type: 'refuse'; player: number };

export const NO_ANNOUNCEMENTS: readonly Announcement[] = [];

/** A correction can move a meal or a death by this many ticks, and it is still the same one. */
const CORRECTION_TICKS = 8;
const MAX_REMEMBERED = 1024;

/** The meals and deaths that can be seen to have come between two states. */
function inferAnnouncements(last: GameState, state: GameState): Announcement[] {
  return playersOf(state).flatMap((player) => {
    const { eaten, cause, by } = selectPlayer(state, player);
    const found: Announcement[] = [];
    if (eaten > selectPlayer(last, player).eaten) found.push({ type: 'eat', player });
    if (selectLives(state, player) < selectLives(last, player)) {
      found.push({ type: 'die', player, cause, by });
    }
    return found;
  });
}

/** The events of a state's own tick, after those of ticks that were skipped or corrected since `last`. */
function listAnnouncements(last: GameState, state: GameState): Announcement[] {
  const events: Announcement[] = [...selectEvents(state)];
  for (const event of selectTwistEvents(state)) {
    events.push({ type: 'twist', player: event.player, event });
  }

  const wasSkipped = ({ type, player }: Announcement): boolean =>
    !events.some((event) => event.type === type && event.player === player);
  return [...inferAnnouncements(last, state).filter(wasSkipped), ...events];
}

/** What tells a piece of news from others of its type and player, even if its state is taken back. */
function identify(announcement: Announcement, state: GameState): unknown {
  if (announcement.type === 'die') return selectLives(state, announcement.player);
  // A twist may say the same on every tick.
  if (announcement.type === 'twist') return [announcement.event.twist, announcement.event.type, state.tick];
  if (announcement.type !== 'eat') return '';
  const { food, player } = announcement;
  const isMeal = !food || selectKind(state, food.kind).meal;
  return isMeal ? selectPlayer(state, player).eaten : [food.x, food.y];
}

export interface AnnouncementTracker {
  /** Begins a game. What its first state holds is history, not news. */
  reset(state: GameState): void;
  /** What has happened between two states of one game, less what has been told before. */
  collect(last: GameState, state: GameState): readonly Announcement[];
}

export function createAnnouncementTracker(): AnnouncementTracker {
  const announcedAt = new Map<string, number>();

  /** Remembers these, and returns the ones that are new. */
  function record(all: Announcement[], state: GameState): readonly Announcement[] {
    return all.filter((announcement) => {
      const name = `${announcement.type} ${announcement.player} ${identify(announcement, state)}`;
      const isRepeat = Math.abs(state.tick - (announcedAt.get(name) ?? -Infinity)) <= CORRECTION_TICKS;
      announcedAt.set(name, state.tick);
      if (announcedAt.size > MAX_REMEMBERED) announcedAt.delete(announcedAt.keys().next().value!);
      return !isRepeat;
    });
  }

  return {
    reset(state) {
      announcedAt.clear();
      record(listAnnouncements(state, state), state);
    },
    collect(last, state) {
      const all = listAnnouncements(last, state);
      if (!all.length) return NO_ANNOUNCEMENTS;
      const fresh = record(all, state);
      // Going back is an undo, unless it is to an end that had been overshot.
      const isUndo = state.tick < last.tick && (hasEnded(last) || !hasEnded(state));
      return isUndo ? NO_ANNOUNCEMENTS : fresh;
    },
  };
}
