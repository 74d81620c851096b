import { limits } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { candyTheme, cosmosTheme, reefTheme } from '@snake/react';
import type { ArgTypes } from '@storybook/react-vite';
import type { Field, ValueKind } from '../tables/field';
import type { Row } from '../tables/rows';
import { BOTS } from './bots';
import { ALL_TWIST_NAMES, allReplays, decodeWithItsTwists, PIECE_KINDS } from './twists';

export interface Control {
  argType: ArgTypes[string];
  /** Shown after the prop's own description. */
  help?: string;
  /**
   * The value that means "prop left out". With `undefined`, Storybook would show a button
   * that sets `0` or `{}`, which is invalid for most props.
   */
  blank?: unknown;
  /** Converts a prop that a story sets to the control's value. */
  toArg?: (prop: unknown) => unknown;
  toProp?: (arg: unknown) => unknown;
}

/** The minimum and the step of a number input, where they aren't 1. */
const NUMBER_STEPS: Record<string, { min: number; step?: number }> = {
  cols: { min: limits.minSide },
  rows: { min: limits.minSide },
  cellSize: { min: 4 },
  timeLimitMs: { min: 1000, step: 1000 },
  timeScale: { min: 0.25, step: 0.25 },
  maxWork: { min: 1_000_000, step: 1_000_000 },
  'food-count': { min: 0 },
  'food-points': { min: 0 },
  'food-growth': { min: 0 },
  'speed-factor': { min: 0.01, step: 0.01 },
};

function number({ key }: Row): Control {
  const { min = 1, step = 1 } = NUMBER_STEPS[key] ?? {};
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
    toArg: (replay) => allReplays.encodeReplay(replay as Replay),
    toProp: (arg) => decodeWithItsTwists(arg as string),
  };
}

const CONTROLS_BY_KIND: Record<ValueKind, (row: Row) => Control> = {
  flag: () => ({ argType: { control: { type: 'boolean' }, type: { name: 'boolean' } } }),
  number,
  text,
  choice: ({ field }) => oneOf(field.choices),
  choices: ({ field }) => someOf(field.choices),
  list: ({ field }) => json(field, []),
  object: ({ field }) => json(field, {}),
  code: () => ({ argType: { control: { disable: true } } }),
};

/** The themes that are imported, and have no name that the `theme` prop takes. */
const IMPORTED_THEMES: Record<string, object> = { candyTheme, cosmosTheme, reefTheme };

const CONTROLS_BY_PROP: Record<string, (row: Row) => Control> = {
  seed: () => ({
    ...text(),
    toArg: String,
    toProp: (arg) => (/^-?\d{1,15}$/.test(arg as string) ? Number(arg) : arg),
  }),
  bots: () => ({
    ...oneOf(Object.keys(BOTS)),
    help: 'Here a lone snake gets the bot that you choose. Among several, you keep the first.',
  }),
  twists: () => ({
    ...someOf(ALL_TWIST_NAMES),
    help: 'The first seven need no `engine`. For the others, the code shows how to create one.',
  }),
  pieces: ({ field }) => ({
    ...json(field, []),
    help: `Tick a piece's twist first. For example, \`powerups\` allows \`[{ "x": 9, "y": 7, "kind": "shield" }]\`. The kinds are ${PIECE_KINDS}.`,
  }),
  theme: ({ field }) => ({
    ...oneOf([...field.choices, ...Object.keys(IMPORTED_THEMES)]),
    toArg: (theme) =>
      Object.keys(IMPORTED_THEMES).find((name) => IMPORTED_THEMES[name] === theme) ?? theme,
    toProp: (arg) => IMPORTED_THEMES[arg as string] ?? arg,
  }),
  savedGame: replayText,
  ghost: replayText,
  replay: replayText,
  style: ({ field }) => json(field, {}),
};

export function getControl(row: Row): Control {
  return (CONTROLS_BY_PROP[row.key] ?? CONTROLS_BY_KIND[row.field.kind])(row);
}
