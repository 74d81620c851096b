import { parseStageBoard } from '../parse-stage-board';
import { minLength, maxMoves, maxSeconds } from '../challenges';
import type { WorldDefinition } from '../stage';

export const mirrors: WorldDefinition = {
  name: { en: 'The Hall of Mirrors', ko: '거울의 방' },
  about: {
    en: 'Swapped ends, portals, reflections and a body to cross',
    ko: '뒤바뀌는 머리와 꼬리, 포털, 거울 뱀, 가로지를 수 있는 몸',
  },
  stages: [
    {
      kind: 'arcade',
      name: { en: 'In and Out', ko: '들락날락' },
      goal: {
        en: 'Eat 12 foods, each at the end of a dead end.',
        ko: '막다른 길 끝에 있는 먹이 12개를 드세요.',
      },
      options: parseStageBoard(
        `
        ###5##3##7###
        ###.##.##.###
        ##.........##
        9...........c
        ##.........##
        2...oo>.....1
        ##.........##
        b...........a
        ##.........##
        ###.##.##.###
        ###8##6##4###
        `,
        { goal: 12, twists: ['twin'], speed: { tickMs: 145 } },
      ),
      challenges: [maxSeconds(24), maxSeconds(19)],
    },
    // A longer snake needs a longer run to pull its tail out of a side passage.
    {
      kind: 'puzzle',
      name: { en: 'The Shunting Yard', ko: '기차놀이' },
      goal: {
        en: 'Eat all 6 foods. Mind your tail: it leads next.',
        ko: '먹이 6개를 모두 드세요. 다음엔 꼬리가 앞장서요.',
      },
      options: parseStageBoard(
        `
        $#.###$#$
        .#.#$#.#.
        .........
        #.##.##.#
        #$##^##$#
        ####o####
        `,
        { goal: 6, twists: ['twin'] },
      ),
      challenges: [maxMoves(37), maxMoves(29)],
    },
    {
      kind: 'clock',
      name: { en: 'Wormholes', ko: '웜홀' },
      goal: {
        en: 'Last 30 seconds, and eat at least 12 portals.',
        ko: '30초를 버티며 포털을 12개 이상 드세요.',
      },
      options: parseStageBoard(
        `
        ...............
        ...............
        .oo>...1.......
        ...............
        ###########....
        ...............
        ...............
        ...............
        ....###########
        ...............
        ...............
        ...............
        ...............
        `,
        { timeLimitMs: 30_000, twists: ['portal'], food: { count: 2 }, speed: { tickMs: 156 } },
      ),
      quota: 12,
      challenges: [minLength(23), minLength(29)],
    },
    // Two of the four crossings are solid: one for while the snake is short, and one for last.
    {
      kind: 'puzzle',
      name: { en: 'The Knot', ko: '매듭' },
      goal: {
        en: 'Eat all 4 foods. Not every crossing will be hollow.',
        ko: '먹이 4개를 모두 드세요. 못 건너는 교차로도 있어요.',
      },
      options: parseStageBoard(
        `
        $..##..$
        .#.##.#.
        ........
        ##.##.##
        ##^##.##
        ..o.....
        .#o##.#.
        $..##..$
        `,
        { goal: 4, twists: ['weave'], food: { growth: 2 } },
      ),
      challenges: [maxMoves(52), maxMoves(42)],
    },
    {
      kind: 'duel',
      name: { en: 'Cat’s Cradle', ko: '실뜨기' },
      goal: {
        en: 'Be first to 9 foods. Only you cross hollow cells.',
        ko: '먼저 먹이 9개를 드세요. 라이벌은 몸을 가로지를 줄 몰라요.',
      },
      options: parseStageBoard(
        `
        ...............
        ...............
        .oooo>.........
        ...............
        ....#.....#....
        .......1.......
        ...............
        .......2.......
        ....#.....#....
        ...............
        .........◀oooo.
        ...............
        ...............
        `,
        { goal: 9, twists: ['weave'], food: { count: 2, growth: 2 }, speed: { tickMs: 210 } },
      ),
      rivals: ['easy'],
      challenges: [maxSeconds(28), maxSeconds(21)],
    },
    // Every food is in a dead end. The two in the corners go in one bite.
    {
      kind: 'puzzle',
      name: { en: 'Out of Reach', ko: '그림의 떡' },
      goal: {
        en: 'Eat all 4 foods. Walls don’t stop your reflection.',
        ko: '먹이 4개를 모두 드세요. 거울 뱀은 벽을 지나가요.',
      },
      options: parseStageBoard(
        `
        $#$#...#
        .#.#.#$#
        ......##
        ........
        ..#.#.#.
        oo>...#$
        `,
        { goal: 4, twists: ['mirror'], food: { growth: 2 } },
      ),
      challenges: [maxMoves(23), maxMoves(15)],
    },
    {
      kind: 'arcade',
      name: { en: 'Pas de Deux', ko: '둘이 추는 춤' },
      goal: {
        en: 'Eat 25 foods, in step with your reflection.',
        ko: '거울 뱀과 발을 맞춰 먹이 25개를 드세요.',
      },
      options: parseStageBoard(
        `
        #............#
        .oo>..1....2..
        ..............
        ....3....4....
        ..............
        ......##......
        ......##......
        ..............
        ..............
        ..............
        ..............
        #............#
        `,
        { goal: 25, twists: ['mirror'], food: { count: 4 }, speed: { tickMs: 149 } },
      ),
      challenges: [maxSeconds(25), maxSeconds(19)],
    },
    {
      kind: 'arcade',
      name: { en: 'The Prism', ko: '프리즘' },
      goal: {
        en: 'Eat 18 portals, weaving through your reflection.',
        ko: '거울 뱀 사이를 누비며 포털 18개를 드세요.',
      },
      options: parseStageBoard(
        `
        ###........###
        ##..........##
        #.oo>....1...#
        ..............
        ..............
        ..............
        ..............
        ..............
        ..............
        #............#
        ##..........##
        ###........###
        `,
        { goal: 18, twists: ['portal', 'weave', 'mirror'], speed: { tickMs: 143 } },
      ),
      challenges: [maxSeconds(19), maxSeconds(15)],
    },
  ],
};
