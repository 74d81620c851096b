import {
  countSnakes,
  directions,
  neighbour,
  selectKind,
  selectPieces,
  selectSnake,
  selectThings,
  type Cell,
  type Direction,
  type GameState,
  type Piece,
} from '@snake/core';
import { findIncompatiblePair } from '../../twists/names';
import type { Draft } from '../draft/draft';
import {
  findPieceKind,
  FOOD_REPLACING_TWISTS,
  PIECE_KINDS,
  twistsOfDraft,
} from '../draft/piece-kinds';
import { findTextError } from '../text/text-error';
import type { EditorWords } from '../words/editor-words';
import { countTotalFood, groupPairedPieces, groupPushablePieces } from '../preview/piece-groups';
import { createReachabilityTest } from './reachability';
import { previewDraft, type DraftPreview } from '../preview/preview-draft';

/** An error or a warning about a draft. Only an error prevents playing it. */
export interface DraftIssue {
  isError?: boolean;
  cells: Cell[];
  explain(words: EditorWords): string;
}

function warn(cells: Cell[], explain: DraftIssue['explain']): DraftIssue[] {
  return cells.length ? [{ cells, explain }] : [];
}

function nameOf(kind: string, words: EditorWords): string {
  return findPieceKind(kind)!.nameIn(words.language);
}

function thingsAhead(
  state: GameState,
  cell: Cell,
  direction: Direction,
): ReturnType<typeof selectThings> {
  return selectThings(state, neighbour(state.options, cell, direction));
}

function isBlocked(state: GameState, cell: Cell, direction: Direction): boolean {
  return thingsAhead(state, cell, direction).some((thing) => {
    if (thing.type === 'food') return false;
    if (thing.type === 'segment') return !isMovingTail(state, thing);
    if (thing.type === 'wall') return true;
    const { solid, pushTo } = selectKind(state, thing.piece);
    return solid && !pushTo;
  });
}

/**
 * True for a tail cell, which is free after the first move. A neck that is also the tail doesn't
 * count.
 */
function isMovingTail(state: GameState, segment: { player: number; index: number }): boolean {
  return segment.index > 1 && segment.index === selectSnake(state, segment.player).cells.length - 1;
}

function checkStarts(draft: Draft, { state, placeholderSnake }: DraftPreview): DraftIssue[] {
  if (placeholderSnake)
    return [{ isError: true, cells: [placeholderSnake], explain: (words) => words.noStart }];
  const heads = Array.from({ length: countSnakes(state.options) }, (_, player) => {
    const { cells, direction } = selectSnake(state, player);
    return { ...cells[0]!, direction };
  });
  const boxed = heads.filter((head) =>
    directions.every((direction) => isBlocked(state, head, direction)),
  );
  const facing = heads.filter((head) => isBlocked(state, head, head.direction));
  if (boxed.length) return [{ isError: true, cells: boxed, explain: (words) => words.boxedIn }];
  // Facing a wall is harmless in turn-based play, or if walls only stop the snake.
  const isHarmless = draft.turns || draft.rules.atWall === 'stop';
  return isHarmless ? [] : warn(facing, (words) => words.facesWall);
}

function checkReachability({ state, placeholderSnake }: DraftPreview): DraftIssue[] {
  if (placeholderSnake) return [];
  const canReach = createReachabilityTest(state);
  // A twist may put a piece of its own on a food's cell, which then gets no food.
  const isCovered = (cell: Cell): boolean =>
    selectThings(state, cell).some(({ type }) => type === 'piece');
  const foods = state.options.food.at.filter((cell) => !canReach(cell) || isCovered(cell));
  const pieces = selectPieces(state).filter(
    (piece) => selectKind(state, piece).wanted && !canReach(piece),
  );
  const locks = groupPairedPieces(state)
    .filter((group) => group.length > 1 && group.some(canReach))
    .flat()
    .filter((piece) => !canReach(piece) && !pieces.includes(piece));
  return [
    ...warn(foods, (words) => words.foodOutOfReach(foods.length)),
    ...byKind([...pieces, ...locks]).flatMap(([kind, cells]) =>
      warn(cells, (words) => words.outOfReach(nameOf(kind, words))),
    ),
  ];
}

function byKind(pieces: Piece[]): [kind: string, pieces: Piece[]][] {
  const kinds = new Set(pieces.map(({ kind }) => kind));
  return [...kinds].map((name) => [name, pieces.filter(({ kind }) => kind === name)]);
}

/** Warns of pieces that lack their counterpart, such as a key without a lock. */
function warnOfUnpaired(pieces: Piece[]): DraftIssue[] {
  return byKind(pieces).flatMap(([kind, cells]) => {
    const { twist } = findPieceKind(kind)!;
    const partner = PIECE_KINDS.find((other) => other.twist === twist && other.name !== kind);
    return warn(cells, (words) =>
      words.unpaired(nameOf(kind, words), nameOf(partner?.name ?? kind, words)),
    );
  });
}

function checkPieces(state: GameState): DraftIssue[] {
  const pushes = groupPushablePieces(state);
  const singles = groupPairedPieces(state).filter((group) => group.length === 1);
  const spares = pushes.flatMap(({ pushed, targets }) => [
    ...pushed.slice(targets.length),
    ...targets.slice(pushed.length),
  ]);
  const hasWall = (cell: Cell, sides: Direction[]): boolean =>
    sides.some((direction) =>
      thingsAhead(state, cell, direction).some(({ type }) => type === 'wall'),
    );
  const cornered = pushes
    .flatMap(({ pushed }) => pushed)
    .filter((piece) => hasWall(piece, ['left', 'right']) && hasWall(piece, ['up', 'down']));
  return [
    ...warnOfUnpaired([...singles.flat(), ...spares]),
    ...warn(cornered, (words) => words.cornered(nameOf(cornered[0]!.kind, words))),
  ];
}

function checkRules(draft: Draft, state: GameState): DraftIssue[] {
  const pair = findIncompatiblePair(twistsOfDraft(draft));
  if (pair) {
    return [{ isError: true, cells: [], explain: (words) => words.problems.refusedPairs[pair] }];
  }
  if (countTotalFood(state)) return [];
  const isGoalImpossible = draft.eatAll || (draft.rules.goal && draft.rules.food?.count === 0);
  return isGoalImpossible ? [{ cells: [], explain: (words) => words.nothingToEat }] : [];
}

/** Warns that each food comes with a second piece, which is placed at random and isn't shown. */
function checkFood(draft: Draft): DraftIssue[] {
  const twist = twistsOfDraft(draft).find((name) => FOOD_REPLACING_TWISTS.includes(name));
  if (!twist || !draft.foods.length) return [];
  return [{ cells: [], explain: (words) => words.foodAsPieces(words.twists[twist]) }];
}

function checkText(draft: Draft): DraftIssue[] {
  const found = findTextError(draft);
  if (!found) return [];
  const { error, cell } = found;
  return [{ isError: true, cells: cell ? [cell] : [], explain: (words) => words.textError(error) }];
}

/** Every issue in a draft, errors first. */
export function findIssues(draft: Draft, preview: DraftPreview): DraftIssue[] {
  const issues = [
    ...checkText(draft),
    ...checkStarts(draft, preview),
    ...checkRules(draft, preview.state),
    ...checkReachability(preview),
    ...checkPieces(preview.state),
    ...checkFood(draft),
  ];
  return [...issues.filter((one) => one.isError), ...issues.filter((one) => !one.isError)];
}

export function isDraftPlayable(draft: Draft): boolean {
  return !findIssues(draft, previewDraft(draft)).some(({ isError }) => isError);
}
