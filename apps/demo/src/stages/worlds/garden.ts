import { parseStageBoard, orderedFood } from '../parse-stage-board';
import { minLength, maxMoves, maxSeconds } from '../challenges';
import type { WorldDefinition } from '../stage';

export const garden: WorldDefinition = {
  name: { en: 'The Garden', ko: '정원' },
  about: {
    en: 'Open edges, numbers, poison and a first rival',
    ko: '뚫린 가장자리, 숫자, 독, 그리고 첫 라이벌',
  },
  stages: [
    {
      kind: 'arcade',
      name: { en: 'First Bites', ko: '첫 입' },
      goal: {
        en: 'Steer to all 8 foods. Nothing can hurt you here.',
        ko: '방향을 바꿔 먹이 8개를 모두 드세요. 여기서는 부딪혀도 괜찮아요.',
      },
      options: parseStageBoard(
        `
        ...........
        ..$..$..$..
        ...........
        ...........
        ..$.....$..
        ...........
        ...........
        o>..$.$.$..
        ...........
        `,
        { goal: 8, twists: ['peaceful'], speed: { tickMs: 220 } },
      ),
      challenges: [maxSeconds(12), maxSeconds(7)],
    },
    {
      kind: 'arcade',
      name: { en: 'Four Gardens', ko: '네 개의 뜰' },
      goal: {
        en: 'Eat 12 foods. Go out by an edge to get round.',
        ko: '먹이 12개를 드세요. 가장자리로 나가면 반대쪽이에요.',
      },
      options: parseStageBoard(
        `
        ......#......
        ...6..#.b....
        ......#..2...
        1..<oo#....7.
        ...c..#......
        #############
        ......#......
        ..5...#..3...
        ....9.#......
        .a.4..#....8.
        ......#......
        `,
        { goal: 12, wrap: true, speed: { tickMs: 200 } },
      ),
      challenges: [maxSeconds(27), maxSeconds(21)],
    },
    // Only a snake of four cells can turn round in the small room, so the far food must be eaten
    // first.
    {
      kind: 'puzzle',
      name: { en: 'The Potting Shed', ko: '좁은 헛간' },
      goal: {
        en: 'Eat all 3 foods. The nearest isn’t always the first.',
        ko: '먹이 3개를 모두 드세요. 가까운 것이 먼저는 아니에요.',
      },
      options: parseStageBoard(
        `
        ###$##.$
        oo>.$...
        #..##.##
        #.....##
        ##...###
        `,
        { goal: 3 },
      ),
      challenges: [maxMoves(24), maxMoves(16)],
    },
    {
      kind: 'clock',
      name: { en: 'Harvest', ko: '수확' },
      goal: {
        en: 'Last 25 seconds, and eat at least 8 foods.',
        ko: '25초를 버티며 먹이를 8개 이상 드세요.',
      },
      options: parseStageBoard(
        `
        .............
        .............
        .............
        ...#.....#...
        .............
        .oo>...1.....
        .............
        ...#.....#...
        .............
        .............
        .............
        `,
        { timeLimitMs: 25_000, food: { count: 4 }, speed: { tickMs: 200 } },
      ),
      quota: 8,
      challenges: [minLength(18), minLength(24)],
    },
    // Each number has to be eaten from the side that leaves a way out.
    {
      kind: 'puzzle',
      name: { en: 'Count to Five', ko: '다섯까지 세기' },
      goal: {
        en: 'Eat 1 to 5 in order. A number out of turn is deadly.',
        ko: '1부터 5까지 차례로 드세요. 순서를 어기면 죽어요.',
      },
      options: parseStageBoard(
        `
        .51....
        .#.#.#.
        ......2
        .#.#3#.
        o>...4.
        `,
        { goal: 5, food: { ...orderedFood(5), growth: 2 } },
      ),
      challenges: [maxMoves(38), maxMoves(30)],
    },
    {
      kind: 'duel',
      name: { en: 'The Neighbour', ko: '옆집 뱀' },
      goal: {
        en: 'Be first to 10 foods. Bumps don’t hurt here.',
        ko: '먼저 먹이 10개를 드세요. 여기서는 부딪혀도 괜찮아요.',
      },
      options: parseStageBoard(
        `
        ......#......
        ......#......
        .oo>.....2...
        .............
        .............
        ......#......
        .............
        .............
        ...1.....◀oo.
        ......#......
        ......#......
        `,
        { goal: 10, twists: ['peaceful'], food: { count: 2 }, speed: { tickMs: 220 } },
      ),
      rivals: ['easy'],
      challenges: [maxSeconds(27), maxSeconds(21)],
    },
    // The snake is too long to turn round in a small room until it eats poison.
    {
      kind: 'puzzle',
      name: { en: 'Bitter Medicine', ko: '입에 쓴 약' },
      goal: {
        en: 'Eat all 3 foods. You are too long for the sheds.',
        ko: '먹이 3개를 모두 드세요. 헛간에서 돌기엔 몸이 길어요.',
      },
      options: parseStageBoard(
        `
        .$#...$.
        ..#.....
        #.#.....
        ........
        .....#.#
        ooo>.#..
        .....#.$
        `,
        { goal: 3, seed: 746, twists: ['poison'] },
      ),
      challenges: [maxMoves(37), maxMoves(27)],
    },
    {
      kind: 'clock',
      name: { en: 'Garden Party', ko: '정원 잔치' },
      goal: {
        en: 'Eat 1 to 15 in 40 seconds. The edges are open.',
        ko: '40초 안에 1부터 15까지 드세요. 가장자리는 뚫려 있어요.',
      },
      options: parseStageBoard(
        `
        ###.......###
        #...........#
        #...........#
        .............
        .............
        .oo>..1......
        .............
        .............
        #...........#
        #...........#
        ###.......###
        `,
        {
          goal: 15,
          wrap: true,
          timeLimitMs: 40_000,
          twists: ['poison'],
          food: { count: 3, ordered: true },
          speed: { tickMs: 165 },
        },
      ),
      challenges: [minLength(18), maxSeconds(21)],
    },
  ],
};
