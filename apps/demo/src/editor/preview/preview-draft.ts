import {
  createEngine,
  defineTwist,
  parseLevel,
  SnakeError,
  type Cell,
  type GameOptions,
  type GameState,
  type Piece,
  type Twist,
} from '@snake/core';
import { allTwists } from '@snake/react/twists';
import { LEVEL_SYMBOLS, formatBoardRows } from '../../rules/level-symbols';
import { cellKey, findCellsWith, sizeOf, type Draft } from '../draft/draft';
import { twistsOfDraft } from '../draft/piece-kinds';
import { paintCells } from '../draft/paint-cells';

/** A draft as a state that a `SnakeView` can draw. */
export interface DraftPreview {
  state: GameState;
  /** The cell of a placeholder snake, which is added when the board has no room for a real one. */
  placeholderSnake?: Cell;
}

const FOOD_TWIST = 'editor/every-food';

/** Places every drawn food. A real game moves unreachable food, but the author needs to see it. */
function createFoodTwist(piecesOnFoods: readonly Piece[]): Twist {
  const covered = new Set(piecesOnFoods.map(cellKey));
  return defineTwist({
    name: FOOD_TWIST,
    version: 1,
    // Runs after the other twists, since a real game also places food last.
    order: 100,
    onSetUp(game) {
      const { at, ordered } = game.options.food;
      for (const piece of piecesOnFoods) game.addPiece(piece);
      at.forEach((cell, index) => {
        if (covered.has(cellKey(cell))) return;
        game.addFood({ ...cell, kind: 'apple', ...(ordered && { number: index + 1 }) });
      });
    },
  });
}

/**
 * Keeps only a twist's set-up hook, so that it links its pieces but doesn't move or hide anything.
 */
function withSetUpOnly({ name, version, data, pieces, onSetUp }: Twist): Twist {
  return { name, version, data, pieces, onSetUp };
}

const withPieces = (allTwists as readonly Twist[]).filter(({ pieces }) => pieces);
const setUpOnlyTwists = withPieces.map(withSetUpOnly);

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

function build(
  draft: Draft,
  snakes: GameOptions['snakes'],
  piecesOnFoods: readonly Piece[],
): GameState {
  const { walls, foods, pieces, rules } = draft;
  const twists = twistsOfDraft(draft).filter((name) => withPieces.some((one) => one.name === name));
  const engine = createEngine<Twist>([...setUpOnlyTwists, createFoodTwist(piecesOnFoods)]);
  return engine.createGame({
    ...sizeOf(draft),
    wrap: rules.wrap,
    walls: findCellsWith(walls, LEVEL_SYMBOLS.wall),
    snakes,
    pieces,
    food: { count: 0, at: foods, ordered: rules.food?.ordered },
    twists: [...twists, FOOD_TWIST],
  });
}

/**
 * A game state that shows the draft as it is drawn, even if the draft can't be played.
 *
 * @param piecesOnFoods Pieces to show in place of the foods on their cells.
 */
export function previewDraft(draft: Draft, piecesOnFoods: readonly Piece[] = []): DraftPreview {
  const snakes = findStartingSnakes(draft);
  if (snakes) return { state: build(draft, snakes, piecesOnFoods) };
  // A game state needs at least one snake.
  const [placeholderSnake = { x: 0, y: 0 }] = findCellsWith(draft.walls, LEVEL_SYMBOLS.floor);
  return {
    state: build(
      paintCells(draft, [placeholderSnake], 'floor'),
      [{ cells: [placeholderSnake] }],
      [],
    ),
    placeholderSnake,
  };
}
