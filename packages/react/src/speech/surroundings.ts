import {
  selectFood,
  selectHead,
  selectSnake,
  selectWalls,
  type Cell,
  type Food,
  type GameState,
} from '@snake/core';
import { DIRECTIONS, nearestMeal, sameCell, step } from '../draw/cells';
import { fill, type BoardLabels } from '../labels/labels';
import { playersOf } from '../players/players';

function nameFood({ kind, number }: Food, labels: BoardLabels): string {
  return number ? `${labels[kind]} ${number}` : labels[kind];
}

/** "Food: 3 Right, 2 Up" */
export function locate(food: Food, head: Cell, labels: BoardLabels): string {
  const leg = (gap: number, less: string, more: string): string =>
    gap ? fill(labels.steps, { count: Math.abs(gap), direction: gap < 0 ? less : more }) : '';
  const legs = [
    leg(food.x - head.x, labels.left, labels.right),
    leg(food.y - head.y, labels.up, labels.down),
  ];
  return `${nameFood(food, labels)}: ${legs.filter(Boolean).join(', ')}`;
}

/** Where the food is, and what lies on each side of the head. */
export function lookAround(state: GameState, player: number, labels: BoardLabels): string[] {
  const { cols, rows } = state.options;
  const head = selectHead(state, player);
  const foods = selectFood(state);
  const meal = nearestMeal(foods, head);
  const bodies = playersOf(state).flatMap((other) => selectSnake(state, other).cells);

  const sides = DIRECTIONS.map((direction, way) => {
    const cell = step(state.options, head, way);
    const isHere = (other: Cell): boolean => sameCell(cell, other);
    const isOutside = cell.x < 0 || cell.y < 0 || cell.x === cols || cell.y === rows;
    const isWall = isOutside || selectWalls(state).some(isHere);
    const food = foods.find(isHere);
    const thing = isWall ? 'wall' : bodies.some(isHere) ? 'snake' : 'free';
    return `${labels[direction]}: ${food ? nameFood(food, labels) : labels[thing]}`;
  });
  return meal ? [locate(meal, head, labels), ...sides] : sides;
}
