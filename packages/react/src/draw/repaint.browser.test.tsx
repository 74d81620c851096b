import { createGame, reduce, twistNames } from '@snake/core';
import { createRandomWalker, createRival } from '@snake/core/bots';
import { expect, test } from 'vitest';
import { countDifferences, pixelsOf } from '../testing/canvas';
import { resolveTheme } from '../themes/themes';
import { buildScene } from './build-scene';
import { changedPlaces, paintPlace } from './paint-scene';

// This goes below the public API, since only there can a half-finished move be painted twice.
function createCanvas(theme) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 223, height: 187 });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context.font = 'bold 100px sans-serif';
  const paint = (scene, places, slide) => {
    const pen = { context, theme, colors: theme.colors, isDetailed: true, slide, finale: slide };
    for (const place of places) paintPlace(pen, scene, place);
    return canvas;
  };
  return paint;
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
  ['garden', false, { atWall: 'stop', twists: ['bricks', 'bonus'] }],
  ['night', true, { snakes: 3, twists: ['portal', 'drift', 'poison'] }],
  ['contrast', true, { snakes: 2, wrap: true, twists: twistNames }],
  ['lcd', false, { food: { count: 3, ordered: true }, twists: ['twin', 'drift'] }],
  ['ascii', true, { food: { everyTicks: 4 }, goal: 25 }],
])(
  '%s, smooth: %s, %j: repainting what changed gives the pixels of a full repaint',
  (name, isSmooth, rules) => {
    const theme = resolveTheme('classic', name);
    const [patch, repaint] = [createCanvas(theme), createCanvas(theme)];
    const bots = Array.from({ length: rules.snakes ?? 1 }, () => createRival('normal'));
    const walkers = bots.map((_, seed) => createRandomWalker(seed));
    let state = createGame({ cols: 11, rows: 9, seed: 1, ...rules });
    let ghost = state;
    let shown;
    let patched = 0;

    for (let tick = 0; tick < 600; tick++) {
      const last = state.tick ? shown : undefined;
      const scene = buildScene(state, ghost, last, { isSmooth, isDetailed: isSmooth });
      for (const slide of isSmooth ? [0.4, 1] : [1]) {
        const places = [...(shown ? changedPlaces(shown, scene) : scene.tiles.keys())];
        const canvas = patch(scene, places, slide);
        patched += places.length / scene.tiles.length / (1 + isSmooth);
        shown = scene;
        if (tick % 7) continue;
        const whole = repaint(scene, scene.tiles.keys(), slide);
        expect(countDifferences(pixelsOf(canvas), pixelsOf(whole)), `tick ${tick}`).toBe(0);
      }
      state = advance(state, tick % 23 ? bots : walkers);
      ghost = advance(ghost, bots);
    }
    expect(patched / 600).toBeLessThan(0.4);
  },
);
