import { countSnakes, selectSnake, selectWalls, type Cell, type Piece } from '@snake/core';
import { toOptions } from '../../rules/options';
import type { Setup } from '../../rules/setup';
import { fullEngine } from '../../twists/full-engine';
import {
  cutSnakes,
  emptyDraft,
  inReadingOrder,
  isWall,
  keyOf,
  wayBetween,
  type Draft,
  type DrawnSnake,
  type Rules,
} from '../draft/draft';
import { findKind } from '../draft/kinds';
import { MOST } from '../draft/limits';
import { paint } from '../draft/paint';
import { countMeals } from './pairs';
import { sketch } from './sketch';
import { NEVER, usualFoodCount } from './to-setup';

/** A field that names other cells would be wrong as soon as the board was resized. */
function withPlainFields(piece: Piece): Piece {
  const fields = Object.entries(piece).filter(([, field]) => typeof field !== 'object');
  return Object.fromEntries(fields) as Piece;
}

/** The board of any options, with a maze as walls, and one thing on a cell. */
function drawBoard(setup: Setup): Draft {
  const game = fullEngine.createGame(toOptions(setup));
  const { snakes: starts, food } = game.options;
  const walled = paint(emptyDraft(game.options), selectWalls(game), 'wall');
  const laid = Array.from({ length: starts === 1 ? 0 : countSnakes(game.options) }, (_, player) => {
    const { cells, direction } = selectSnake(game, player);
    return { ...(typeof starts === 'object' && starts[player]), cells, direction } as DrawnSnake;
  });
  // A drawn snake doesn't cross an edge.
  const snakes = cutSnakes(laid, (cell, i, cells) => i > 0 && !wayBetween(cells[i - 1]!, cell));

  const taken = new Set(snakes.flatMap(({ cells }) => cells).map(keyOf));
  const claim = (cell: Cell): boolean =>
    !isWall(walled, cell) && !taken.has(keyOf(cell)) && !!taken.add(keyOf(cell));
  const pieces = (game.options.pieces ?? []).filter((one) => findKind(one.kind) && claim(one));
  const foods = food.at.filter(claim).slice(0, MOST.foods);
  return { ...walled, snakes, foods, pieces: inReadingOrder(pieces.map(withPlainFields)) };
}

/** A draft of the level in a link, with the settings that it was being played by. */
export function fromSetup(setup: Setup): Draft {
  const { cols, rows, walls, maze, snakes, pieces, food = {}, ...rest } = toOptions(setup);
  const { at, count, ...foodRules } = food;
  const board = drawBoard(setup);
  const meals = countMeals(sketch(board).state);
  const isUsualCount = count === usualFoodCount(board, meals);
  const eatAll = isUsualCount && rest.goal === meals && food.everyTicks === NEVER;
  const rules: Rules = { ...rest, food: isUsualCount ? foodRules : { ...foodRules, count } };
  if (eatAll) Object.assign(rules, { goal: null, food: { ...foodRules, everyTicks: null } });
  return { ...board, rules, eatAll, turns: setup.turns, skill: setup.skill };
}
