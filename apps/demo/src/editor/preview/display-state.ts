import { selectPieces, SnakeError, type GameState, type Piece } from '@snake/core';
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { fullEngine } from '../../twists/full-engine';
import { cellKey, findCellsWith, sizeOf, type Draft } from '../draft/draft';
import { FOOD_REPLACING_TWISTS, twistsOfDraft } from '../draft/piece-kinds';
import { findStartingSnakes, previewDraft } from './preview-draft';

/** The pieces that a real game puts on the cells of the drawn foods, such as locks. */
function findPiecesOnFoods(draft: Draft): Piece[] {
  const { foods, pieces, rules } = draft;
  const twists = twistsOfDraft(draft);
  if (!foods.length || !twists.some((name) => FOOD_REPLACING_TWISTS.includes(name))) return [];
  const foodCells = new Set(foods.map(cellKey));
  try {
    const game = fullEngine.createGame({
      ...rules,
      ...sizeOf(draft),
      seed: rules.seed ?? 0,
      walls: findCellsWith(draft.walls, LEVEL_SYMBOLS.wall),
      maze: null,
      snakes: findStartingSnakes(draft),
      food: { ...rules.food, count: foods.length, at: foods },
      pieces,
      twists,
    });
    return selectPieces(game).filter((piece) => piece.serving && foodCells.has(cellKey(piece)));
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
    // The draft can't be played, which its issues already say.
    return [];
  }
}

/** The state to draw for a draft. A food that a twist turns into a piece is shown as that piece. */
export function displayState(draft: Draft, preview?: GameState): GameState {
  const pieces = findPiecesOnFoods(draft);
  return preview && !pieces.length ? preview : previewDraft(draft, pieces).state;
}
