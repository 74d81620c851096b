import { directionBetween, neighbour, sameCell, type Cell } from '../board/cell';
import { toIndex } from '../board/cell-index';
import { throwInvalid } from '../errors/checks';
import { throwError } from '../errors/snake-error';
import { snakeOptionsOf, type SnakeOptions } from '../options/options';
import { DEFAULT_LENGTH } from '../options/resolve-options';
import { findStart, type SnakeStart } from '../placement/snake-start';
import { placeBody } from '../rules/bodies';
import { startFromOptions } from '../rules/lives';
import type { Draft } from '../state/draft';
import type { GameState, Snake } from '../state/game-state';
import { isFree } from '../state/grid';

function checkStart(
  state: GameState,
  player: number,
  { cells, direction }: SnakeStart,
  length: number,
): void {
  const { options } = state;
  const name = `snakes[${player}]`;
  if (length < cells.length) throwInvalid(`${name}.length`, `at least ${cells.length}`, length);

  const taken = new Set<number>();
  for (let i = cells.length - 1; i >= 0; i--) {
    const { x, y } = cells[i]!;
    const throwBadCell = (accepted: string, reason: string): never =>
      throwInvalid(`${name}.cells[${i}]`, accepted, `${x},${y}`, 'invalid-option', {
        reason,
        player,
        x,
        y,
      });
    const [index, behind] = [toIndex(options, { x, y }), cells[i + 1]];
    if (!isFree(state, { x, y }) || taken.has(index))
      throwBadCell('clear of walls and snakes', 'cell-taken');
    if (behind && !directionBetween(options, { x, y }, behind))
      throwBadCell(`beside cells[${i + 1}]`, 'body-broken');
    taken.add(index);
  }

  const [head, neck] = cells;
  if (neck && direction === directionBetween(options, head!, neck)) {
    throwInvalid(`${name}.direction`, 'away from the neck', direction);
  }
}

function throwNoRoom({ options: { cols, rows } }: GameState, player: number): never {
  const message = `snakes[${player}] has no room on this ${cols}×${rows} board: each snake needs a free cell, and another ahead of it`;
  throwError('invalid-option', 'no-room', message, { player, cols, rows });
}

function createSnake(player: number, { score = 0 }: SnakeOptions, lives: number): Snake {
  return {
    player,
    head: { x: 0, y: 0 },
    tail: { x: 0, y: 0 },
    headRank: 0,
    rankStep: 1,
    length: 0,
    growth: 0,
    direction: 'right',
    back: 'left',
    turns: [],
    layer: null,
    score,
    eaten: 0,
    lives,
    death: null,
  };
}

export function addSnakes(draft: Draft): void {
  const { state } = draft;
  const starts = snakeOptionsOf(state.options);
  state.snakes = starts.map((given, player) =>
    createSnake(player, given, state.options.lives ?? 1),
  );

  const aheadOfHeads: (Cell | undefined)[] = [];
  const isReserved = (cell: Cell): boolean => aheadOfHeads.some((ahead) => sameCell(ahead, cell));

  // Snakes with cells go first, so that the others are placed around them.
  const hasCells = ({ player }: Snake): boolean => !!starts[player]!.cells;
  for (const snake of [
    ...state.snakes.filter(hasCells),
    ...state.snakes.filter((one) => !hasCells(one)),
  ]) {
    const { player } = snake;
    const { direction, length = DEFAULT_LENGTH } = starts[player]!;
    const start =
      startFromOptions(state, starts[player]!) ??
      findStart(state, { player, length, direction, isReserved }) ??
      throwNoRoom(state, player);
    checkStart(state, player, start, length);
    placeBody(draft, snake, start);
    snake.growth = length - snake.length;
    aheadOfHeads.push(neighbour(state.options, snake.head, snake.direction));
  }
}
