import {
  createEngine,
  createGame,
  parseLevel,
  selectPlayer,
  selectSnake,
  SnakeError,
  twistNames,
  type Cell,
  type GameOptions,
  type GameState,
} from '@snake/core';
import { createAutopilot, playGame } from '@snake/core/bots';
import { createReplays, decodeReplay, encodeReplay, type Replay } from '@snake/core/replay';
import { allTwists } from '@snake/core/twists';
import { format, report } from './figures';

const MAX_TICKS = 2_000_000;
/** How many times dearer than the longest plain replay an accepted one may be. */
const MOST_RATIO = 10;
/** The dear replays repeat themselves, so this share of one is timed and scaled up. */
const SAMPLE = 1 / 10;

const { playReplay } = createReplays(createEngine(allTwists));

function timed<T>(work: () => T): [result: T, milliseconds: number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** An autopilot's game, until it ends or has this many turns. */
function record(options: GameOptions, mostTurns = Infinity): Replay {
  let [turns, lastDirection] = [0, selectPlayer(createGame(options)).direction];
  function until(state: GameState): boolean {
    const { direction } = selectPlayer(state);
    if (direction !== lastDirection) turns++;
    lastDirection = direction;
    return turns >= mostTurns;
  }
  return playGame({ options, bots: [createAutopilot()], until }).replay;
}

function measureText(): void {
  console.log('Replay text');
  const lengths = Array.from(
    { length: 20 },
    (_, seed) => encodeReplay(record({ seed }, 300)).length,
  );
  const longest = Math.max(...lengths);
  report(
    '300 classic turns',
    `${longest} characters, the longest of 20`,
    'at most 600',
    longest <= 600,
  );

  const full = record({ cols: 30, rows: 30 });
  const game = `${format(full.ticks)} ticks, ${format(full.turns.length)} turns`;
  console.log(`  a whole game on 30×30 (${game}): ${format(encodeReplay(full).length)} characters`);

  const turns = Array.from({ length: 400_000 }, (_, i) => [i * 5, 'up', 0] as const);
  const [text, encoding] = timed(() =>
    encodeReplay({ version: 1, options: {}, turns, ticks: MAX_TICKS }),
  );
  const [, decoding] = timed(() => decodeReplay(text));
  const times = `encoded in ${encoding.toFixed(0)} ms, decoded in ${decoding.toFixed(0)} ms`;
  console.log(`  ${format(turns.length)} turns: ${format(text.length)} characters, ${times}`);
}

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

function dearRules(): Record<string, GameOptions> {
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
function dearLaterRules(): Record<string, GameOptions<string>> {
  const lanes = corridors(31, 8, 1, {});
  const endless = { goal: null, wrap: true, food: { count: 20, growth: 0 } };
  return {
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

function isAccepted(replay: Replay<string>): boolean {
  try {
    return !!playReplay(replay, 0);
  } catch (error) {
    if (error instanceof SnakeError && error.code === 'too-large') return false;
    throw error;
  }
}

/** The longest accepted replay of these rules, to within about 1%. */
function longestReplay(options: GameOptions<string>, version: 1 | 2): Replay<string> {
  const lasting = (ticks: number): Replay<string> => ({ version, options, turns: [], ticks });
  if (isAccepted(lasting(MAX_TICKS))) return lasting(MAX_TICKS);
  let [accepted, refused] = [1, MAX_TICKS];
  while (refused > accepted * 1.01 + 1) {
    const ticks = Math.ceil(Math.sqrt(accepted * refused));
    if (isAccepted(lasting(ticks))) accepted = ticks;
    else refused = ticks;
  }
  return lasting(accepted);
}

function playbackMilliseconds(replay: Replay<string>): number {
  // Piled-up food makes each tick dearer than the last, so no part of that game stands for the rest.
  const share = replay.options.food?.everyTicks ? 1 : SAMPLE;
  const ticks = Math.ceil(replay.ticks * share);
  const [, setUp] = timed(() => playReplay(replay, 0));
  const [end, total] = timed(() => playReplay(replay, ticks));
  if (end.tick < ticks) throw new Error(`It ended on tick ${end.tick}: ${selectSnake(end).cause}`);
  return setUp + (total - setUp) / share;
}

function measurePlayback(): void {
  const plain = longestReplay({ wrap: true, food: { count: 0 } }, 1);
  const [, unit] = timed(() => playReplay(plain));
  console.log(`Playback of the longest accepted replay, from ${SAMPLE * 100}% of its ticks`);
  console.log(`  plain, played whole: ${format(plain.ticks)} ticks in ${unit.toFixed(0)} ms`);
  const replays = [
    ...Object.entries(dearRules()).map(
      ([name, options]) => [name, longestReplay(options, 1)] as const,
    ),
    ...Object.entries(dearLaterRules()).map(
      ([name, options]) => [name, longestReplay(options, 2)] as const,
    ),
  ];
  for (const [name, replay] of replays) {
    const ratio = playbackMilliseconds(replay) / unit;
    const figure = `${format(replay.ticks)} ticks, ${format(ratio, 1)} × plain`;
    report(name, figure, `at most ${MOST_RATIO} ×`, ratio <= MOST_RATIO);
  }
}

export async function run(): Promise<void> {
  measureText();
  measurePlayback();
}
