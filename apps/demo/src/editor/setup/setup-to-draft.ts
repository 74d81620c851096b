import { countSnakes, selectSnake, selectWalls, type Cell, type Piece } from '@snake/core';
import { toOptions } from '../../rules/options';
import type { Setup } from '../../rules/setup';
import { fullEngine } from '../../twists/full-engine';
import {
  truncateSnakes,
  emptyDraft,
  inReadingOrder,
  isWall,
  cellKey,
  directionBetween,
  type Draft,
  type DrawnSnake,
  type DraftRules,
} from '../draft/draft';
import { findPieceKind } from '../draft/piece-kinds';
import { MAX_COUNTS } from '../draft/limits';
import { paintCells } from '../draft/paint-cells';
import { countTotalFood } from '../preview/piece-groups';
import { previewDraft } from '../preview/preview-draft';
import { isEatAll } from './eat-all';
import { defaultFoodCount } from './draft-to-setup';

/** Drops a piece's object fields. They refer to other cells, and would be wrong after a resize. */
function withPlainFields(piece: Piece): Piece {
  const fields = Object.entries(piece).filter(([, field]) => typeof field !== 'object');
  return Object.fromEntries(fields) as Piece;
}

/** Converts a setup's board to a draft. A maze becomes walls, and overlapping items are dropped. */
function drawBoard(setup: Setup): Draft {
  const options = toOptions(setup);
  // Only the listed foods are needed, and placing others can be slow.
  const game = fullEngine.createGame({ ...options, food: { ...options.food, count: 0 } });
  const { snakes: starts, food } = game.options;
  const walled = paintCells(emptyDraft(game.options), selectWalls(game), 'wall');
  const laid = Array.from({ length: starts === 1 ? 0 : countSnakes(game.options) }, (_, player) => {
    const { cells, direction } = selectSnake(game, player);
    return { ...(typeof starts === 'object' && starts[player]), cells, direction } as DrawnSnake;
  });
  // A drawn snake doesn't cross an edge.
  const snakes = truncateSnakes(
    laid,
    (cell, i, cells) => i > 0 && !directionBetween(cells[i - 1]!, cell),
  );

  const taken = new Set(snakes.flatMap(({ cells }) => cells).map(cellKey));
  const claim = (cell: Cell): boolean =>
    !isWall(walled, cell) && !taken.has(cellKey(cell)) && !!taken.add(cellKey(cell));
  const pieces = (game.options.pieces ?? []).filter((one) => findPieceKind(one.kind) && claim(one));
  const foods = food.at.filter(claim).slice(0, MAX_COUNTS.foods);
  return { ...walled, snakes, foods, pieces: inReadingOrder(pieces.map(withPlainFields)) };
}

/** A draft of the level in a link, including the settings that the link adds to it. */
export function setupToDraft(setup: Setup): Draft {
  const { cols, rows, walls, maze, snakes, pieces, food = {}, ...rest } = toOptions(setup);
  const { at, count, ...foodRules } = food;
  const board = drawBoard(setup);
  const totalFood = countTotalFood(previewDraft(board).state);
  const isDefaultCount = count === defaultFoodCount(board, totalFood);
  const hasFittingGoal = rest.goal
    ? rest.goal === totalFood
    : food.replace === false && board.snakes.length > 1;
  const eatAll = isDefaultCount && totalFood > 0 && hasFittingGoal && isEatAll({ food });
  const rules: DraftRules = { ...rest, food: isDefaultCount ? foodRules : { ...foodRules, count } };
  if (eatAll) Object.assign(rules, { goal: null, food: { ...foodRules, everyTicks: null } });
  return { ...board, rules, eatAll, turns: setup.turns, skill: setup.skill };
}
