import { selectLives } from '@snake/core';
import type { Seat } from '@snake/online';
import type { OnlineWords } from '../words/online-words';
import type { Room } from './room';

function list(seats: Seat[], { language }: OnlineWords): string {
  return new Intl.ListFormat(language).format(seats.map(({ name }) => name));
}

/** Whether your snake is still in the game that is being played. */
export function isSteering({ phase, game, you }: Room): boolean {
  const player = you?.player ?? null;
  if (phase === 'lobby' || !game || player === null) return false;
  return phase === 'countdown' || selectLives(game.getState(), player) > 0;
}

/** The one thing that this person most needs to know about the room now. */
export function describeRoom(room: Room, words: OnlineWords): string {
  const { connection, phase, seats, watchers, you } = room;
  const away = seats.filter(({ isAway }) => isAway);
  if (connection === 'reconnecting') return words.reconnecting;
  if (away.length) {
    const isSteered = phase !== 'lobby' && away.some(({ player }) => player !== null);
    return (isSteered ? words.botSteers : words.hasDropped)(list(away, words));
  }
  if (you && watchers.includes(you)) return you.isReady ? words.isQueued : words.hasNoSeat;
  if (phase !== 'lobby') {
    if (you?.player === null) return words.joinsNext;
    return isSteering(room) ? '' : words.isOut;
  }
  if (seats.length < 2) return words.waitsForFriend;
  const unready = seats.filter(({ isReady }) => !isReady);
  return you?.isReady && unready.length ? words.waitsFor(list(unready, words)) : words.waitsForAll;
}
