import { limits, type Cell } from '@snake/core';
import { RIVAL_LEVELS } from '../../rules/setup';
import { isObject } from '../../storage/safe-storage';
import { fullEngine } from '../../twists/full-engine';
import { TWIST_NAMES } from '../../twists/names';
import { isWall, cellKey, sizeOf, directionBetween, type Draft, type DrawnSnake } from './draft';
import { findPieceKind } from './piece-kinds';
import { findExceededLimit, MAX_TEXT_LENGTH } from './limits';

function isValidSnake({ cells, direction, length = cells.length }: DrawnSnake): boolean {
  const [head, neck] = cells;
  return (
    !!direction &&
    length >= cells.length &&
    (!neck || directionBetween(head!, neck) !== direction) &&
    cells.slice(1).every((cell, index) => directionBetween(cells[index]!, cell))
  );
}

/** Throws if the engine rejects these options on a board of the draft's size. */
function areValidOptions(draft: Draft, options: object): boolean {
  return !!fullEngine.resolveOptions({ ...options, ...sizeOf(draft), maze: null });
}

function isCell(cell: Cell): boolean {
  return Object.keys(cell).length === 2;
}

const DRAWN_OPTIONS = ['cols', 'rows', 'walls', 'maze', 'snakes', 'pieces'];

const isOptionalBoolean = (value: unknown): boolean =>
  value === undefined || typeof value === 'boolean';

/**
 * The checks run in order, so each can assume that the earlier ones passed. A throw is a failure.
 */
const CHECKS = {
  walls: ({ walls }) =>
    [walls.length, walls[0]!.length].every(
      (side) => side >= limits.minSide && side <= limits.maxSide,
    ) &&
    walls.every(
      (row) => typeof row === 'string' && row.length === walls[0]!.length && /^[#.]+$/.test(row),
    ),
  foods: (draft) =>
    draft.foods.every(isCell) && areValidOptions(draft, { food: { at: draft.foods } }),
  snakes: (draft) =>
    draft.snakes.every(isValidSnake) &&
    (!draft.snakes.length || areValidOptions(draft, { snakes: draft.snakes })),
  pieces: (draft) =>
    draft.pieces.every(
      (piece) =>
        Object.values(piece).every((field) => typeof field !== 'object') &&
        findPieceKind(piece.kind),
    ) &&
    [...new Set(draft.pieces.map(({ kind }) => kind))].every((kind) =>
      areValidOptions(draft, {
        twists: [findPieceKind(kind)!.twist],
        pieces: draft.pieces.filter((piece) => piece.kind === kind),
      }),
    ),
  // Incompatible twists pass this check: the editor can save them, and shows them as an error.
  rules: (draft) =>
    isObject(draft.rules) &&
    !DRAWN_OPTIONS.some((name) => name in draft.rules) &&
    !draft.rules.food?.at &&
    (draft.rules.twists ?? []).every((name) => TWIST_NAMES.includes(name)) &&
    areValidOptions(draft, { ...draft.rules, twists: [] }) &&
    [draft.eatAll, draft.turns].every(isOptionalBoolean) &&
    RIVAL_LEVELS.includes(draft.skill ?? 'normal'),
  text: ({ text = '', comments = [] }) =>
    typeof text === 'string' &&
    text.length <= MAX_TEXT_LENGTH &&
    comments.every((line) => typeof line === 'string' && /^;.*$/.test(line)),
  cells(draft) {
    const cells = [...draft.foods, ...draft.pieces, ...draft.snakes.flatMap(({ cells }) => cells)];
    const hasNoOverlap = new Set(cells.map(cellKey)).size === cells.length;
    return hasNoOverlap && !cells.some((cell) => isWall(draft, cell)) && !findExceededLimit(draft);
  },
} satisfies Record<string, (draft: Draft) => boolean>;

export type DraftPart = keyof typeof CHECKS;

/** Validates a stored or imported draft. Returns the name of the first invalid part, if any. */
export function findInvalidDraftPart(value: unknown): DraftPart | undefined {
  return (Object.keys(CHECKS) as DraftPart[]).find((part) => {
    try {
      return !CHECKS[part](value as Draft);
    } catch {
      return true;
    }
  });
}
