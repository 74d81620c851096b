import { countSnakes, createEngine, twistNames } from '@snake/core';
import { createRandomWalker, createRival } from '@snake/core/bots';
import { expect, test } from 'vitest';
import { countDifferences, pixelsOf } from '../testing/canvas';
import { testTwist, testTwistRules } from '../testing/test-twist';
import { svgDataUrl } from '../themes/svg-data-url';
import { resolveTheme } from '../themes/resolve-theme';
import { buildScene } from './build-scene';
import { createCellPainter } from './cell-painter';
import { choosePaintSettings } from './paint-settings';
import { loadImages } from './images';
import { pageBackend } from './page-backend';

// This goes below the public API, since only there can a half-finished move be painted twice.

const TICKS = 250;
const TICK_MS = 100;
const [WIDTH, HEIGHT] = [223, 187];

function createContext() {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  return canvas.getContext('2d', { willReadFrequently: true });
}

function advance({ reduce }, state, bots) {
  if (state.status === 'over' || state.status === 'won') {
    return reduce(state, { type: 'restart', seed: state.options.seed + 1 });
  }
  const turns = bots.map((bot, player) => ({
    type: 'turn',
    player,
    direction: bot(state, player),
  }));
  return [{ type: 'start' }, ...turns, { type: 'tick' }].reduce(reduce, state);
}

const SETTINGS = {
  detailed: { isSmooth: true },
  smooth: { isSmooth: true, isDetailed: false },
  tiny: { isSmooth: true, isDetailed: false, isTiny: true, isSquare: true },
  crowded: { isSmooth: true, hasManySnakes: true },
  step: { isSmooth: false },
};

const wedge = (color) => svgDataUrl(`<path d="M-50-50 50 0-50 50" fill="${color}"/>`);
const IMAGE_THEME = {
  frame: false,
  images: {
    background: wedge('#eee'),
    head: wedge('red'),
    body: [wedge('blue'), wedge('teal')],
    tail: wedge('black'),
    food: [wedge('gold'), wedge('pink')],
    wall: wedge('brown'),
  },
};
const TEST_TWIST = ['test/everything'];
const varieties = [{ name: 'gem', chance: 0.5, points: 5 }];

test.each([
  ['garden', 'detailed', { wrap: true }],
  ['garden', 'smooth', { wrap: true, twists: ['portal'] }],
  ['garden', 'tiny', { wrap: true, twists: ['bricks'] }],
  ['garden', 'step', { atWall: 'stop', twists: ['bricks', 'bonus'] }],
  ['night', 'detailed', { snakes: 3, twists: ['portal', 'drift', 'poison'] }],
  ['contrast', 'detailed', { snakes: 2, wrap: true, twists: twistNames }],
  ['lcd', 'step', { food: { count: 3, ordered: true }, twists: ['twin', 'drift'] }],
  ['ascii', 'smooth', { food: { everyTicks: 4 }, goal: 25 }],
  ['garden', 'detailed', { lives: 3, goal: 6, food: { varieties } }],
  ['garden', 'detailed', { wrap: true, twists: TEST_TWIST }, testTwist],
  ['lcd', 'step', { twists: TEST_TWIST }, testTwist],
  ['night', 'detailed', { snakes: 2, twists: TEST_TWIST }, testTwistRules],
  ['garden', 'crowded', { snakes: 2, twists: ['peaceful'], goal: 30 }],
  [IMAGE_THEME, 'detailed', { wrap: true, goal: 8, twists: ['bricks', 'drift'] }],
])(
  'case %#: repainting what changed gives the pixels of a full repaint',
  async (given, settingsName, rules, twist) => {
    const engine = createEngine(twist ? [twist] : []);
    let state = engine.createGame({ cols: 11, rows: 9, seed: 1, ...rules });
    let ghost = state;
    const { options } = state;
    const bots = Array.from({ length: countSnakes(options) }, () => createRival('normal'));
    const walkers = bots.map((_, seed) => createRandomWalker(seed));

    const theme = resolveTheme('classic', given);
    const style = { theme, colors: theme.colors, backend: pageBackend };
    style.images = await loadImages(style);
    const settings = { ...choosePaintSettings(style, options, WIDTH), ...SETTINGS[settingsName] };
    const times = settings.isSmooth ? [0.4 * TICK_MS, TICK_MS] : [0];
    const [live, fresh] = [createContext(), createContext()];
    const patch = createCellPainter(live, settings, options);
    let previous;
    let painted = 0;

    for (let tick = 0; tick < TICKS; tick++) {
      const input = { state, ghost, engine, tickMs: TICK_MS };
      const animation = buildScene(
        input,
        settings,
        state.tick ? previous : undefined,
        tick * TICK_MS,
      );
      previous = animation.record;
      for (const time of times) {
        painted += patch(animation.frameAt(time)) / times.length;
        if (tick % 7) continue;
        createCellPainter(fresh, settings, options)(animation.frameAt(time));
        const differences = countDifferences(pixelsOf(live.canvas), pixelsOf(fresh.canvas));
        expect(differences, `tick ${tick}`).toBe(0);
      }
      state = advance(engine, state, tick % 23 ? bots : walkers);
      ghost = advance(engine, ghost, bots);
    }
    const share = painted / TICKS / (13 * 11);
    expect(share).toBeGreaterThan(0.02);
    expect(share).toBeLessThan(0.4);
  },
);
