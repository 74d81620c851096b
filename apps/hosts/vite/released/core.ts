// A program written against the first release. It must compile and run as it is, so never edit it.
import {
  createGame,
  formatLevel,
  parseLevel,
  presetNames,
  reduce,
  selectEvents,
  selectFood,
  selectHead,
  selectLength,
  selectScore,
  selectSnake,
  selectTickMs,
  selectTurns,
  selectWalls,
  selectWinner,
  SnakeError,
  twistNames,
  type Action,
  type Cause,
  type Cell,
  type Direction,
  type Food,
  type FoodOptions,
  type GameEvent,
  type GameOptions,
  type GameState,
  type MazeAlgorithm,
  type MazeOptions,
  type PresetName,
  type ResolvedOptions,
  type SnakeErrorCode,
  type SnakeInfo,
  type SnakeOptions,
  type SpeedOptions,
  type Status,
  type TwistName,
} from '@snake/core';
import {
  createAutopilot,
  createPathfinder,
  createRandomWalker,
  createRival,
  type Bot,
  type RivalLevel,
} from '@snake/core/bots';
import {
  createReplay,
  dailySeed,
  decodeReplay,
  encodeReplay,
  playReplay,
  type Replay,
  type ReplayTurn,
} from '@snake/core/replay';

// A union that grows leaves a table short, and one that shrinks leaves it with a key too many.
const twists: Record<TwistName, number> = {
  portal: 1,
  bricks: 2,
  twin: 3,
  poison: 4,
  bonus: 5,
  drift: 6,
  peaceful: 7,
};
const presets: Record<PresetName, number> = {
  classic: 1,
  feast: 2,
  maze: 3,
  accelerate: 4,
  roam: 5,
  arcade: 6,
  numbers: 7,
  labyrinth: 8,
};
const causes: Record<Cause, number> = { wall: 1, self: 2, snake: 3, order: 4, poison: 5 };
const kinds: Record<Food['kind'], number> = { apple: 1, portal: 2, poison: 3, bonus: 4 };
const statuses: Record<Status, number> = { ready: 1, playing: 2, paused: 3, over: 4, won: 5 };
const ways: Record<Direction, number> = { up: 1, right: 2, down: 3, left: 4 };
const mazes: Record<MazeAlgorithm, number> = { 'binary-tree': 1, sidewinder: 2, backtracker: 3 };
const levels: Record<RivalLevel, number> = { easy: 1, normal: 2, hard: 3 };
const events: Record<GameEvent['type'], number> = { eat: 1, die: 2, win: 3 };
const actionTypes: Record<Action['type'], number> = {
  start: 1,
  turn: 2,
  tick: 3,
  pause: 4,
  resume: 5,
  restart: 6,
};
const codes: Record<SnakeErrorCode, number> = {
  'invalid-option': 1,
  'invalid-action': 2,
  'invalid-player': 3,
  'invalid-prop': 4,
  'invalid-level': 5,
  'invalid-replay': 6,
  'truncated-replay': 7,
  'newer-replay': 8,
  'too-large': 9,
};

const cell: Cell = { x: 5, y: 7 };
const snake: SnakeOptions = { cells: [{ x: 4, y: 7 }], direction: 'right', length: 3 };
const food: FoodOptions = {
  count: 1,
  everyTicks: null,
  at: [cell],
  avoidHeadLines: false,
  ordered: false,
  points: 2,
  growth: 1,
};
const speed: SpeedOptions = { tickMs: 100, factor: 0.5, minTickMs: 50 };
const maze: MazeOptions = { algorithm: 'sidewinder', corridor: 1 };
const options: GameOptions = {
  preset: 'classic',
  cols: 17,
  rows: 15,
  seed: dailySeed(new Date(0)),
  wrap: false,
  atWall: 'die',
  snakes: [snake],
  food,
  speed,
  walls: [{ x: 0, y: 0 }],
  maze: null,
  goal: null,
  twists: ['bonus'],
};

const actions: Action[] = [{ type: 'start' }, { type: 'tick' }, { type: 'turn', direction: 'up' }];
const game: GameState = actions.reduce(reduce, createGame(options));
const resolved: ResolvedOptions = game.options;
const spelledOut: ResolvedOptions = {
  preset: 'classic',
  cols: 17,
  rows: 15,
  seed: 0,
  wrap: false,
  atWall: 'die',
  snakes: 1,
  food: {
    count: 1,
    everyTicks: null,
    at: [],
    avoidHeadLines: false,
    ordered: false,
    points: 1,
    growth: 1,
  },
  speed: { tickMs: 135, factor: 1, minTickMs: 50 },
  walls: [],
  maze: null,
  goal: null,
  twists: [],
};
const info: SnakeInfo = selectSnake(game);
const fake: SnakeInfo = {
  cells: [],
  direction: 'up',
  score: 0,
  eaten: 0,
  alive: false,
  cause: 'self',
};

const own: Bot = (state, player) =>
  twists[state.options.twists[0]] > 0 ? selectSnake(state, player).direction : 'up';
const bots = [createPathfinder(), createAutopilot(), createRival('hard'), createRandomWalker(1)];
bots.push(own);

const turn: ReplayTurn = [1, 'up', 0];
const byHand: Replay = { version: 1, options: resolved, turns: [turn], ticks: 1 };
const texts: string[] = [createReplay(options, actions), byHand].map(encodeReplay);
const replays: Replay[] = texts.map(decodeReplay);

function codeOf(work: () => unknown): [number, number | undefined] | undefined {
  try {
    work();
  } catch (error) {
    if (error instanceof SnakeError) return [codes[error.code], error.position?.column];
  }
}

export const core = {
  names: [twistNames.map((name) => twists[name]), presetNames.map((name) => presets[name])],
  tables: [
    causes[fake.cause ?? 'wall'],
    statuses[game.status],
    ways[info.direction],
    mazes[maze.algorithm ?? 'backtracker'],
    levels.hard,
    actionTypes[actions[0].type],
  ],
  options: [
    JSON.stringify(resolved),
    JSON.stringify(spelledOut) === JSON.stringify(createGame().options),
  ],
  snake: [info, selectHead(game), selectLength(game), selectScore(game), selectTurns(game)],
  board: [selectFood(game), selectFood(game).map(({ kind }) => kinds[kind]), selectWalls(game)],
  course: [
    selectTickMs(game),
    selectWinner(game),
    selectEvents(game),
    selectEvents(game).map((event) =>
      event.type === 'eat' ? kinds[event.food.kind] : events[event.type],
    ),
  ],
  level: formatLevel(createGame(parseLevel('o>$\n..#'))),
  presets: presetNames.map((preset) => JSON.stringify(createGame({ preset }).options)),
  bots: bots.map((bot) => bot(game, 0)),
  replays: [
    texts,
    replays.map((replay) => selectScore(playReplay(replay))),
    createGame(replays[0].options).tick,
  ],
  errors: [
    codeOf(() => createGame({ cols: 0 })),
    codeOf(() => selectScore(game, 1)),
    codeOf(() => parseLevel('..\n.x')),
    codeOf(() => decodeReplay(texts[0].slice(0, 20))),
    new SnakeError('invalid-level', 'Mine', { line: 1, column: 2 }).position,
  ],
};
