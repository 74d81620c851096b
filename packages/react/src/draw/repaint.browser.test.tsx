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
  const pen = { context, theme, colors: theme.colors, cellPixels: 20, ...size, ...finish };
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

test.each([
  ['garden', true, { wrap: true }],
  ['garden', true, { wrap: true, goal: 30, twists: ['portal'] }],
  ['garden', false, { atWall: 'stop', twists: ['bricks', 'bonus'] }],
  ['night', true, { snakes: 3, twists: ['portal', 'drift', 'poison'] }],
  ['contrast', true, { snakes: 2, wrap: true, twists: twistNames }],
  ['lcd', false, { food: { count: 3, ordered: true }, twists: ['twin', 'drift'] }],
  ['ascii', true, { food: { everyTicks: 4 }, goal: 25 }],
])(
  '%s, smooth: %s, %j: repainting what changed gives the pixels of a full repaint',
  (name, isSmooth, rules) => {
    const theme = resolveTheme('classic', name);
    const isDetailed = isSmooth && !rules.goal;
    const finish = { isSmooth, isDetailed, isMarked: rules.snakes > 1 };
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
