import { neighbour, sameCell, type Cell } from '../board/cell';
import { directions, type Direction } from '../board/direction';
import type { Engine } from '../engine/create-engine';
import { createRandom } from '../random/random';
import { facesNeck } from '../rules/steer';
import type { GameState, Snake } from '../state/game-state';
import { isRestless } from './patience';

/**
 * A player: given a game, it says which way a snake (by default the first) should go next. With
 * the game's engine, it can try moves before it chooses.
 *
 * @example
 * const diver: Bot = (state, player) => (selectHead(state, player).y < 5 ? 'down' : 'right');
 * state = reduce(state, { type: 'turn', direction: diver(state) });
 */
export type Bot = (state: GameState, player?: number, engine?: Engine) => Direction;

/** Picks the way to go next, or nothing if none will do. */
export type Strategy = (game: GameState, snake: Snake, engine?: Engine) => Direction | undefined;

export function waysOf(snake: Snake): Direction[] {
  return directions.filter((way) => !facesNeck(snake, way));
}

/** The way to a cell beside the head. */
export function wayTo({ options }: GameState, snake: Snake, cell: Cell): Direction | undefined {
  return waysOf(snake).find((way) => sameCell(neighbour(options, snake.head, way), cell));
}

/** Straight on. But a snake that is only stopped could push there for ever, so in time it tries any way. */
function lastResort(game: GameState, snake: Snake): Direction {
  if (!isRestless(game)) return snake.direction;
  const ways = waysOf(snake);
  return ways[createRandom(0, `last resort ${snake.player} ${game.tick}`)(ways.length)]!;
}

/** A strategy is only ever asked about a living snake. */
export function toBot(strategy: Strategy): Bot {
  return (game, player = 0, engine) => {
    const snake = game.snakes[player];
    if (!snake || snake.death) return snake?.direction ?? 'right';
    return strategy(game, snake, engine) ?? lastResort(game, snake);
  };
}
