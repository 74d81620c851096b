import { parseLevel, twistNames, type Cell, type GameOptions } from '@snake/core';
import { replayLimits, type Replay } from '@snake/core/replay';

function cellsWhere(cols: number, rows: number, holds: (cell: Cell) => boolean): Cell[] {
  const all = Array.from({ length: cols * rows }, (_, i) => ({ x: i % cols, y: (i / cols) | 0 }));
  return all.filter(holds);
}

/** Snakes that run for ever without a turn, each in a corridor that wraps round the board. */
function corridors(side: number, count: number, length: number, rest: GameOptions): GameOptions {
  const isOpen = (y: number): boolean => y % 2 === 0 && y < count * 2;
  return {
    cols: side,
    rows: side,
    wrap: true,
    walls: cellsWhere(side, side, ({ y }) => !isOpen(y)),
    snakes: Array.from({ length: count }, (_, i) => ({
      cells: Array.from({ length }, (_, x) => ({ x: length - 1 - x, y: i * 2 })),
    })),
    ...rest,
    food: { growth: 0, ...rest.food },
  };
}

/** Snakes of one cell in rows of their own, on an open board that wraps. */
function open(side: number, count: number, rest: GameOptions): GameOptions {
  return { ...corridors(side, count, 1, rest), walls: [] };
}

/** Rules that are expensive in every version. */
function version1Rules(): Record<string, GameOptions> {
  const many = { count: 1000 };
  const endless = { goal: null, twists: twistNames };
  return {
    'eight snakes on 500×500': open(500, 8, { food: { count: 0 } }),
    'a meal each tick in the last free cell of 500×500': corridors(500, 1, 499, {}),
    'the same on 17×17, by eight snakes': corridors(17, 8, 16, {
      food: { count: 8 },
      seed: 'a long seed '.repeat(16),
    }),
    'a meal each tick among 1,000 foods': open(32, 1, { food: many }),
    'food that must avoid the head, and cannot': corridors(100, 1, 1, {
      food: { count: 50, avoidHeadLines: true },
    }),
    'the same in the last free cell of 500×500': corridors(500, 1, 499, {
      food: { avoidHeadLines: true },
    }),
    'eight snakes that wait among numbered foods': open(40, 8, {
      goal: null,
      food: { ...many, ordered: true },
      twists: ['peaceful'],
    }),
    'bricks and poison with no fair place': corridors(8, 4, 1, {
      food: { count: 12 },
      twists: ['bricks', 'poison'],
    }),
    '1,000 drifting foods on 500×500': open(500, 1, {
      food: { ...many, growth: 1 },
      twists: ['drift'],
    }),
    'and on 50×50': open(50, 1, { food: many, twists: ['drift'] }),
    'eight snakes that hold each other up': {
      ...parseLevel(`${'o>'.repeat(8)}\n${'.'.repeat(16)}`),
      food: { count: 0 },
      twists: ['peaceful'],
      goal: null,
    },
    'food that piles up on 500×500': open(500, 1, { food: { everyTicks: 1 } }),
    'every twist, eight snakes, 1,000 foods': open(100, 8, { ...endless, food: many }),
    'every twist on the classic board': { ...endless, wrap: true },
  };
}

/** Rules whose cost is in fair play, lives or added twists. */
function version2Rules(): Record<string, GameOptions<string>> {
  const lanes = corridors(31, 8, 1, {});
  const endless = { goal: null, wrap: true, food: { count: 20, growth: 0 } };
  return {
    'locks for 1,000 foods in a 499×499 maze': {
      cols: 499,
      rows: 499,
      maze: { algorithm: 'backtracker' },
      food: { count: 1000 },
      twists: ['locks'],
    },
    'numbered food on every tick, with no place left': {
      cols: 500,
      rows: 2,
      atWall: 'stop',
      snakes: [
        {
          cells: [
            { x: 0, y: 0 },
            { x: 0, y: 1 },
          ],
          direction: 'up',
        },
      ],
      food: { count: 1000, everyTicks: 1, ordered: true },
    },
    'numbered food with no fair place': {
      ...lanes,
      goal: null,
      twists: ['peaceful'],
      food: { count: 40, growth: 0, ordered: true },
    },
    'a meal each tick among walls': corridors(31, 8, 30, {
      food: { count: 8 },
      twists: ['portal', 'peaceful'],
      goal: null,
    }),
    'eight snakes that are mirrored and hedged': {
      ...endless,
      snakes: 8,
      twists: ['mirror', 'hedges', 'peaceful'],
    },
    'crates, mines and thorns in the dark': {
      ...endless,
      twists: ['crates', 'mines', 'thorns', 'lantern', 'peaceful'],
    },
  };
}

/** Replays that are expensive in one particular way each, by name. They claim the most ticks allowed. */
export function expensiveReplays(): [name: string, replay: Replay<string>][] {
  const ticks = replayLimits.maxTicks;
  return [version1Rules(), version2Rules()].flatMap((rules, i) =>
    Object.entries(rules).map(([name, options]): [string, Replay<string>] => [
      name,
      { version: i ? 2 : 1, options, turns: [], ticks },
    ]),
  );
}
