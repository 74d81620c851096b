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
  /** The cell of a placeholder snake, which is added when the board has no room for a real one. */
  placeholderSnake?: Cell;
}

/** Places every drawn food. A real game moves unreachable food, but the author needs to see it. */
const everyFood = defineTwist({
  name: 'editor/every-food',
  version: 1,
  // Runs after the other twists, since a real game also places food last.
  order: 100,
  onSetUp(game) {
    const { at, ordered } = game.options.food;
    at.forEach((cell, index) =>
      game.addFood({ ...cell, kind: 'apple', ...(ordered && { number: index + 1 }) }),
    );
  },
});

/**
 * Keeps only a twist's set-up hook, so that it links its pieces but doesn't move or hide anything.
 */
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

/** A game state that shows the draft as it is drawn, even if the draft can't be played. */
export function previewDraft(draft: Draft): DraftPreview {
  const snakes = findStartingSnakes(draft);
  if (snakes) return { state: build(draft, snakes) };
  // A game state needs at least one snake.
  const [placeholderSnake = { x: 0, y: 0 }] = findCellsWith(draft.walls, LEVEL_SYMBOLS.floor);
  return {
    state: build(paintCells(draft, [placeholderSnake], 'floor'), [{ cells: [placeholderSnake] }]),
    placeholderSnake,
  };
}
