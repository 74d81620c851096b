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
import { playsVersion } from '../../twist-runtime/twist-versions';
import { addWork } from '../../work/count-work';
import { createBudget } from './budget';

/**
 * The state after a simulated move. It is `harmful` if the move harms the snake, `blocked` if the
 * snake has to wait, and `unknown` if the budget doesn't cover the move.
 */
type MoveResult = GameState | 'harmful' | 'blocked' | 'unknown';

/** Simulates one snake's moves for one decision, within a budget of work. */
export interface Simulator {
  start: GameState;
  player: number;
  /** @param reserve The share of the budget, from 0 to 1, that must be left for later searches. */
  move(state: GameState, direction: Direction, reserve?: number): MoveResult;
}

/** The work, in plain ticks, that all bots of a game may spend on simulation in one tick. */
const WORK_PER_TICK = 1200;
/** The steps of work that a search needs for each move, besides the engine's own. */
const STEPS_PER_MOVE = 128;

/** A copy with these fields replaced. Unlike a spread, it doesn't read their old values. */
function replacing<T extends object>(object: T, fields: Partial<T>): T {
  const copy = {} as T;
  for (const key in object) copy[key] = key in fields ? fields[key]! : object[key];
  // An object that is built key by key is slow to read in V8. Its spread is not.
  return { ...copy };
}

/** The other snakes' moves are unknown, so they stay where they are, like dead snakes. */
function freezeSnake(snake: Snake): Snake {
  return { ...snake, lives: 0, death: { cause: 'snake', length: snake.length } };
}

function simulatedGame(game: GameState, snake: Snake): GameState {
  const food = replacing(game.options.food, { at: [] });
  return replacing(game, {
    status: 'playing',
    options: replacing(game.options, { seed: 'simulated', food }),
    // Any number will do that is higher than the `serving` of every food on the board.
    served: 2 ** 30,
    listedCellsUsed: 0,
    snakes: game.snakes.map((one) => (one === snake ? { ...one, turns: [] } : freezeSnake(one))),
  });
}

function isHarmed(state: GameState, player: number): boolean {
  const hasLost = state.status === 'over' && state.snakes.length === 1;
  return (
    hasLost ||
    state.events.some(
      (event) =>
        event.player === player &&
        (event.type === 'die' || (event.type === 'eat' && kindOf(state, event.food).harmful)),
    )
  );
}

function playMove(
  engine: Engine,
  state: GameState,
  player: number,
  direction: Direction,
): MoveResult {
  addWork(STEPS_PER_MOVE);
  const turned = engine.reduce(state, { type: 'turn', player, direction });
  const next = engine.reduce(turned, { type: 'tick' });
  if (isHarmed(next, player)) return 'harmful';
  const waited = sameCell(next.snakes[player]!.head, state.snakes[player]!.head);
  if (waited && next.meals === state.meals) return 'blocked';
  // The other snakes count as dead, so the rules end the game. Keep it going.
  return next.status === 'over' ? { ...next, status: 'playing' } : next;
}

export function hasUnpredictableTwist({ twists }: GameState): boolean {
  return twists.some(({ traits }) => !traits.predictable);
}

function canPlay(engine: Engine, { twists }: GameState): boolean {
  return twists.every(({ name, version }) =>
    engine.twists.some((known) => known.name === name && playsVersion(known, version)),
  );
}

/** Returns `undefined` if the game needs no simulation, or the engine lacks one of its twists. */
export function createSimulator(
  game: GameState,
  snake: Snake,
  engine?: Engine,
): Simulator | undefined {
  // `games.map(bot)` passes an array as the third argument.
  if (!engine?.twists || !hasUnpredictableTwist(game) || !canPlay(engine, game)) return;
  const { player } = snake;
  const spend = createBudget(WORK_PER_TICK / game.snakes.length);
  const results = new Map<GameState, Partial<Record<Direction, MoveResult>>>();
  return {
    start: simulatedGame(game, snake),
    player,
    move(state, direction, reserve = 0) {
      const known = results.get(state) ?? {};
      results.set(state, known);
      known[direction] ??= spend(() => playMove(engine, state, player, direction), reserve);
      return known[direction] ?? 'unknown';
    },
  };
}
