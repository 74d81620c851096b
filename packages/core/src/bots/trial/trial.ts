/*
 * Traits can't tell all that a twist does, so a bot also tries moves with the game's own rules. It
 * tries them in an imagined game, which has the board as it lies but a luck of its own: whatever
 * appears there by chance says nothing of what will appear in the real one.
 */
import { sameCell } from '../../board/cell';
import type { Direction } from '../../board/direction';
import type { Engine } from '../../engine/create-engine';
import type { GameState, Snake } from '../../state/game-state';
import { kindOf } from '../../state/kinds';

export interface Trial {
  start: GameState;
  player: number;
  /** The most moves that one search may try. */
  effort: number;
  /** The game one move on, unless that move does the snake harm or gets it nowhere. */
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

/** Nobody knows where the others will go, so they lie still, as a snake that is out does. */
function lieStill(snake: Snake): Snake {
  return { ...snake, lives: 0, death: { cause: 'snake', length: snake.length } };
}

function imagine(game: GameState, snake: Snake): GameState {
  const food = replacing(game.options.food, { at: [] });
  return replacing(game, {
    status: 'playing',
    options: replacing(game.options, { seed: 'imagined', food }),
    // Any count will do that is past every serving on the board.
    served: 2 ** 30,
    listedCellsUsed: 0,
    snakes: game.snakes.map((one) => (one === snake ? { ...one, turns: [] } : lieStill(one))),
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
function isWorthTrying({ twists }: GameState, engine: Engine): boolean {
  return (
    twists.some(({ traits }) => !traits.predictable) &&
    twists.every(({ name, version }) =>
      engine.twists.some((known) => known.name === name && known.version === version),
    )
  );
}

export function createTrial(game: GameState, snake: Snake, engine?: Engine): Trial | undefined {
  // `games.map(bot)` passes its array here.
  if (!engine?.twists || !isWorthTrying(game, engine)) return;
  const { player } = snake;
  return {
    start: imagine(game, snake),
    player,
    effort: Math.min(MOST_EFFORT, Math.ceil(WORK / (game.options.rows + game.foods.length))),
    after(state, direction) {
      const turned = engine.reduce(state, { type: 'turn', player, direction });
      const next = engine.reduce(turned, { type: 'tick' });
      const waited = sameCell(next.snakes[player]!.head, state.snakes[player]!.head);
      if (isHarmed(next, player) || (waited && next.meals === state.meals)) return;
      // With the others lying still, the rules take this snake for the last one, and end the game.
      return next.status === 'over' ? { ...next, status: 'playing' } : next;
    },
  };
}
