import type { Twist } from '@snake/core';
import type { Seat, SnakeRoom } from '@snake/online';

export type Room = SnakeRoom<Twist>;

/** A room that has been entered, so that these fields are no longer `null`. */
export type JoinedRoom = Room & {
  [Field in 'code' | 'rules' | 'nextOptions' | 'you']: NonNullable<Room[Field]>;
};

export function isJoined(room: Room): room is JoinedRoom {
  return !!(room.code && room.rules && room.nextOptions && room.you);
}

/** Who would steer each snake if the next game began now. It begins without those who are away. */
export function getNextPlayers({ seats }: Room): Seat[] {
  return seats.filter(({ isAway }) => !isAway);
}

/** Your snake: the one on the board, or before the first game the one in the preview. */
export function getOwnPlayer(room: JoinedRoom): number | null {
  if (room.game) return room.you.player;
  const player = getNextPlayers(room).indexOf(room.you);
  return player < 0 ? null : player;
}
