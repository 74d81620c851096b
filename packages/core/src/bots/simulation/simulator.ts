/*
 * Traits can't describe everything that a twist does, so bots also simulate moves with the engine.
 * The simulated game has the real board but another seed, so it reveals nothing about where real
 * food will appear.
 */
import { sameCell } from '../../board/cell';
import type { Direction } from '../../board/direction';
import type { Engine } from '../../engine/create-engine';
import type { GameState, Snake } from '../../state/game-state';
import { kindOf } from '../../state/kinds';

export interface Simulator {
  start: GameState;
  player: number;
  /** The most moves that one search may try. */
  effort: number;
  /** The state after one move, or `undefined` if the move harms the snake or is blocked. */
  after(state: GameState, way: Direction): GameState | undefined;
}

const MOST_EFFORT = 400;
/** A tick's work grows with the rows and the foods, so a search has this much to share among its moves. */
const WORK = 20_000;

/** A copy with these fields replaced. Unlike a spread, it doesn't read their old values. */
function replacing<T extends object>(object: T, fields: Partial<T>): T {
  const kept = (Object.keys(object) as (keyof T)[]).filter((key) => !(key in fields));
  return { ...Object.fromEntries(kept.map((key) => [key, object[key]])), ...fields } as T;
}

/** The other snakes' moves are unknown, so they stay where they are, like dead snakes. */
function freezeSnake(snake: Snake): Snake {
  return { ...snake, lives: 0, death: { cause: 'snake', length: snake.length } };
}

function simulatedGame(game: GameState, snake: Snake): GameState {
  const food = replacing(game.options.food, { at: [] });
  return replacing(game, {
    status: 'playing',
    options: replacing(game.options, { seed: 'imagined', food }),
    // Any number will do that is higher than the `serving` of every food on the board.
    served: 2 ** 30,
    listedCellsUsed: 0,
    snakes: game.snakes.map((one) => (one === snake ? { ...one, turns: [] } : freezeSnake(one))),
  });
}

function isHarmed(state: GameState, player: number): boolean {
  return state.events.some(
    (event) =>
      event.player === player &&
      (event.type === 'die' || (event.type === 'eat' && kindOf(state, event.food).harmful)),
  );
}

/** Simulating needs the code of every twist, and is pointless if all of them are predictable. */
function needsSimulation({ twists }: GameState, engine: Engine): boolean {
  return (
    twists.some(({ traits }) => !traits.predictable) &&
    twists.every(({ name, version }) =>
      engine.twists.some((known) => known.name === name && known.version === version),
    )
  );
}

export function createSimulator(
  game: GameState,
  snake: Snake,
  engine?: Engine,
): Simulator | undefined {
  // `games.map(bot)` passes an array as the third argument.
  if (!engine?.twists || !needsSimulation(game, engine)) return;
  const { player } = snake;
  return {
    start: simulatedGame(game, snake),
    player,
    effort: Math.min(MOST_EFFORT, Math.ceil(WORK / (game.options.rows + game.foods.length))),
    after(state, direction) {
      const turned = engine.reduce(state, { type: 'turn', player, direction });
      const next = engine.reduce(turned, { type: 'tick' });
      const waited = sameCell(next.snakes[player]!.head, state.snakes[player]!.head);
      if (isHarmed(next, player) || (waited && next.meals === state.meals)) return;
      // The other snakes count as dead, so the rules end the game. Keep it going.
      return next.status === 'over' ? { ...next, status: 'playing' } : next;
    },
  };
}
