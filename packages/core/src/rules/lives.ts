import { directionBetween, neighbour, type Cell } from '../board/cell';
import { opposite } from '../board/direction';
import type { Crash } from '../entities/causes';
import { snakeOptionsOf, type SnakeOptions } from '../options/options';
import { DEFAULT_LENGTH } from '../options/resolve-options';
import { isDeadEnd, isNearHead, REACTION_STEPS } from '../placement/fairness';
import { FREE_CELLS_AHEAD, findStart, type SnakeStart } from '../placement/snake-start';
import type { Draft } from '../state/draft';
import type { GameState, Snake } from '../state/game-state';
import { isFree } from '../state/grid';
import { cutTail, reportSpawn, placeBody } from './bodies';

/** Twice the usual distance, because two heads can move towards each other. */
const CLEARANCE = 2 * REACTION_STEPS;

/** A dead snake leaves the board, unless it is the only snake and has no lives left. */
export function killSnake(draft: Draft, snake: Snake, crash: Crash): void {
  const { state } = draft;
  snake.death = { ...crash, length: snake.length };
  snake.lives--;
  snake.turns = [];
  state.events.push({ type: 'die', player: snake.player, ...crash });
  if (state.snakes.length > 1 || snake.lives) cutTail(draft, snake, snake.length);
}

/** The snake's starting position, if the options list its cells. */
export function startFromOptions(
  { options }: GameState,
  { cells, direction }: SnakeOptions,
): SnakeStart | undefined {
  if (!cells) return;
  const [head, neck] = cells;
  const back = (neck && directionBetween(options, head!, neck)) ?? 'left';
  return { cells, direction: direction ?? opposite(back) };
}

function isSafe(state: GameState, { cells, direction }: SnakeStart): boolean {
  const needed: (Cell | undefined)[] = [...cells];
  for (let ahead: Cell | undefined = cells[0], i = 0; ahead && i < FREE_CELLS_AHEAD; i++) {
    ahead = neighbour(state.options, ahead, direction);
    needed.push(ahead);
  }
  return needed.every((cell) => isFree(state, cell) && !isNearHead(state, cell!, CLEARANCE));
}

function findSafeStart(state: GameState, player: number): SnakeStart | undefined {
  const options = snakeOptionsOf(state.options)[player]!;
  const given = startFromOptions(state, options);
  if (given && isSafe(state, given)) return given;

  const request = { player, length: options.length ?? DEFAULT_LENGTH, direction: undefined };
  const isRisky = (cell: Cell): boolean =>
    (state.deadEnds !== 'all' && isDeadEnd(state, cell)) || isNearHead(state, cell, CLEARANCE);
  return (
    findStart(state, { ...request, isReserved: isRisky }) ??
    findStart(state, { ...request, isReserved: () => false })
  );
}

/** Puts back each dead snake that has a life left. If there is no room for it, it is out. */
export function respawnSnakes(draft: Draft): void {
  const { state } = draft;
  for (const snake of state.snakes) {
    if (!snake.death || !snake.lives) continue;
    const start = findSafeStart(state, snake.player);
    if (!start) {
      snake.lives = 0;
      continue;
    }
    const { length = DEFAULT_LENGTH } = snakeOptionsOf(state.options)[snake.player]!;
    draft.phase = 'spawning';
    snake.death = null;
    snake.growth = length - start.cells.length;
    placeBody(draft, snake, start);
    reportSpawn(draft, [snake]);
  }
}
