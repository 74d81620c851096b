import { selectIsHidden, selectLights, type Cell, type GameState } from '@snake/core';
import { cellAt, indexOf, put, wrapped } from './layer';
import { clamp, mix, roundTo } from './numbers';
import { DARKNESS, fillBox } from './paint-ground';
import { CELL, type FullPen } from './pen';
import type { Scene } from './scene';

/** How dark the dimmest cell that can be seen is, and over how many cells a light fades to that. */
const DUSK = 0.6;
const FADE_CELLS = 2;
/** A cell is repainted only when its shade has changed by this much. */
const SHADE_STEP = 0.1;

/** How dark each cell that can be seen is, from 0 to 1, by its index. */
export type Shades = Map<number, number>;

function paintShade(pen: FullPen, opacity: number): void {
  pen.at({ opacity }, () => fillBox(pen, DARKNESS, [-CELL / 2, -CELL / 2, CELL, CELL]));
}

function shadesOf(state: GameState): Shades | undefined {
  const lights = selectLights(state);
  if (!lights) return;
  const { options } = state;
  const { cols, rows } = options;
  const isOnBoard = ({ x, y }: Cell): boolean => x >= 0 && y >= 0 && x < cols && y < rows;
  const shades: Shades = new Map();

  for (const { x, y, radius } of lights) {
    const [across, down] = [Math.min(Math.ceil(radius), cols), Math.min(Math.ceil(radius), rows)];
    for (let row = -down; row <= down; row++) {
      for (let col = -across; col <= across; col++) {
        const cell = wrapped(options, { x: x + col, y: y + row });
        if (!isOnBoard(cell) || selectIsHidden(state, cell)) continue;
        const index = indexOf(options, cell);
        const shade =
          DUSK * clamp(1 - (radius - Math.hypot(col, row)) / Math.min(FADE_CELLS, radius + 0.01));
        shades.set(index, Math.min(shade, shades.get(index) ?? 1));
      }
    }
  }
  return shades;
}

/** On a dark board, shades the cells that can be seen. The easel leaves all others in the dark. */
export function stageDarkness(scene: Scene, last: Shades | undefined): Shades | undefined {
  const { options } = scene.state;
  const shades = shadesOf(scene.state);
  if (!shades) return;
  const before = (scene.isAnimated && last) || shades;

  scene.actors.push(({ darkness }, { slide }) => {
    for (const index of new Set([...before.keys(), ...shades.keys()])) {
      const shade = roundTo(SHADE_STEP, mix(before.get(index) ?? 1, shades.get(index) ?? 1, slide));
      if (shade < 0.99)
        put(darkness, options, cellAt(options, index), { paint: paintShade, data: shade });
    }
  });
  return shades;
}
