import { addHead } from '../board/body';
import { opposite } from '../board/direction';
import { directionBetween, neighbour, NOWHERE, toSpot, type Spot } from '../board/geometry';
import { FREE, read } from '../board/grid';
import { refuse } from '../options/checks';
import type { SnakeOptions } from '../options/options';
import type { GameState, Snake } from '../state/game-state';
import { findStart } from './place-snakes';

function lay(draft: GameState, snake: Snake, spots: Spot[], given: SnakeOptions): void {
  const name = `snakes[${snake.player}]`;
  const { direction, length = 3 } = given;
  if (length < spots.length) refuse(`${name}.length`, `at least ${spots.length}`, length);

  // From the tail to the head, the way that it would have crawled there.
  for (let i = spots.length; i--;) {
    const spot = spots[i]!;
    const refuseCell = (accepted: string): never =>
      refuse(`${name}.cells[${i}]`, accepted, Object.values(given.cells![i]!).join());
    if (read(draft, spot) !== FREE) refuseCell('clear of walls and snakes');
    if (snake.length) {
      snake.back =
        directionBetween(draft.options, spot, snake.head) ?? refuseCell(`beside cells[${i + 1}]`);
    }
    addHead(draft, snake, spot);
  }

  snake.direction = direction ?? opposite(snake.back);
  snake.growth = length - spots.length;
  if (snake.length > 1 && direction === snake.back) {
    refuse(`${name}.direction`, 'away from the neck', direction);
  }
}

export function addSnakes(draft: GameState): void {
  const { options } = draft;
  const starts: readonly SnakeOptions[] =
    typeof options.snakes === 'number' ? Array(options.snakes).fill({}) : options.snakes;

  draft.snakes = starts.map((_, player) => ({
    player,
    head: NOWHERE,
    tail: NOWHERE,
    length: 0,
    growth: 0,
    direction: 'right',
    back: 'left',
    turns: [],
    score: 0,
    eaten: 0,
    cause: null,
  }));

  // Snakes with cells go first, so that the others are placed around them.
  for (const snake of draft.snakes) {
    const given = starts[snake.player]!;
    const spots = given.cells?.map((cell) => toSpot(options, cell));
    if (spots) lay(draft, snake, spots, given);
  }
  const reserved = draft.snakes.map(({ head, direction }) => neighbour(options, head, direction));
  for (const snake of draft.snakes.filter(({ length }) => !length)) {
    const { length = 3, direction: wanted } = starts[snake.player]!;
    const { spots, direction } = findStart(draft, snake.player, length, wanted, reserved);
    lay(draft, snake, spots, { length, direction });
  }
}
