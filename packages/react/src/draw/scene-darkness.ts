import { selectIsHidden, selectLights, type Cell, type GameState } from '@snake/core';
import { cellFromIndex, cellIndex, addSprite, wrapCell } from './sprite-layer';
import { clamp, lerp, roundTo } from './math';
import { DARKNESS, fillBox } from './paint-ground';
import { CELL, type CanvasPen } from './canvas-pen';
import type { Scene } from './scene';

/**
 * The darkness at the edge of a light, and the number of cells over which the light fades to it.
 */
const MAX_VISIBLE_DARKNESS = 0.6;
const FADE_CELLS = 2;
/** A cell is repainted only when its shade has changed by this much. */
const SHADE_STEP = 0.1;

/** The darkness of each lit cell from 0 to 1, by `cellIndex`. */
export type DarknessByCell = Map<number, number>;

function paintShade(pen: CanvasPen, opacity: number): void {
  pen.at({ opacity }, () => fillBox(pen, DARKNESS, [-CELL / 2, -CELL / 2, CELL, CELL]));
}

function measureDarkness(state: GameState): DarknessByCell | undefined {
  const lights = selectLights(state);
  if (!lights) return;
  const { options } = state;
  const { cols, rows } = options;
  const isOnBoard = ({ x, y }: Cell): boolean => x >= 0 && y >= 0 && x < cols && y < rows;
  const current: DarknessByCell = new Map();

  for (const { x, y, radius } of lights) {
    const [across, down] = [Math.min(Math.ceil(radius), cols), Math.min(Math.ceil(radius), rows)];
    for (let row = -down; row <= down; row++) {
      for (let col = -across; col <= across; col++) {
        const cell = wrapCell(options, { x: x + col, y: y + row });
        if (!isOnBoard(cell) || selectIsHidden(state, cell)) continue;
        const index = cellIndex(options, cell);
        const shade =
          MAX_VISIBLE_DARKNESS *
          clamp(1 - (radius - Math.hypot(col, row)) / Math.min(FADE_CELLS, radius + 0.01));
        current.set(index, Math.min(shade, current.get(index) ?? 1));
      }
    }
  }
  return current;
}

/** On a dark board, shades the lit cells. The cell painter paints all other cells black. */
export function addDarkness(
  scene: Scene,
  previous: DarknessByCell | undefined,
): DarknessByCell | undefined {
  const { options } = scene.state;
  const current = measureDarkness(scene.state);
  if (!current) return;
  const before = (scene.isAnimated && previous) || current;

  scene.animations.push(({ darkness }, { progress }) => {
    for (const index of new Set([...before.keys(), ...current.keys()])) {
      const shade = roundTo(
        SHADE_STEP,
        lerp(before.get(index) ?? 1, current.get(index) ?? 1, progress),
      );
      if (shade < 0.99)
        addSprite(darkness, options, cellFromIndex(options, index), {
          paint: paintShade,
          data: shade,
        });
    }
  });
  return current;
}
