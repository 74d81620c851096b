import {
  selectEvents,
  selectHasEnded,
  selectKind,
  selectLives,
  selectPlayer,
  selectPlayers,
  selectTwistEvents,
  type Cause,
  type Food,
  type GameState,
  type TwistEvent,
} from '@snake/core';

/**
 * An event to speak or to play a sound for. One that is inferred from a skipped tick lacks details.
 */
export type Announcement =
  | { type: 'eat'; player: number; food?: Food<string> }
  | { type: 'die'; player: number; cause: Cause | null; by?: string }
  | { type: 'win'; player: number }
  | { type: 'twist'; player?: number; event: TwistEvent }
  | { type: 'refuse'; player: number };

export const NO_ANNOUNCEMENTS: readonly Announcement[] = [];

/**
 * A server's correction can move an event by this many ticks, and it still counts as the same
 * event.
 */
const CORRECTION_TICKS = 8;
const MAX_REMEMBERED = 1024;

/** The meals and deaths between two states, inferred from their counters. */
function inferAnnouncements(last: GameState, state: GameState): Announcement[] {
  return selectPlayers(state).flatMap((player) => {
    const { eaten, cause, by } = selectPlayer(state, player);
    const found: Announcement[] = [];
    if (eaten > selectPlayer(last, player).eaten) found.push({ type: 'eat', player });
    if (selectLives(state, player) < selectLives(last, player)) {
      found.push({ type: 'die', player, cause, by });
    }
    return found;
  });
}

/**
 * The events of the state's own tick, after those inferred for ticks that were skipped since
 * `last`.
 */
function listAnnouncements(last: GameState, state: GameState): Announcement[] {
  const events: Announcement[] = [...selectEvents(state)];
  for (const event of selectTwistEvents(state)) {
    events.push({ type: 'twist', player: event.player, event });
  }

  const wasSkipped = ({ type, player }: Announcement): boolean =>
    !events.some((event) => event.type === type && event.player === player);
  return [...inferAnnouncements(last, state).filter(wasSkipped), ...events];
}

/** Tells an announcement from others of the same type and player, even after a rollback. */
function identify(announcement: Announcement, state: GameState): unknown {
  if (announcement.type === 'die') return selectLives(state, announcement.player);
  // A twist may emit the same event on every tick.
  if (announcement.type === 'twist')
    return [announcement.event.twist, announcement.event.type, state.tick];
  if (announcement.type !== 'eat') return '';
  const { food, player } = announcement;
  const isMeal = !food || selectKind(state, food.kind).meal;
  return isMeal ? selectPlayer(state, player).eaten : [food.x, food.y];
}

export interface AnnouncementTracker {
  /** Starts tracking a new game. The events in its first state are not announced. */
  reset(state: GameState): void;
  /** What happened between two states of one game, except what has already been announced. */
  collect(last: GameState, state: GameState): readonly Announcement[];
}

export function createAnnouncementTracker(): AnnouncementTracker {
  const announcedAt = new Map<string, number>();

  /** Remembers these, and returns the ones that are new. */
  function record(all: Announcement[], state: GameState): readonly Announcement[] {
    return all.filter((announcement) => {
      const name = `${announcement.type} ${announcement.player} ${identify(announcement, state)}`;
      const isRepeat =
        Math.abs(state.tick - (announcedAt.get(name) ?? -Infinity)) <= CORRECTION_TICKS;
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
      // Going back is an undo, and is silent, unless a correction ends the game on an earlier tick.
      const isUndo = state.tick < last.tick && (selectHasEnded(last) || !selectHasEnded(state));
      return isUndo ? NO_ANNOUNCEMENTS : fresh;
    },
  };
}
