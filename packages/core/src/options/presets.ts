import { classic, type Preset } from './classic-preset';
import type { PresetName } from './options';

// A replay stores only a preset's name, so changing these values would break stored replays.
export const PRESETS: Record<PresetName, Preset> = {
  classic,

  feast: (cols = 48, rows = 13) => ({
    cols,
    rows,
    snakes: [
      {
        cells: [{ x: Math.min(2, Math.floor(cols / 4)), y: Math.min(2, Math.floor(rows / 4)) }],
        length: 5,
      },
    ],
    food: { everyTicks: 10 },
    speed: { tickMs: 100 },
  }),

  maze: (cols = 23, rows = 23) => ({
    cols,
    rows,
    snakes: [{ cells: [{ x: 0, y: 0 }] }],
    food: { at: [{ x: cols - 1, y: rows - 1 }], growth: 0 },
    speed: { tickMs: 100 },
    maze: { algorithm: 'sidewinder' },
    atWall: 'stop',
    goal: 1,
  }),

  accelerate: (cols = 31, rows = 17) => ({
    cols,
    rows,
    food: { avoidHeadLines: true },
    speed: { tickMs: 150, factor: 0.97 },
  }),

  roam: (cols = 28, rows = 27) => ({
    cols,
    rows,
    snakes: [
      { cells: [{ x: Math.floor(cols / 2), y: Math.floor(rows / 2) - 1 }], direction: 'up' },
    ],
    food: { count: 0 },
    speed: { tickMs: 200 },
    atWall: 'stop',
  }),

  arcade: (cols = 28, rows = 28) => {
    const x = Math.min(Math.floor(cols / 2), cols - 2);
    const cells = [x, x - 1, x - 2].slice(0, x + 1).map((x) => ({ x, y: Math.floor(rows / 2) }));
    return {
      cols,
      rows,
      snakes: [{ cells, length: 3 }],
      food: { points: 10 },
      speed: { tickMs: 200, factor: 0.96, minTickMs: 60 },
    };
  },

  numbers: (cols = 17, rows = 15) => ({ cols, rows, food: { count: 3, ordered: true } }),

  labyrinth: (cols = 22, rows = 18) => ({
    cols,
    rows,
    maze: { algorithm: 'backtracker', corridor: 2 },
  }),
};

/**
 * The name of every preset.
 *
 * @example
 * const games = presetNames.map((preset) => createGame({ preset }));
 */
export const presetNames: readonly PresetName[] = /* @__PURE__ */ Object.keys(
  PRESETS,
) as PresetName[];
