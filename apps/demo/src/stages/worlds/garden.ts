import { draw } from '../draw';
import { length, moves, seconds } from '../feats';
import type { WorldDesign } from '../stage';

export const garden: WorldDesign = {
  name: { en: 'The Garden', ko: '정원' },
  about: { en: 'Steering, walls and a first rival', ko: '방향 바꾸기, 벽, 그리고 첫 맞수' },
  stages: [
    {
      kind: 'arcade',
      name: { en: 'First Bites', ko: '첫 입' },
      goal: { en: 'Steer to all 8 apples.', ko: '방향을 바꿔 사과 8개를 모두 먹으세요.' },
      options: draw(
        `
        ...........
        ..$..$..$..
        ...........
        ...........
        .o>..$..$..
        ...........
        ...........
        ..$..$..$..
        ...........
        `,
        { goal: 8, atWall: 'stop', twists: ['peaceful'], speed: { tickMs: 220 } },
      ),
      feats: [seconds(25), seconds(12)],
    },
    {
      kind: 'puzzle',
      name: { en: 'Last of All', ko: '맨 나중에' },
      goal: { en: 'Eat all 3 apples.', ko: '사과 3개를 모두 먹으세요.' },
      options: draw(
        `
        ##$##
        o>...
        .#.#.
        $...$
        `,
        { goal: 3 },
      ),
      feats: [moves(24), moves(18)],
    },
    {
      kind: 'clock',
      name: { en: 'Harvest', ko: '수확' },
      goal: { en: 'Eat 5 apples and last 20 seconds.', ko: '사과를 5개 먹고 20초를 버티세요.' },
      options: { cols: 13, rows: 11, seed: 1, food: { count: 3 }, timeLimitMs: 20_000 },
      quota: 5,
      feats: [length(12), length(16)],
    },
    {
      kind: 'duel',
      name: { en: 'The Neighbour', ko: '옆집 뱀' },
      goal: { en: 'Eat 6 apples before your rival.', ko: '맞수보다 먼저 사과 6개를 먹으세요.' },
      options: { cols: 13, rows: 11, seed: 1, snakes: 2, food: { count: 2 }, goal: 6 },
      rivals: ['easy'],
      feats: [length(9), seconds(20)],
    },
  ],
};
