import { directions, type Direction } from '../board/direction';
import { neighbourIndex, toIndex, type CellIndex } from '../board/cell-index';
import type { Engine } from '../engine/create-engine';
import { facesNeck } from '../rules/steer';
import type { GameState, Snake } from '../state/game-state';

/**
 * A player: given a game, it says which way a snake (by default the first) should go next. With
 * the game's engine, it can try moves before it chooses.
 *
 * @example
 * const diver: Bot = (state, player) => (selectHead(state, player).y < 5 ? 'down' : 'right');
 * state = reduce(state, { type: 'turn', direction: diver(state) });
 */
export type Bot = (state: GameState, player?: number, engine?: Engine) => Direction;

/** Picks the cell beside the head to enter next, or nothing if none will do. */
export type Strategy = (game: GameState, snake: Snake) => CellIndex | undefined;

/** A strategy is only ever asked about a living snake. With no answer, the snake goes straight on. */
export function toBot(strategy: Strategy): Bot {
  return (game, player = 0) => {
    const snake = game.snakes[player];
    if (!snake || snake.death) return snake?.direction ?? 'right';
    const step = strategy(game, snake);
    const leadsThere = (way: Direction): boolean =>
      neighbourIndex(game.options, toIndex(game.options, snake.head), way) === step &&
      !facesNeck(snake, way);
    return directions.find(leadsThere) ?? snake.direction;
  };
}
