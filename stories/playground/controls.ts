import { presetNames, twistNames } from '@snake/core';
import type { FoodOptions, MazeOptions, SpeedOptions } from '@snake/core';
import { themeNames, type SnakeBoardProps, type SnakeGameOptions } from '@snake/react';
import type { ArgTypes } from '@storybook/react-vite';
import { BOTS } from './bots';

type Control = ArgTypes[string];

/** These types make the compiler ask for a control whenever the library gains an option. */
type Controls<Options> = Record<keyof Options, Control>;
type Nested = 'food' | 'speed' | 'maze';
type Callback = `on${string}`;
type LookAndInput =
  'theme' | 'motion' | 'cellSize' | 'stats' | 'labels' | 'sound' | 'keyboard' | 'keys';

const flag: Control = { control: 'boolean' };
const json: Control = { control: 'object' };
const text: Control = { control: 'text' };

function number(min: number, max?: number, step = 1): Control {
  return { control: { type: 'number', min, max, step } };
}

function oneOf(options: readonly unknown[]): Control {
  return { control: 'select', options };
}

function someOf(options: readonly string[]): Control {
  return { control: 'inline-check', options };
}

function section(category: string, controls: ArgTypes): ArgTypes {
  const entries = Object.entries(controls);
  return Object.fromEntries(entries.map(([name, it]) => [name, { ...it, table: { category } }]));
}

const rules = {
  preset: oneOf(presetNames),
  cols: number(2, 500),
  rows: number(2, 500),
  seed: text,
  wrap: flag,
  atWall: oneOf(['die', 'stop']),
  snakes: number(1, 8),
  goal: number(1),
  twists: someOf(twistNames),
  walls: json,
};

const running = {
  bots: { ...oneOf(Object.keys(BOTS)), description: 'Among several snakes, you keep the first.' },
  autoStart: flag,
  timeScale: number(0.25, undefined, 0.25),
  stepOnInput: flag,
  storageKey: text,
  savedGame: { ...text, description: 'Replay text. Each game over logs its own under Actions.' },
  ghost: { ...text, description: 'Replay text.' },
} satisfies Controls<Omit<SnakeGameOptions, keyof typeof rules | Nested | Callback>>;

export const food = {
  count: number(0, 1000),
  everyTicks: number(1),
  at: json,
  avoidHeadLines: flag,
  ordered: flag,
  points: number(0),
  growth: number(0),
} satisfies Controls<FoodOptions>;

export const speed = {
  tickMs: number(1, 60_000),
  factor: number(0.01, 1, 0.01),
  minTickMs: number(1, 60_000),
} satisfies Controls<SpeedOptions>;

export const maze = {
  algorithm: oneOf(['binary-tree', 'sidewinder', 'backtracker']),
  corridor: number(1, 10),
} satisfies Controls<MazeOptions>;

const lookAndInput = {
  theme: oneOf(themeNames),
  motion: oneOf(['smooth', 'step']),
  cellSize: number(1),
  stats: someOf(['score', 'length', 'eaten', 'best']),
  labels: json,
  sound: flag,
  keyboard: oneOf(['focus', 'window', 'off']),
  keys: json,
} satisfies Controls<Pick<SnakeBoardProps, LookAndInput>>;

/** A control for every option. Those inside `food`, `speed` and `maze` get one each. */
export const controls: ArgTypes = {
  ...section('rules', rules),
  ...section('food', food),
  ...section('speed', speed),
  ...section('maze', maze),
  ...section('running', running),
  ...section('look and input', lookAndInput),
};
