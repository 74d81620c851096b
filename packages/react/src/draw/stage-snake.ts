import {
  selectEvents,
  selectHead,
  selectSnake,
  selectWinner,
  type Food,
  type GameState,
} from '@snake/core';
import { BODY_RADIUS, moveAlong, paintBody, type Segment } from './body';
import {
  DIRECTIONS,
  nearestMeal,
  NO_WAY,
  QUARTER_TURN,
  reverse,
  sameCell,
  stepsBetween,
  wayBetween,
} from './cells';
import { paintHead } from './head';
import { clamp, mix, type Finish, type Pen } from './pen';
import {
  addMark,
  addTile,
  GHOST_ALPHA,
  GHOST_SHIFT,
  packSegment,
  SNAKE_SHIFT,
  type Pose,
  type Scene,
} from './scene';

/** Each of these is repainted in every frame. */
const TAPER_CELLS = 4;
const BULGE_TICKS = 5;
const FADE_TICKS = 6;

/** How far behind its cell a dying head is: it lunges at what it hit, and bounces back. */
function recoil(finale: number): number {
  return -0.4 * Math.sin(finale * 3 * Math.PI) * (1 - finale) ** 2;
}

/**
 * Puts a snake into a scene: its two ends as marks, and all between as tiles.
 *
 * @param state The scene's own state, or the ghost's.
 * @param last Its pose one tick ago, if that was shown.
 */
export function stageSnake(
  scene: Scene,
  { isSmooth, isDetailed }: Finish,
  state: GameState,
  player: number,
  foods: Food[],
  last: Pose | undefined,
): Pose {
  const { options, tick } = state;
  const snake = selectSnake(state, player);
  const isGhost = state !== scene.state;
  const way = DIRECTIONS.indexOf(snake.direction);
  const did = (type: string): boolean =>
    selectEvents(state).some((event) => event.type === type && event.player === player);

  // A snake that has left the board lingers for a moment, to show what became of it.
  const hasLeft = !snake.cells.length;
  const seenAt = hasLeft ? (last?.seenAt ?? (did('die') ? tick : -Infinity)) : tick;
  const fade = hasLeft ? 0.6 * (1 - (tick - seenAt) / FADE_TICKS) : 1;
  const cells = hasLeft && fade > 0 ? (last?.cells ?? [selectHead(state, player)]) : snake.cells;
  const head = cells[0];
  const meal = head && snake.alive ? nearestMeal(foods, head) : undefined;
  const pose: Pose = {
    cells,
    way,
    gape: meal ? clamp((4 - stepsBetween(meal, head!)) / 2, 0, 1) : 0,
    fedAt: isSmooth && did('eat') ? tick : (last?.fedAt ?? -Infinity),
    seenAt,
  };
  if (!head) return pose;

  // While it slides, it still covers the cell that its tail has left.
  const from = isSmooth && last?.cells.length ? last : pose;
  const end = cells.length - 1;
  const left = from.cells.at(-1)!;
  const hasMoved = !sameCell(from.cells[0], head) && (!end || sameCell(from.cells[0], cells[1]));
  const trails = hasMoved && wayBetween(options, cells[end]!, left) !== NO_WAY;
  const spine = trails ? [...cells, left] : cells;
  const sinceMeal = tick - pose.fedAt;
  const lastMarkedAtHead = sinceMeal <= BULGE_TICKS ? sinceMeal || 1 : +isSmooth;
  const taperCells = isDetailed ? TAPER_CELLS : 0.5;
  const tipWidth = isDetailed ? 0.42 : 0.62;
  const mood = snake.alive ? (selectWinner(state) === player ? 'happy' : undefined) : 'dead';
  const gaze = meal ? Math.atan2(meal.y - head.y, meal.x - head.x) : (way - 1) * QUARTER_TURN;
  const swerve = ((way - from.way + 5) % 4) - 1;

  function paintEnd(pen: Pen, segment: Segment, i: number): void {
    const { slide, finale } = pen;
    const lag = hasMoved && spine[1] ? 1 - slide : 0;
    const front = mood === 'dead' ? Math.min(recoil(finale), end) : lag;
    const back = Math.max(front, end + (trails ? lag : 0));
    const taper = clamp(back - front, 0.5, taperCells);
    const bulge = 10 * clamp((BULGE_TICKS + 1 - sinceMeal - slide) / 3, 0, 1);

    if (isGhost || hasLeft) pen.context.globalAlpha = isGhost ? GHOST_ALPHA * fade : fade;
    paintBody(pen, segment, {
      from: front - i,
      to: back - i,
      radiusAt: (along) =>
        BODY_RADIUS * mix(1, tipWidth, Math.max(1 - (back - i - along) / taper, 0) ** 2) +
        (i + along === sinceMeal && sinceMeal < end ? bulge : 0),
    });
    if (i > 1 || segment.toHead === NO_WAY) return;
    const angle = (way - 1 - swerve * Math.max(0, 1 - 2.5 * slide)) * QUARTER_TURN;
    const gape = mix(from.gape, pose.gape, slide);
    moveAlong(pen, segment, front - i);
    paintHead(pen, { player, angle, gaze, gape, mood });
  }

  let toHead = way;
  spine.forEach((cell, i) => {
    const segment = { player, toHead, toTail: wayBetween(options, cell, spine[i + 1]) };
    toHead = reverse(segment.toTail);
    if (hasLeft || i <= lastMarkedAtHead || i >= end - taperCells) {
      addMark(scene, cell, (pen) => paintEnd(pen, segment, i));
    } else {
      addTile(scene, cell, packSegment(segment) << (isGhost ? GHOST_SHIFT : SNAKE_SHIFT));
    }
  });
  return pose;
}
