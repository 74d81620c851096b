import { limits } from '@snake/core';
import { decodeReplay, encodeReplay, type Replay } from '@snake/core/replay';
import type { ArgTypes } from '@storybook/react-vite';
import { call } from '../source/call';
import type { Field, Shape } from '../tables/field';
import type { Row } from '../tables/rows';
import { BOTS } from './bots';

export interface Control {
  argType: ArgTypes[string];
  /** Said after the prop's own description. */
  help?: string;
  /**
   * What it holds while its prop is left out. With nothing there, Storybook would show a button
   * that sets `0` or `{}`, which most props refuse.
   */
  blank?: unknown;
  /** From a prop that a story gives to what the control holds. */
  toArg?: (prop: unknown) => unknown;
  toProp?: (arg: unknown) => unknown;
}

/** Where a number's arrows begin, if not at 1, and how far they step. */
const ARROWS: Record<string, { min: number; step?: number }> = {
  cols: { min: limits.minSide },
  rows: { min: limits.minSide },
  cellSize: { min: 4 },
  timeLimitMs: { min: 1000, step: 1000 },
  timeScale: { min: 0.25, step: 0.25 },
  'food-count': { min: 0 },
  'food-points': { min: 0 },
  'food-growth': { min: 0 },
  'speed-factor': { min: 0.01, step: 0.01 },
};

function number({ key }: Row): Control {
  const { min = 1, step = 1 } = ARROWS[key] ?? {};
  // Storybook forces each keystroke up to a `min` that is a number, so typing 15 would give 25.
  const control = { type: 'number', min: String(min) as never, step } as const;
  return { argType: { control, type: { name: 'number' } }, blank: '' };
}

function text(): Control {
  return { argType: { control: { type: 'text' }, type: { name: 'string' } }, blank: '' };
}

function oneOf(options: string[]): Control {
  return { argType: { control: { type: 'select' }, options, type: { name: 'string' } } };
}

function someOf(options: string[]): Control {
  const type = { name: 'array', value: { name: 'string' } } as const;
  return { argType: { control: { type: 'inline-check' }, options, type } };
}

function json({ name }: Field, blank: object): Control {
  return {
    // With a mapping, even an empty one, Storybook takes nested values from the address as they are.
    argType: { control: { type: 'object' }, mapping: {} },
    blank,
    toProp(arg) {
      if (typeof arg === 'object' && Array.isArray(arg) === Array.isArray(blank)) return arg;
      const kind = Array.isArray(blank) ? 'a list' : 'an object';
      throw new TypeError(`${name} must be ${kind}, got ${JSON.stringify(arg)}`);
    },
  };
}

function replayText(): Control {
  return {
    ...text(),
    help: 'Paste replay text here. The end of each game logs its own under Actions.',
    toArg: (replay) => encodeReplay(replay as Replay),
    toProp: (arg) => call(decodeReplay, arg as string),
  };
}

const BY_SHAPE: Record<Shape, (row: Row) => Control> = {
  flag: () => ({ argType: { control: { type: 'boolean' }, type: { name: 'boolean' } } }),
  number,
  text,
  choice: ({ field }) => oneOf(field.choices),
  choices: ({ field }) => someOf(field.choices),
  list: ({ field }) => json(field, []),
  object: ({ field }) => json(field, {}),
  code: () => ({ argType: { control: { disable: true } } }),
};

const BY_KEY: Record<string, (row: Row) => Control> = {
  seed: () => ({
    ...text(),
    toArg: String,
    toProp: (arg) => (/^-?\d{1,15}$/.test(arg as string) ? Number(arg) : arg),
  }),
  bots: () => ({
    ...oneOf(Object.keys(BOTS)),
    help: 'Here a lone snake gets the bot that you choose. Among several, you keep the first.',
  }),
  savedGame: replayText,
  ghost: replayText,
  replay: replayText,
  style: ({ field }) => json(field, {}),
};

export function controlOf(row: Row): Control {
  return (BY_KEY[row.key] ?? BY_SHAPE[row.field.shape])(row);
}
