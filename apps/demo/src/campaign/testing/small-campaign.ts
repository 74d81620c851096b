import type { Direction } from '@snake/core';
import { createReplay, encodeReplay } from '@snake/core/replay';
import type { Stage } from '../../stages/stage';

const WAYS: Record<string, Direction> = { u: 'up', r: 'right', d: 'down', l: 'left' };

/** Four stages that differ only in their seeds. The food is two cells to the right of the snake. */
export const STAGES: Stage[] = [1, 2, 3, 4].map((number) => ({
  number,
  world: 1,
  kind: 'puzzle',
  name: { en: 'Name', ko: '이름' },
  goal: { en: 'Goal', ko: '목표' },
  options: {
    cols: 9,
    rows: 9,
    seed: number,
    goal: 1,
    snakes: [{ cells: [{ x: 0, y: 0 }], direction: 'right' }],
    food: { at: [{ x: 2, y: 0 }] },
  },
  rivals: [],
  challenges: [
    { measure: 'moves', atMost: 6 },
    { measure: 'moves', atMost: 2 },
  ],
}));

/** The replay's text of some moves, spelled by their first letters. */
export function play({ options }: Stage, moves: string): string {
  const actions = [...moves].flatMap(
    (move) => [{ type: 'turn', direction: WAYS[move]! }, { type: 'tick' }] as const,
  );
  return encodeReplay(createReplay({ ...options, twists: [] }, actions));
}
