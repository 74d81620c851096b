import {
  directions,
  neighbour,
  opposite,
  selectFood,
  selectHead,
  selectIsHidden,
  selectKind,
  selectPieces,
  selectPlayer,
  selectThings,
  type Cell,
  type Direction,
  type Food,
  type GameState,
  type Piece,
  type Thing,
} from '@snake/core';
import { formatLabel, type BoardLabels } from '../labels/labels';
import { getFoodName, getPieceName } from '../labels/describe-things';
import { findGoals, findNearest, isInOtherLayer, isWanted, type Item } from '../players/goals';

/** What is needed to describe the board from one player's head. */
interface Viewpoint {
  state: GameState;
  player: number;
  head: Cell;
  labels: BoardLabels;
}

function getViewpoint(state: GameState, player: number, labels: BoardLabels): Viewpoint {
  return { state, player, head: selectHead(state, player), labels };
}

function describeLayer(layer: number, labels: BoardLabels): string {
  return formatLabel(labels.layer, { number: layer + 1 });
}

/** "Food 2", "Arrow (Up)", "Food (Deadly side: Left)" or "Food (Layer 2)" */
function describeItem(item: Item, viewpoint: Viewpoint): string {
  const { state, player, labels } = viewpoint;
  const kind = selectKind(state, item.kind);
  const isFood = kind.type === 'food';
  const name = isFood
    ? getFoodName(kind, (item as Food<string>).variety, labels)
    : getPieceName(state, item as Piece, labels);
  const words = [name];
  if (isFood && item.number) words.push(`${item.number}`);
  if (!isFood && item.heading) words.push(`(${labels[item.heading]})`);
  const sides = item.deadlySides?.map((side) => labels[side]).join(', ');
  if (sides) words.push(`(${formatLabel(labels.deadly, { sides })})`);
  if (isInOtherLayer(state, player, item.layer))
    words.push(`(${describeLayer(item.layer!, labels)})`);
  return words.join(' ');
}

/** "3 Right, 2 Up" */
export function describeOffset(from: Cell, to: Cell, labels: BoardLabels): string {
  const leg = (gap: number, less: string, more: string): string =>
    gap
      ? formatLabel(labels.steps, { count: Math.abs(gap), direction: gap < 0 ? less : more })
      : '';
  const legs = [
    leg(to.x - from.x, labels.left, labels.right),
    leg(to.y - from.y, labels.up, labels.down),
  ];
  return legs.filter(Boolean).join(', ');
}

/** "Food: 3 Right, 2 Up" */
function describeLocation(item: Item, viewpoint: Viewpoint): string {
  const { head, labels } = viewpoint;
  return `${describeItem(item, viewpoint)}: ${describeOffset(head, item, labels)}`;
}

/** The name of what the head would meet in this direction, or '' if it would pass through. */
function describeThing(thing: Thing, direction: Direction, viewpoint: Viewpoint): string {
  const { state, player, labels } = viewpoint;
  if (thing.type === 'wall') return labels.wall;
  if (thing.type === 'segment') {
    // A snake can't turn back, whatever layer its neck is in.
    const isNeck = thing.player === player && thing.index === 1;
    return isInOtherLayer(state, player, thing.layer) && !isNeck ? '' : labels.snake;
  }
  const item = thing.type === 'food' ? thing.food : thing.piece;
  if (isInOtherLayer(state, player, item.layer)) return '';
  // Only the side that faces the head matters here.
  const { deadlySides, ...plain } = item;
  const name = describeItem(plain, viewpoint);
  return deadlySides?.includes(opposite(direction)) ? `${name} (${labels.deadlyWay})` : name;
}

function describeCell(cell: Cell | undefined, direction: Direction, viewpoint: Viewpoint): string {
  const { state, labels } = viewpoint;
  if (cell && selectIsHidden(state, cell)) return labels.dark;
  const names = selectThings(state, cell).map((thing) =>
    describeThing(thing, direction, viewpoint),
  );
  return [...new Set(names)].filter(Boolean).join(', ') || labels.free;
}

/** Describes the cell next to the head. For a piece with an exit, it also describes the exit cell. */
function describeSide(direction: Direction, viewpoint: Viewpoint): string {
  const { state, head, labels } = viewpoint;
  const cell = neighbour(state.options, head, direction);
  const piece = selectThings(state, cell)
    .flatMap((thing) => (thing.type === 'piece' ? thing.piece : []))
    .find(({ exits }) => exits?.[direction]);
  const exit = piece?.exits?.[direction];
  if (!piece || !exit) return describeCell(cell, direction, viewpoint);

  const there = selectThings(state, exit).filter(
    (thing) => thing.type !== 'piece' || thing.piece.kind !== piece.kind,
  );
  return formatLabel(labels.exit, {
    thing: getPieceName(state, piece, labels),
    steps: describeOffset(head, exit, labels),
    beyond: there.length ? describeCell(exit, direction, viewpoint) : labels.free,
  });
}

/** Where the nearest `wanted` item that expires is, or '' if there is none. */
export function describeExpiringItem(
  state: GameState,
  player: number,
  labels: BoardLabels,
): string {
  const viewpoint = getViewpoint(state, player, labels);
  const expiring = [...selectFood(state), ...selectPieces(state)].filter(
    (item) => item.expires && isWanted(state, item),
  );
  const item = findNearest(state, player, expiring);
  return item ? describeLocation(item, viewpoint) : '';
}

/** Where the nearest goals are, and what is on each side of the head. */
export function describeSurroundings(
  state: GameState,
  player: number,
  labels: BoardLabels,
): string[] {
  const viewpoint = getViewpoint(state, player, labels);
  const { layer } = selectPlayer(state, player);
  const sides = directions.map((way) => `${labels[way]}: ${describeSide(way, viewpoint)}`);
  const goals = findGoals(state, player).map((goal) => describeLocation(goal, viewpoint));
  const isNamed = layer !== undefined && layer >= 0;
  return [isNamed ? describeLayer(layer, labels) : '', ...goals, ...sides];
}
