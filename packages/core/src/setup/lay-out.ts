import type { Cell } from '../board/cell';
import { APPLE, toKind } from '../entities/kinds';
import type { ResolvedOptions } from '../options/options';
import { createDraft, type Draft } from '../state/draft';
import type { RulesVersion } from '../state/game-state';
import { addWall, isWall } from '../state/grid';
import { addPiece } from '../state/pieces';
import { addWork } from '../work/count-work';
import { addSnakes } from './add-snakes';

/** A new board with its walls, its listed pieces and its snakes, and no food yet. */
export function layOutBoard(
  options: ResolvedOptions,
  version: RulesVersion,
  mazeWalls: Cell[] = [],
): Draft {
  const { cols, rows, walls, pieces = [], food } = options;
  addWork((cols * rows) / 2);
  const draft = createDraft(
    {
      status: 'ready',
      tick: 0,
      options,
      version,
      twists: [],
      kinds: [toKind('food', 'apple', APPLE)],
      grid: Array.from({ length: rows }, () => Array<null>(cols).fill(null)),
      freeCells: cols * rows,
      deadEnds: {},
      walls: [],
      pieces: [],
      hasSolidPieces: false,
      snakes: [],
      foods: [],
      lastFoodId: 0,
      nextNumber: null,
      pendingFoods: food.count,
      cellsToRetry: null,
      served: 0,
      listedCellsUsed: 0,
      meals: 0,
      lastMealTick: 0,
      timeMs: 0,
      events: [],
      twistEvents: [],
      winner: null,
    },
    null,
  );
  for (const wall of mazeWalls) addWall(draft, wall);
  for (const wall of walls) addWall(draft, wall);
  for (const piece of pieces) if (!isWall(draft.state, piece)) addPiece(draft, piece);
  addSnakes(draft);
  return draft;
}
