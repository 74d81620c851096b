import { parseStageBoard } from '../parse-stage-board';
import { maxMoves, maxSeconds } from '../challenges';
import type { WorldDefinition } from '../stage';

export const workshop: WorldDefinition = {
  name: { en: 'The Workshop', ko: '작업장' },
  about: { en: 'Locks, crates, bridges and gates', ko: '자물쇠, 상자, 다리, 문' },
  stages: [
    {
      kind: 'arcade',
      name: { en: 'The Key Ring', ko: '열쇠 꾸러미' },
      goal: {
        en: 'Eat your way through all 6 locks.',
        ko: '자물쇠 6개를 차례로 열어 먹으며 나아가세요.',
      },
      options: parseStageBoard(
        `
        .....#....#....
        ...K.#....#....
        .....L....#....
        o>...#....L....
        .....#.K..#.K..
        #############L#
        .....#....#....
        .....#....L....
        .....L....#.K..
        .L...#..K.#....
        ...K.#....#....
        .....#....#....
        `,
        { goal: 6, twists: ['locks'], food: { count: 0, growth: 2 }, speed: { tickMs: 160 } },
      ),
      challenges: [maxSeconds(11), maxSeconds(9)],
    },
    // The first crate’s food stands in the way of the second.
    {
      kind: 'puzzle',
      name: { en: 'Single File', ko: '한 줄로' },
      goal: {
        en: 'Deliver 2 crates, and eat what is inside.',
        ko: '상자 2개를 배달하고, 나온 먹이를 드세요.',
      },
      options: parseStageBoard(
        `
        ......##
        .#..#.##
        .C.C.T.T
        o>.#..##
        `,
        { goal: 2, twists: ['crates'], food: { count: 0, growth: 3 } },
      ),
      challenges: [maxMoves(29), maxMoves(21)],
    },
    {
      kind: 'arcade',
      name: { en: 'Four Islands', ko: '네 개의 섬' },
      goal: {
        en: 'Hop between the islands for 10 foods.',
        ko: '섬과 섬을 건너다니며 먹이 10개를 드세요.',
      },
      options: parseStageBoard(
        `
        ......###......
        ......===......
        .oo>..===...1..
        ......===......
        ......###......
        #====#####====#
        #====#####====#
        ......###......
        ......===......
        ..3...===...2..
        ......===......
        ......###......
        `,
        { goal: 10, twists: ['bridges'], speed: { tickMs: 139 } },
      ),
      challenges: [maxSeconds(18), maxSeconds(14)],
    },
    {
      kind: 'clock',
      name: { en: 'Wrong Lane', ko: '엇갈린 차선' },
      goal: {
        en: 'Eat 16 foods round the track in 35 seconds.',
        ko: '트랙을 돌며 35초 안에 먹이 16개를 드세요.',
      },
      options: parseStageBoard(
        `
        ...............
        .oo>.G.1.G.c...
        ..6..G.7.G.2...
        ...............
        ....#######..d.
        .5.b#######.83.
        .g..#######....
        ...............
        ...a.G.9.G.e...
        ...f.G.4.G.....
        ...............
        `,
        { goal: 16, timeLimitMs: 35_000, twists: ['gates'], speed: { tickMs: 153 } },
      ),
      challenges: [maxSeconds(29), maxSeconds(22)],
    },
    // A jump ends on the next stone, so far fewer cells are reachable than it seems.
    {
      kind: 'puzzle',
      name: { en: 'Stepping Stones', ko: '징검다리' },
      goal: {
        en: 'Leap from stone to stone, and eat all 3 locks.',
        ko: '돌을 건너뛰며 자물쇠 3개를 열어 드세요.',
      },
      options: parseStageBoard(
        `
        #########
        #>==.==.#
        #=K=L=L=#
        #.=.==K=#
        #=.==K=.#
        #.=.=L==#
        #########
        `,
        {
          goal: 3,
          twists: ['locks', 'bridges'],
          snakes: [{ cells: [{ x: 1, y: 1 }], length: 3 }],
          food: { count: 0, growth: 2 },
        },
      ),
      challenges: [maxMoves(22), maxMoves(16)],
    },
    // The rival runs for every key, so it pays to wait by the lock.
    {
      kind: 'duel',
      name: { en: 'Finders Keepers', ko: '먼저 먹는 뱀이 임자' },
      goal: {
        en: 'Be first to 8 foods. Let your rival fetch the keys.',
        ko: '먼저 먹이 8개를 드세요. 열쇠는 라이벌에게 맡겨도 돼요.',
      },
      options: parseStageBoard(
        `
        ##.............##
        #...............#
        ..oo>............
        .................
        ........1........
        .................
        ....2.......3....
        .................
        .................
        .................
        ............◀oo..
        #...............#
        ##.............##
        `,
        { goal: 8, twists: ['locks'], food: { count: 3 }, speed: { tickMs: 180 } },
      ),
      rivals: ['normal'],
      challenges: [maxSeconds(27), maxSeconds(21)],
    },
    // A crate in a corner can be pushed by wrapping round from the opposite edge.
    {
      kind: 'puzzle',
      name: { en: 'Cornered', ko: '구석에 몰린 상자' },
      goal: {
        en: 'Deliver and eat 2 crates. The edges are open.',
        ko: '상자 2개를 배달해 드세요. 가장자리는 뚫려 있어요.',
      },
      options: parseStageBoard(
        `
        C..#..
        .#...#
        .#T#..
        ...#T#
        oo>..C
        `,
        { goal: 2, wrap: true, twists: ['crates'], food: { count: 0, growth: 2 } },
      ),
      challenges: [maxMoves(30), maxMoves(20)],
    },
    {
      kind: 'clock',
      name: { en: 'Night Shift', ko: '야간 근무' },
      goal: {
        en: 'Unlock and eat 8 foods in 45 seconds.',
        ko: '45초 안에 자물쇠 8개를 열어 드세요.',
      },
      options: parseStageBoard(
        `
        .......#.......
        .......=.......
        .oo>...=.......
        .......=.......
        .......#.......
        ...GG..#..GG...
        .......#.......
        .......=.......
        .......=.......
        .......=.......
        .......#.......
        `,
        {
          goal: 8,
          timeLimitMs: 45_000,
          twists: ['locks', 'gates', 'bridges'],
          food: { count: 2 },
          speed: { tickMs: 146 },
        },
      ),
      challenges: [maxSeconds(28), maxSeconds(21)],
    },
  ],
};
