'use client';

export type { SnakeRoomOptions } from './client/options';
export type { Seat } from './client/seats';
export { useSnakeRoom, type RoomResult, type SnakeRoom } from './client/use-snake-room';
export type { RoomError } from './protocol/room-error';
