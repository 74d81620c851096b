import type { Direction } from '../board/direction';

export const MARKS = { wall: '#', floor: '.', food: '$', body: 'o' } as const;

export const HEADS: Record<Direction, string> = { up: '^', right: '>', down: 'v', left: '<' };
