import {
  selectFood,
  selectHead,
  selectIsHidden,
  selectKind,
  selectPieces,
  selectPlayer,
  selectThings,
  type Cell,
  type Food,
  type GameState,
  type Piece,
} from '@snake/core';
import { stepsBetween } from './steps-between';

export type Item = Food<string> | Piece;

export function isWanted(state: GameState, item: Item): boolean {
  return selectKind(state, item).wanted;
}

/** Whether a player's head would pass through something in this layer. */
export function isInOtherLayer(state: GameState, player: number, layer?: number): boolean {
  const own = selectPlayer(state, player).layer;
  return own !== undefined && layer !== undefined && layer !== own;
}

/** The visible item that is nearest to a player's head. Items in the head's layer are preferred. */
export function findNearest(state: GameState, player: number, items: Item[]): Item | undefined {
  const head = selectHead(state, player);
  const stepsTo = (cell: Cell): number => stepsBetween(cell, head);
  const visible = items
    .filter((item) => stepsTo(item) > 0 && !selectIsHidden(state, item))
    .sort((a, b) => stepsTo(a) - stepsTo(b));
  return visible.find(({ layer }) => !isInOtherLayer(state, player, layer)) ?? visible[0];
}

/** What a player should go for: the nearest safe food, and the nearest `wanted` piece of each kind. */
export function findGoals(state: GameState, player: number): Item[] {
  const isSafe = (food: Item): boolean =>
    !selectThings(state, food).some((thing) => thing.type === 'food' && thing.harmful);
  const pieces = selectPieces(state).filter((piece) => isWanted(state, piece));
  const pieceKinds = [...new Set(pieces.map(({ kind }) => kind))];
  const groups = [
    selectFood(state).filter((food) => isWanted(state, food) && isSafe(food)),
    ...pieceKinds.map((kind) => pieces.filter((piece) => piece.kind === kind)),
  ];
  return groups.flatMap((group) => findNearest(state, player, group) ?? []);
}
