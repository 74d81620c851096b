import {
  createEngine,
  defineTwist,
  parseLevel,
  SnakeError,
  type Cell,
  type GameOptions,
  type GameState,
  type Twist,
} from '@snake/core';
import { allTwists } from '@snake/react/twists';
import { LEVEL_SYMBOLS, formatBoardRows } from '../../rules/level-symbols';
import { findCellsWith, sizeOf, type Draft } from '../draft/draft';
import { twistsOfDraft } from '../draft/piece-kinds';
import { paintCells } from '../draft/paint-cells';

/** A draft as a state that a `SnakeView` can draw. */
export interface DraftPreview {
  state: GameState;
  /** Where the snake was put by force, if there is no room for one. */
  placeholderSnake?: Cell;
}

/** The rules would leave out a food that is walled off, which is just what its author has to see. */
const everyFood = defineTwist({
  name: 'editor/every-food',
  version: 1,
  // As in a game, food comes after all else.
  order: 100,
  onSetUp(game) {
    const { at, ordered } = game.options.food;
    at.forEach((cell, index) =>
      game.addFood({ ...cell, kind: 'apple', ...(ordered && { number: index + 1 }) }),
    );
  },
});

/** A twist that pairs and joins its pieces as in a game, but serves, moves and darkens nothing. */
function withSetUpOnly({ name, version, data, pieces, onSetUp }: Twist): Twist {
  return { name, version, data, pieces, onSetUp };
}

const withPieces = (allTwists as readonly Twist[]).filter(({ pieces }) => pieces);
const engine = createEngine<Twist>([...withPieces.map(withSetUpOnly), everyFood]);

/** The drawn snakes, or the one that `parseLevel` would place, or nothing if there is no room. */
export function findStartingSnakes(draft: Draft): GameOptions['snakes'] {
  if (draft.snakes.length) return draft.snakes;
  const walls = [...findCellsWith(draft.walls, LEVEL_SYMBOLS.wall), ...draft.pieces];
  try {
    return parseLevel(formatBoardRows({ ...draft, ...sizeOf(draft), walls }).join('\n')).snakes;
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
  }
}

function build(draft: Draft, snakes: GameOptions['snakes']): GameState {
  const { walls, foods, pieces, rules } = draft;
  const twists = twistsOfDraft(draft).filter((name) => withPieces.some((one) => one.name === name));
  return engine.createGame({
    ...sizeOf(draft),
    wrap: rules.wrap,
    walls: findCellsWith(walls, LEVEL_SYMBOLS.wall),
    snakes,
    pieces,
    food: { count: 0, at: foods, ordered: rules.food?.ordered },
    twists: [...twists, everyFood.name],
  });
}

/** Shows all that is drawn, just as it is drawn, whether or not it can be played. */
export function previewDraft(draft: Draft): DraftPreview {
  const snakes = findStartingSnakes(draft);
  if (snakes) return { state: build(draft, snakes) };
  // A state can't be without a snake.
  const [placeholderSnake = { x: 0, y: 0 }] = findCellsWith(draft.walls, LEVEL_SYMBOLS.floor);
  return {
    state: build(paintCells(draft, [placeholderSnake], 'floor'), [{ cells: [placeholderSnake] }]),
    placeholderSnake,
  };
}
