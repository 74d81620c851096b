import { createGame, reduce, twistNames } from '@snake/core';
import { createRandomWalker, createRival } from '@snake/core/bots';
import { expect, test, vi } from 'vitest';
import { countDifferences, pixelsOf } from '../testing/canvas';
import { resolveTheme } from '../themes/themes';
import { buildScene } from './build-scene';
import { paintScene } from './paint-scene';

// This goes below the public API, since only there can a half-finished move be painted twice.
function createCanvas(theme, finish) {
  const size = { width: 223, height: 187 };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context.font = 'bold 100px sans-serif';
  // Colours in hex might be translucent, so each cell that is painted is cleared first.
  const clears = vi.spyOn(context, 'clearRect');
  const pen = { context, theme, colors: theme.colors, ...size, ...finish };
  return (scene, shown, slide) => {
    clears.mockClear();
    paintScene({ ...pen, slide, finale: slide }, scene, shown);
    return { canvas, share: clears.mock.calls.length / scene.tiles.length };
  };
}

function advance(state, bots) {
  if (state.status === 'over' || state.status === 'won') {
    return reduce(state, { type: 'restart', seed: state.options.seed + 1 });
  }
  const turns = bots.map((bot, player) => ({
    type: 'turn',
    player,
    direction: bot(state, player),
  }));
  return [...turns, { type: 'tick' }].reduce(reduce, state);
}

const FINISHES = {
  detailed: { isSmooth: true, isDetailed: true },
  smooth: { isSmooth: true },
  tiny: { isSmooth: true, isTiny: true, isSquare: true },
  step: {},
  square: { isSquare: true },
};

test.each([
  ['garden', 'detailed', { wrap: true }],
  ['garden', 'smooth', { wrap: true, twists: ['portal'] }],
  ['garden', 'tiny', { wrap: true, twists: ['bricks'] }],
  ['garden', 'step', { atWall: 'stop', twists: ['bricks', 'bonus'] }],
  ['night', 'detailed', { snakes: 3, twists: ['portal', 'drift', 'poison'] }],
  ['contrast', 'detailed', { snakes: 2, wrap: true, twists: twistNames }],
  ['lcd', 'square', { food: { count: 3, ordered: true }, twists: ['twin', 'drift'] }],
  ['ascii', 'smooth', { food: { everyTicks: 4 }, goal: 25 }],
])(
  '%s, %s, %j: repainting what changed gives the pixels of a full repaint',
  (name, finishName, rules) => {
    const theme = resolveTheme('classic', name);
    const finish = { ...FINISHES[finishName], isMarked: rules.snakes > 1 };
    const { isSmooth = false } = finish;
    const [patch, repaint] = [createCanvas(theme, finish), createCanvas(theme, finish)];
    const bots = Array.from({ length: rules.snakes ?? 1 }, () => createRival('normal'));
    const walkers = bots.map((_, seed) => createRandomWalker(seed));
    let state = createGame({ cols: 11, rows: 9, seed: 1, ...rules });
    let ghost = state;
    let shown;
    let patched = 0;

    for (let tick = 0; tick < 600; tick++) {
      const last = state.tick ? shown : undefined;
      const scene = buildScene(state, ghost, last, finish);
      for (const slide of isSmooth ? [0.4, 1] : [1]) {
        const { canvas, share } = patch(scene, shown, slide);
        patched += share / (1 + isSmooth);
        shown = scene;
        if (tick % 7) continue;
        const whole = repaint(scene, undefined, slide).canvas;
        expect(countDifferences(pixelsOf(canvas), pixelsOf(whole)), `tick ${tick}`).toBe(0);
      }
      state = advance(state, tick % 23 ? bots : walkers);
      ghost = advance(ghost, bots);
    }
    expect(patched / 600).toBeGreaterThan(0.02);
    expect(patched / 600).toBeLessThan(0.4);
  },
);
