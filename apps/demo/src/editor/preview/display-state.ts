import {
  countWork,
  sameCell,
  selectPieces,
  SnakeError,
  type GameState,
  type Piece,
} from '@snake/core';
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { fullEngine } from '../../twists/full-engine';
import { cellKey, findCellsWith, sizeOf, type Draft } from '../draft/draft';
import { FOOD_REPLACING_TWISTS, twistsOfDraft } from '../draft/piece-kinds';
import { findStartingSnakes, previewDraft } from './preview-draft';

/** This runs after every stroke, so it has to stay well under a tenth of a second. */
const MAX_WORK = 50_000;

/** The piece that a food becomes on an open board with this twist. */
function findUsualPiece(twist: string): Piece | undefined {
  const cell = { x: 12, y: 7 };
  const game = fullEngine.createGame({ seed: 0, twists: [twist], food: { at: [cell] } });
  return selectPieces(game).find((piece) => sameCell(piece, cell));
}

/** The pieces that a real game puts on the cells of the drawn foods, such as locks. */
function findPiecesOnFoods(draft: Draft): Piece[] {
  const { foods, pieces, rules } = draft;
  const twists = twistsOfDraft(draft);
  const replacingTwist = twists.find((name) => FOOD_REPLACING_TWISTS.includes(name));
  if (!foods.length || !replacingTwist) return [];
  const foodCells = new Set(foods.map(cellKey));
  const options = {
    ...rules,
    ...sizeOf(draft),
    seed: rules.seed ?? 0,
    walls: findCellsWith(draft.walls, LEVEL_SYMBOLS.wall),
    maze: null,
    snakes: findStartingSnakes(draft),
    food: { ...rules.food, count: foods.length, at: foods },
    pieces,
    twists,
  };
  try {
    const game = countWork(() => fullEngine.createGame(options), MAX_WORK).value;
    return selectPieces(game).filter((piece) => piece.serving && foodCells.has(cellKey(piece)));
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
    // The real game is too slow to set up, or can't be played.
    const usual = findUsualPiece(replacingTwist);
    return usual ? foods.map((cell) => ({ ...usual, ...cell })) : [];
  }
}

/** The state to draw for a draft. A food that a twist turns into a piece is shown as that piece. */
export function displayState(draft: Draft, preview?: GameState): GameState {
  const pieces = findPiecesOnFoods(draft);
  return preview && !pieces.length ? preview : previewDraft(draft, pieces).state;
}
