import type { Member, Participant, Roster } from '../protocol/messages';
import { makeNameUnique } from '../protocol/names';

/** A person in a room, or a rival. */
export interface Seat {
  /** The same for as long as they are in the room. */
  id: string;
  name: string;
  /** Games won in this room. */
  wins: number;
  /** Their snake in `room.game`, if they have one. */
  player: number | null;
  isYou: boolean;
  /** Whether they may change the rules, start and stop games, and remove people. */
  isMaker: boolean;
  isRival: boolean;
  isReady: boolean;
  /** Whether they are disconnected. They can return for as long as the room exists. */
  isAway: boolean;
}

export interface SeatLists {
  /** Who has a seat in the next game, rivals last. */
  seats: Seat[];
  /** The people who have no seat. */
  watchers: Seat[];
  you: Seat | null;
}

/** Rivals are numbered from 1. A person may have taken a rival's name, and keeps it. */
function nameRival(rivalName: string, index: number, people: readonly Participant[]): string {
  const names = people.flatMap((person) => person?.name ?? []);
  return makeNameUnique(`${rivalName} ${index + 1}`, names);
}

/** The name of each snake in a game. The rivals come after the people. */
export function namePlayers(participants: readonly Participant[], rivalName: string): string[] {
  const firstRival = participants.indexOf(null);
  return participants.map(
    (person, player) => person?.name ?? nameRival(rivalName, player - firstRival, participants),
  );
}

/** Builds the hook's `seats`, `watchers` and `you`. `participants` are those of the displayed game. */
export function listSeats(
  roster: Roster | null,
  you: number | null,
  participants: readonly Participant[],
  rivalName: string,
): SeatLists {
  if (!roster) return { seats: [], watchers: [], you: null };
  const { members, rivalWins } = roster;

  function toSeat({ id, name, wins, isMaker, isReady, isAway }: Member): Seat {
    const player = participants.findIndex((participant) => participant?.id === id);
    return {
      id: `${id}`,
      name,
      wins,
      player: player < 0 ? null : player,
      isYou: id === you,
      isMaker,
      isRival: false,
      isReady,
      isAway,
    };
  }

  const rivalPlayers = participants.flatMap((person, player) => (person ? [] : [player]));
  const rivals = rivalWins.map((wins, index) => ({
    id: `rival ${index + 1}`,
    name: nameRival(rivalName, index, members),
    wins,
    player: rivalPlayers[index] ?? null,
    isYou: false,
    isMaker: false,
    isRival: true,
    isReady: true,
    isAway: false,
  }));
  const seats = [...members.filter(({ isSeated }) => isSeated).map(toSeat), ...rivals];
  const watchers = members.filter(({ isSeated }) => !isSeated).map(toSeat);
  return { seats, watchers, you: [...seats, ...watchers].find(({ isYou }) => isYou) ?? null };
}
