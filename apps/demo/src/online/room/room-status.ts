import { selectLives } from '@snake/core';
import type { Seat } from '@snake/online';
import { isolateName } from '../../links/player-names';
import type { OnlineWords } from '../words/online-words';
import type { JoinedRoom } from '../joined-room';

function listNames(seats: Seat[], { language }: OnlineWords): string {
  return new Intl.ListFormat(language).format(seats.map(({ name }) => isolateName(name)));
}

/** Whether you have a snake that is alive in the game in play. */
export function isSteering({ phase, game, you }: JoinedRoom): boolean {
  if (phase === 'lobby' || !game || you.player === null) return false;
  return phase === 'countdown' || selectLives(game.getState(), you.player) > 0;
}

function describeGame(room: JoinedRoom, words: OnlineWords): string {
  const away = room.seats.filter(({ isAway, player }) => isAway && player !== null);
  if (away.length) return words.botSteers(listNames(away, words));
  if (room.you.player === null) return words.joinsNext;
  return isSteering(room) ? '' : words.isOut;
}

function describeLobby({ seats, you }: JoinedRoom, words: OnlineWords): string {
  if (seats.length < 2) return words.waitsForFriend;
  const unready = seats.filter(({ isReady, isAway }) => !isReady && !isAway);
  const away = seats.filter(({ isAway }) => isAway);
  if (you.isReady && unready.length) return words.waitsFor(listNames(unready, words));
  return away.length ? words.hasDropped(listNames(away, words)) : words.waitsForAll;
}

/** The status line: what this person most needs to know about the room now. */
export function getRoomStatus(room: JoinedRoom, words: OnlineWords): string {
  const { connection, phase, watchers, you } = room;
  if (connection === 'reconnecting') return words.reconnecting;
  if (watchers.includes(you) && !isSteering(room)) {
    return you.isReady ? words.isQueued : words.hasNoSeat;
  }
  return phase === 'lobby' ? describeLobby(room, words) : describeGame(room, words);
}
