import { neighbour, rotate, sameCell, type Cell, type Direction } from '@snake/core';
import { isWall, sizeOf, directionBetween, type Draft, type DrawnSnake } from './draft';
import { paintCells } from './paint-cells';

const PREFERRED_DIRECTIONS: Direction[] = ['right', 'down', 'left', 'up'];

/** A direction for a snake with no body: the first one that doesn't face a wall. */
export function findOpenDirection(draft: Pick<Draft, 'walls'>, head: Cell): Direction {
  const isOpen = (direction: Direction): boolean => {
    const ahead = neighbour({ ...sizeOf(draft), wrap: false }, head, direction);
    return !!ahead && !isWall(draft, ahead);
  };
  return PREFERRED_DIRECTIONS.find(isOpen) ?? 'right';
}

/** The snake's cells for a dragged path, tail first. Dragging back over the body shortens it. */
function followDrag(path: readonly Cell[]): Cell[] {
  const body: Cell[] = [];
  for (const cell of path) {
    const crossing = body.findIndex((other) => sameCell(other, cell));
    if (crossing >= 0) body.length = crossing;
    body.push(cell);
  }
  return body;
}

function turnHead(snake: DrawnSnake): DrawnSnake {
  const [head, neck] = snake.cells;
  const next = rotate(snake.direction, 1);
  const facesNeck = neck && directionBetween(head!, neck) === next;
  return { ...snake, direction: facesNeck ? rotate(next, 1) : next };
}

/**
 * Draws the player's snake, or adds a rival, along a dragged path. A tap on a head rotates it
 * instead.
 */
export function drawSnake(draft: Draft, path: readonly Cell[], isRival: boolean): Draft {
  const tapped = path.length === 1 && draft.snakes.find(({ cells }) => sameCell(cells[0], path[0]));
  if (tapped) {
    const snakes = draft.snakes.map((snake) => (snake === tapped ? turnHead(snake) : snake));
    return { ...draft, snakes, text: undefined };
  }

  const cells = followDrag(path).reverse();
  const [head, neck] = cells;
  const others = isRival ? draft.snakes : draft.snakes.slice(1);
  const cleared = paintCells({ ...draft, snakes: others }, cells, 'floor');
  const snake = {
    cells,
    direction: neck ? directionBetween(neck, head!)! : findOpenDirection(cleared, head!),
  };
  return { ...cleared, snakes: isRival ? [...cleared.snakes, snake] : [snake, ...cleared.snakes] };
}
