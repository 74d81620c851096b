'use client';

export type { GameResult, SnakeBoardProps } from './mini-props';
export { SnakeBoard } from './mini-board';
