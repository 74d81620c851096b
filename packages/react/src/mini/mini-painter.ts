import {
  selectFood,
  selectSnake,
  selectWalls,
  type Cell,
  type Direction,
  type GameState,
} from '@snake/core';

type MiniColors = Record<'wall' | 'player1' | 'food' | 'bonus', string>;

/** Draws a state, by repainting only the cells that differ from the last one. */
export type MiniPainter = (state: GameState) => void;

/** What is drawn on one cell. */
interface Tile extends Cell {
  color: keyof MiniColors;
  /** SVG path data, in a cell of 10 × 10 with its centre at 0, 0. Shapes run clockwise, and holes don't. */
  path: string;
  number?: number;
}

const WALL = 'M-5-5H5V5H-5';
const SEGMENT = 'M0-4a4 4 0 1 1-.01 0';
const APPLE = 'M0-2.2a3.2 3.2 0 1 1-.01 0M0-2.6q0-2.2 2.6-2.2q0 2.2-2.6 2.2';
const GEM = 'M0-4.5 4.5 0 0 4.5-4.5 0M0-2-2 0 0 2 2 0';

function getEyes(direction: Direction): string {
  const ahead = direction === 'up' || direction === 'left' ? -1.3 : 1.3;
  const isVertical = direction === 'up' || direction === 'down';
  const getEye = (side: number): string =>
    `M${isVertical ? [side, ahead] : [ahead, side]}m0-1a1 1 0 1 0 .01 0`;
  return getEye(-1.7) + getEye(1.7);
}

/** The rectangle from a segment's centre to the edge that it shares with the next segment. */
function getJoint(cell: Cell, next: Cell | undefined): string {
  if (!next) return '';
  const offset = next.x - cell.x + next.y - cell.y;
  // An offset of more than one cell goes round the edge of the board.
  const start = offset === 1 || offset < -1 ? 0 : -5;
  return next.x === cell.x ? `M-4 ${start}h8v5h-8` : `M${start}-4h5v8h-5`;
}

/** The food and the snake, by the index of their cell. */
function getTiles(state: GameState): Map<number, Tile> {
  const tiles = new Map<number, Tile>();
  const add = (tile: Tile): unknown => tiles.set(tile.y * state.options.cols + tile.x, tile);
  // The winning bite is replaced like any other, but that food can never be eaten.
  for (const { x, y, variety, number } of state.status === 'won' ? [] : selectFood(state)) {
    const shape = variety ? GEM : APPLE;
    add({ x, y, color: variety ? 'bonus' : 'food', path: number ? '' : shape, number });
  }
  const { cells, direction } = selectSnake(state);
  cells.forEach((cell, index) => {
    const front = index ? getJoint(cell, cells[index - 1]) : getEyes(direction);
    const path = SEGMENT + front + getJoint(cell, cells[index + 1]);
    add({ x: cell.x, y: cell.y, color: 'player1', path });
  });
  return tiles;
}

function looksSame(tile: Tile, other: Tile | undefined): boolean {
  return tile.path === other?.path && tile.color === other.color && tile.number === other.number;
}

export function createMiniPainter(
  context: CanvasRenderingContext2D,
  colors: MiniColors,
): MiniPainter {
  const { width, height } = context.canvas;
  const parsedPaths: Record<string, Path2D> = {};
  let options: GameState['options'];
  let tiles: Map<number, Tile>;

  /** Makes a cell the square that paths are drawn in. Its edges lie on whole pixels. */
  function goToCell({ x, y }: Cell): void {
    const left = Math.round((x * width) / options.cols);
    const top = Math.round((y * height) / options.rows);
    const across = Math.round(((x + 1) * width) / options.cols) - left;
    const down = Math.round(((y + 1) * height) / options.rows) - top;
    context.setTransform(across / 10, 0, 0, down / 10, left + across / 2, top + down / 2);
  }

  function clearTile(tile: Tile): void {
    goToCell(tile);
    context.clearRect(-5, -5, 10, 10);
  }

  function paintTile(tile: Tile): void {
    goToCell(tile);
    context.fillStyle = colors[tile.color];
    context.fill((parsedPaths[tile.path] ??= new Path2D(tile.path)));
    if (tile.number) context.fillText(`${tile.number}`, 0, 3, 9);
  }

  return (state) => {
    // Without twists, the walls never change during a game.
    if (state.options !== options) {
      options = state.options;
      tiles = new Map();
      context.resetTransform();
      context.clearRect(0, 0, width, height);
      context.font = '700 8px sans-serif';
      context.textAlign = 'center';
      for (const wall of selectWalls(state)) paintTile({ ...wall, color: 'wall', path: WALL });
    }

    const next = getTiles(state);
    for (const [index, tile] of tiles) if (!looksSame(tile, next.get(index))) clearTile(tile);
    for (const [index, tile] of next) if (!looksSame(tile, tiles.get(index))) paintTile(tile);
    tiles = next;
  };
}
