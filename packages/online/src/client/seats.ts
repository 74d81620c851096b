import type { Participant, Roster } from '../protocol/messages';

/** Someone in a room, or a rival. */
export interface Seat {
  /** The same for as long as they are in the room. */
  id: string;
  name: string;
  /** Games won in this room. */
  wins: number;
  /** Their snake in `room.game`, if they have one. */
  player: number | null;
  isYou: boolean;
  /** Whether they may change the rules. */
  isMaker: boolean;
  isRival: boolean;
  isReady: boolean;
  /** They have dropped, and their seat is being kept. */
  isAway: boolean;
}

export interface SeatLists {
  /** Who plays in the next game, rivals last. */
  seats: Seat[];
  /** Those for whom there is no seat. */
  watchers: Seat[];
  you: Seat | null;
}

/** Rivals are numbered from 1, after the people. */
export function namePlayers(entrants: readonly Participant[], rivalName: string): string[] {
  const firstRival = entrants.indexOf(null);
  return entrants.map(
    (entrant, player) => entrant?.name ?? `${rivalName} ${player - firstRival + 1}`,
  );
}

export function listSeats(
  roster: Roster | null,
  you: number | null,
  entrants: readonly Participant[],
  rivalName: string,
): SeatLists {
  if (!roster) return { seats: [], watchers: [], you: null };

  function peopleWho(areSeated: boolean, { people, maker }: Roster): Seat[] {
    return people
      .filter(({ isSeated }) => isSeated === areSeated)
      .map(({ id, name, wins, isReady, isAway }) => {
        const place = entrants.findIndex((entrant) => entrant?.id === id);
        const player = place < 0 ? null : place;
        return {
          id: `${id}`,
          name,
          wins,
          player,
          isYou: id === you,
          isMaker: id === maker,
          isRival: false,
          isReady,
          isAway,
        };
      });
  }

  const rivalSnakes = entrants.flatMap((entrant, player) => (entrant ? [] : [player]));
  const rivals = roster.rivalWins.map((wins, rival) => ({
    id: `rival ${rival + 1}`,
    name: `${rivalName} ${rival + 1}`,
    wins,
    player: rivalSnakes[rival] ?? null,
    isYou: false,
    isMaker: false,
    isRival: true,
    isReady: true,
    isAway: false,
  }));
  const seats = [...peopleWho(true, roster), ...rivals];
  const watchers = peopleWho(false, roster);
  return { seats, watchers, you: [...seats, ...watchers].find(({ isYou }) => isYou) ?? null };
}
