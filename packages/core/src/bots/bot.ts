import { neighbour, sameCell, type Cell } from '../board/cell';
import { directions, type Direction } from '../board/direction';
import type { Engine } from '../engine/create-engine';
import { createRandom } from '../random/random';
import { facesNeck } from '../rules/steer';
import type { GameState, Snake } from '../state/game-state';
import { isStalled } from './stalling';

/**
 * A computer player. Given a game, it returns the direction in which a snake (by default the first)
 * should go next. If it is also given the game's engine, it can simulate moves before it chooses.
 *
 * @example
 * const diver: Bot = (state, player) => (selectHead(state, player).y < 5 ? 'down' : 'right');
 * state = reduce(state, { type: 'turn', direction: diver(state) });
 */
export type Bot = (state: GameState, player?: number, engine?: Engine) => Direction;

/** Returns the next direction, or `undefined` if it finds no acceptable one. */
export type Strategy = (game: GameState, snake: Snake, engine?: Engine) => Direction | undefined;

export function legalDirections(snake: Snake): Direction[] {
  return directions.filter((way) => !facesNeck(snake, way));
}

/** The direction from the head to an adjacent cell. */
export function directionTo(
  { options }: GameState,
  snake: Snake,
  cell: Cell,
): Direction | undefined {
  return legalDirections(snake).find((way) => sameCell(neighbour(options, snake.head, way), cell));
}

/**
 * Goes straight on. If walls only stop a snake, that could last for ever, so in a stalled game it
 * picks a random direction.
 */
function fallbackDirection(game: GameState, snake: Snake): Direction {
  if (!isStalled(game)) return snake.direction;
  const ways = legalDirections(snake);
  return ways[createRandom(0, `last resort ${snake.player} ${game.tick}`)(ways.length)]!;
}

/** Wraps a strategy so that it is only called for a living snake, and always has an answer. */
export function toBot(strategy: Strategy): Bot {
  return (game, player = 0, engine) => {
    const snake = game.snakes[player];
    if (!snake || snake.death) return snake?.direction ?? 'right';
    return strategy(game, snake, engine) ?? fallbackDirection(game, snake);
  };
}
