import { parseStageBoard } from '../parse-stage-board';
import { minLength, maxMoves, maxSeconds } from '../challenges';
import type { WorldDefinition } from '../stage';

export const marsh: WorldDefinition = {
  name: { en: 'The Night Marsh', ko: '밤의 늪' },
  about: {
    en: 'Food that moves or stings, hunger and the dark',
    ko: '움직이는 먹이와 가시, 배고픔, 그리고 어둠',
  },
  stages: [
    {
      kind: 'arcade',
      name: { en: 'By Lantern Light', ko: '등불 하나' },
      goal: {
        en: 'Follow a trail of 14 foods through the dark.',
        ko: '어둠 속에서 먹이 14개를 차례로 따라가세요.',
      },
      options: parseStageBoard(
        `
        ...............
        .oo>...1.....2.
        ...............
        ############...
        ...............
        .7....8..9.#.3.
        ...........#...
        ...#####...#...
        ...#.......#...
        ...#.b...a.#...
        .6.#.......#.4.
        .c.#########...
        ...............
        ...d..5...e....
        ...............
        `,
        { goal: 14, twists: ['lantern'], speed: { tickMs: 120 } },
      ),
      challenges: [maxSeconds(17), maxSeconds(13)],
    },
    // The dead ends can't be left, so the magnet must pull their food out at the right moment.
    {
      kind: 'puzzle',
      name: { en: 'Burrows', ko: '굴 밖으로' },
      goal: {
        en: 'Eat all 3 foods. They move on every third step.',
        ko: '먹이 3개를 모두 드세요. 먹이는 세 걸음마다 움직여요.',
      },
      options: parseStageBoard(
        `
        .........
        ..##.##..
        ..##$##..
        ...$#$...
        ..#####..
        ..oo>....
        `,
        { goal: 3, twists: ['magnet'] },
      ),
      challenges: [maxMoves(29), maxMoves(19)],
    },
    {
      kind: 'clock',
      name: { en: 'Fireflies', ko: '반딧불이' },
      goal: {
        en: 'Last 30 seconds and catch 15. Gold adds three cells.',
        ko: '30초를 버티며 15개 이상 잡으세요. 황금 먹이는 세 칸짜리예요.',
      },
      options: parseStageBoard(
        `
        ##...........##
        #.............#
        ...............
        ...............
        ...............
        ..oo>..........
        ...............
        ...............
        ...............
        #.............#
        ##...........##
        `,
        {
          timeLimitMs: 30_000,
          twists: ['drift'],
          food: { count: 6, varieties: [{ name: 'golden', chance: 0.25, growth: 3 }] },
          speed: { tickMs: 188 },
        },
      ),
      quota: 15,
      challenges: [minLength(31), minLength(40)],
    },
    {
      kind: 'duel',
      name: { en: 'Will-o’-the-Wisp', ko: '도깨비불' },
      goal: {
        en: 'Be first to 15 foods. They go to the nearest head.',
        ko: '먼저 먹이 15개를 드세요. 먹이는 가까운 뱀에게 가요.',
      },
      options: parseStageBoard(
        `
        ...............
        .oo>...........
        ...............
        ...#.......#...
        ...............
        ...............
        ...........◀oo.
        ...............
        ...............
        ...#.......#...
        ...............
        .oo▶...........
        ...............
        `,
        { goal: 15, twists: ['drift', 'magnet'], food: { count: 3 }, speed: { tickMs: 142 } },
      ),
      rivals: ['easy', 'easy'],
      challenges: [maxSeconds(23), maxSeconds(18)],
    },
    // Eating one food in a room opens the way back, and eating a second closes it again.
    {
      kind: 'puzzle',
      name: { en: 'Ghost Walk', ko: '유령 걸음' },
      goal: {
        en: 'Eat all 5 foods. The way out is through yourself.',
        ko: '먹이 5개를 모두 드세요. 나오는 길은 내 몸속에 있어요.',
      },
      options: parseStageBoard(
        `
        $..###.$
        .$.....$
        ##.#####
        ##......
        ##^###.$
        ooo#####
        `,
        { goal: 5, twists: ['layers'], food: { growth: 2 } },
      ),
      challenges: [maxMoves(41), maxMoves(31)],
    },
    {
      kind: 'arcade',
      name: { en: 'Brambles', ko: '가시덤불' },
      goal: {
        en: 'Pick 16 foods without getting pricked.',
        ko: '가시에 찔리지 않고 먹이 16개를 드세요.',
      },
      options: parseStageBoard(
        `
        ###.......###
        #...........#
        .............
        .............
        ......#......
        .....###.....
        ......#......
        .............
        .oo>.........
        #...........#
        ###.......###
        `,
        { goal: 16, twists: ['thorns'], food: { count: 2 }, speed: { tickMs: 142 } },
      ),
      challenges: [maxSeconds(26), maxSeconds(20)],
    },
    {
      kind: 'arcade',
      name: { en: 'Lean Times', ko: '보릿고개' },
      goal: {
        en: 'Eat 7 far-flung foods before you waste away.',
        ko: '굶어 쓰러지기 전에 멀리 떨어진 먹이 7개를 드세요.',
      },
      options: parseStageBoard(
        `
        ...............
        .oo>.......#.5.
        ...........#...
        .2.#...#...#...
        ...#...#.3.#...
        ...#...#...#...
        ...#...#####...
        ...#...........
        ####...........
        ...........####
        .6.#...#.......
        ...#.4.#...1.7.
        ...#...#.......
        `,
        { goal: 7, twists: ['hunger'], speed: { tickMs: 138 } },
      ),
      challenges: [minLength(10), maxSeconds(22)],
    },
    {
      kind: 'arcade',
      name: { en: 'The Witching Hour', ko: '귀신 나올 시간' },
      goal: {
        en: 'Eat 10 thorny foods, hungry and in the dark.',
        ko: '어둠과 배고픔 속에서 가시 돋친 먹이 10개를 드세요.',
      },
      options: parseStageBoard(
        `
        ...............
        ...............
        ..##.......##..
        ..#.........#..
        ...............
        ...............
        .oo>...........
        ...............
        ...............
        ..#.........#..
        ..##.......##..
        ...............
        ...............
        `,
        {
          goal: 10,
          twists: ['lantern', 'thorns', 'hunger'],
          food: { growth: 2 },
          speed: { tickMs: 127 },
        },
      ),
      challenges: [minLength(22), maxSeconds(19)],
    },
  ],
};
