import {
  selectEvents,
  selectFood,
  selectHead,
  selectScore,
  selectSnake,
  selectWalls,
  type Cell,
  type Food,
  type GameState,
} from '@snake/core';
import { DIRECTIONS, nearestMeal, sameCell, step } from '../draw/cells';
import type { Snapshot } from '../store/snapshot';
import { isOverFor, playersOf } from '../players/players';
import { fill, namePlayer, type BoardLabels } from './labels';
import { describeStatus } from './outcome';

function nameFood({ kind, number }: Food, labels: BoardLabels): string {
  return number ? `${labels[kind]} ${number}` : labels[kind];
}

/** "Food: 3 Right, 2 Up" */
function locate(food: Food, head: Cell, labels: BoardLabels): string {
  const leg = (gap: number, less: string, more: string): string =>
    gap ? fill(labels.steps, { count: Math.abs(gap), direction: gap < 0 ? less : more }) : '';
  const legs = [
    leg(food.x - head.x, labels.left, labels.right),
    leg(food.y - head.y, labels.up, labels.down),
  ];
  return `${nameFood(food, labels)}: ${legs.filter(Boolean).join(', ')}`;
}

/** Where the food is, and what lies on each side of the head. */
function lookAround(state: GameState, player: number, labels: BoardLabels): string[] {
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

/** What a screen reader should say about a change, or '' if it is not worth a word. */
export function describeChange(now: Snapshot, last: Snapshot, labels: BoardLabels): string {
  const { state } = now;
  const { people, isTurnBased } = now.overview;
  const [player = 0] = people;
  const isOver = isOverFor(state, people);
  const isNewTick = state.tick > last.state.tick;
  const isNewStatus = state.status !== last.state.status;
  const lines: (string | undefined)[] = [];

  if (isNewStatus || isOver !== isOverFor(last.state, people)) {
    lines.push(...describeStatus(state, people, labels));
    if (isOver) lines.push(`${labels.score} ${selectScore(state, player)}`);
  }
  // Turn-based play starts and takes its first step at once, and only the last line is heard.
  if (!last.state.tick && (isNewStatus || (isNewTick && isTurnBased))) {
    lines.push(...state.options.twists.map((twist) => labels[`${twist}Twist`]));
  }
  if (!people.length || isOver) return lines.join('. ');

  for (const event of isNewTick ? selectEvents(state) : []) {
    const name = namePlayer(labels, event.player);
    if (event.type === 'die') {
      lines.push(fill(labels.out, { player: name }), labels[`${event.cause}Death`]);
    } else if (event.type === 'eat') {
      const { kind } = event.food;
      const bonus = selectFood(state).find((food) => food.expires);
      if (people.includes(event.player)) {
        if (people.length > 1) lines.push(name);
        if (kind !== 'apple') lines.push(labels[kind]);
        lines.push(`${labels.score} ${selectScore(state, event.player)}`);
      }
      if (bonus) lines.push(locate(bonus, selectHead(state, player), labels));
    }
  }
  if (isTurnBased && state.status === 'playing' && (isNewTick || isNewStatus)) {
    for (const person of people) {
      if (people.length > 1) lines.push(namePlayer(labels, person));
      lines.push(...lookAround(state, person, labels));
    }
  }
  return lines.join('. ');
}
