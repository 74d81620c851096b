import { isAbsent, isReady, type LobbyMember } from './lobby-member';

/** Whoever has a snake or has just won comes first, and then whoever has waited longest. */
export function byClaimToSeat(a: LobbyMember, b: LobbyMember): number {
  const keepsSeat = ({ role }: LobbyMember): number => Number(role === 'playing' || role === 'won');
  return keepsSeat(b) - keepsSeat(a) || a.queueNumber - b.queueNumber;
}

/**
 * Chooses who has a seat in the next game, and returns them in the order of `members`. The losers of
 * the last game keep their seats unless a watcher is ready. Absent people get only seats that are left.
 */
export function assignSeats(members: readonly LobbyMember[], seats: number): LobbyMember[] {
  const candidates = members.filter(({ isSkipped }) => !isSkipped).sort(byClaimToSeat);
  const present = candidates.filter((member) => !isAbsent(member));
  const losers = present.filter(({ role }) => role === 'lost').sort((a, b) => a.streak - b.streak);
  const others = present.filter(({ role }) => role !== 'lost');
  const ranking = new Set([
    ...others.filter(({ role }, place) => role === 'won' || place < seats - losers.length),
    ...others.filter(isReady),
    ...losers,
    ...others,
    ...candidates,
  ]);
  const seated = [...ranking].slice(0, seats);
  return members.filter((member) => seated.includes(member));
}
