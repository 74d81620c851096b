import { DIRECTIONS, type Direction } from '../board/direction';
import { neighbour, type Spot } from '../board/geometry';
import { facesNeck } from '../rules/steer';
import type { GameState, Snake } from '../state/game-state';

/**
 * A player: given a game, it says which way a snake (by default the first) should go next.
 *
 * @example
 * const diver: Bot = (state, player) => (selectHead(state, player).y < 5 ? 'down' : 'right');
 * state = reduce(state, { type: 'turn', direction: diver(state) });
 */
export type Bot = (state: GameState, player?: number) => Direction;

/** Picks the cell beside the head to enter next, or nothing if none will do. */
export type Strategy = (game: GameState, snake: Snake) => Spot | undefined;

/** A strategy is only ever asked about a living snake. With no answer, the snake goes straight on. */
export function toBot(strategy: Strategy): Bot {
  return (game, player = 0) => {
    const snake = game.snakes[player];
    if (!snake || snake.cause) return snake?.direction ?? 'right';
    const step = strategy(game, snake);
    const leadsThere = (way: Direction): boolean =>
      neighbour(game.options, snake.head, way) === step && !facesNeck(snake, way);
    return DIRECTIONS.find(leadsThere) ?? snake.direction;
  };
}
