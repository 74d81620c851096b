import { playerSymbolPath } from '../themes/player-symbols';
import { playerColorName } from '../themes/theme';
import type { PaintSettings } from './paint-settings';
import { pointOnSnake, type SnakeEnds, type SnakeMotion } from './snake-motion';
import {
  addSprite,
  addSprites,
  addSpriteAtPoint,
  type SpriteLayer,
  type Sprite,
} from './sprite-layer';
import { clamp } from './math';
import { CELL_OVERLAP, paintBody, type BodyCell } from './paint-body';
import type { CanvasPen } from './canvas-pen';
import type { LoadedImage } from './canvas-backend';
import { pickImage } from './images';
import type { SnakePose } from './snake-pose';
import { PASSABLE_OPACITY, type Scene } from './scene';
import type { PathCell } from './snake-path';

/** Over how many cells a tail narrows. Each of them is repainted whenever the tail moves. */
const LONG_TAPER = 2;
const SHORT_TAPER = 1;
const BLUNT_TAPER = 0.48;
/** For how many ticks a meal shows as a bulge. */
const BULGE_TICKS = 5;
/** When the tail has an image, the body stops this many cells before it. */
const TAIL_IMAGE_GAP = 0.7;

function taperOf({ isDetailed, isSmooth, hasManySnakes }: PaintSettings): number {
  if (!isDetailed || !isSmooth) return BLUNT_TAPER;
  return hasManySnakes ? SHORT_TAPER : LONG_TAPER;
}

function opacityOf(
  scene: Scene,
  { opacity, layers }: SnakePose,
  { index }: PathCell,
): number | undefined {
  if (index < 0) return PASSABLE_OPACITY * (opacity ?? 1);
  return opacity ?? (index ? scene.opacityOf(layers?.[index]) : undefined);
}

/**
 * Adds a snake's body to a scene. Cells near the head and the tail are animated, and the rest are
 * static.
 */
export function addBody(
  scene: Scene,
  pose: SnakePose,
  { path, staticRange, endsAt }: SnakeMotion,
): void {
  const { state, settings, isAnimated } = scene;
  const { player, ateAt, isStriped } = pose;
  const taper = taperOf(settings);
  /** Cells further than this from the tail don't taper. */
  const tailLength = taper + CELL_OVERLAP;
  const tailGap = pickImage(settings.images, 'tail', player) ? TAIL_IMAGE_GAP : 0;
  const tipReach = settings.theme.glyphs.body ? 1 : 0.7;
  // A meal stays in the cell where it was eaten, so it is one cell further down on each tick.
  const sinceMeal = isAnimated && ateAt !== undefined ? state.tick - ateAt : Infinity;
  const bulgeIndex = sinceMeal <= BULGE_TICKS && sinceMeal < staticRange.back ? sinceMeal : -1;

  function spriteOf(i: number, { front, back }: SnakeEnds, bulge = 0): Sprite<BodyCell> {
    const pathCell = path[i]!;
    const { toHead, toTail } = pathCell;
    // Clamped, so that the sprite stays equal and isn't repainted while the ends are far away.
    const from = Math.max(front - i, -CELL_OVERLAP);
    const to = Math.min(Math.max(front, back - tailGap) - i, tailLength);
    const data = {
      player,
      toHead,
      toTail,
      from,
      to,
      taper: tailGap ? 0.01 : taper,
      bulge,
      isStriped,
    };
    // Tiny cells and step motion have few distinct shapes, so those are cached.
    const isCached = settings.isTiny || !(settings.isSmooth || settings.isSquare);
    const key = isCached ? Object.values(data).join() : undefined;
    return { paint: paintBody, data, key, opacity: opacityOf(scene, pose, pathCell) };
  }

  // Where a body crosses itself, the part nearer the head lies on top.
  const lastOfNeck = Math.max(staticRange.front, bulgeIndex, 1);
  const firstOfTail = Math.max(
    Math.floor(staticRange.back - tailGap - tailLength) + 1,
    lastOfNeck + 1,
  );
  let run: Sprite<BodyCell>[] = [];
  for (let i = firstOfTail - 1; i > lastOfNeck; i--) {
    const pathCell = path[i]!;
    const plain = run[0];
    // A straight run shares one sprite, which keeps a very long snake cheap.
    const isInRun =
      plain &&
      plain.data.toHead === pathCell.toHead &&
      plain.data.toTail === pathCell.toTail &&
      plain.opacity === opacityOf(scene, pose, pathCell);
    if (!isInRun) run = [spriteOf(i, staticRange)];
    addSprites(scene.staticLayers.bodies, state.options, pathCell.cell, run);
  }

  scene.animations.push((layers, time) => {
    const ends = endsAt(time);
    const bulge = clamp((BULGE_TICKS + 1 - sinceMeal - time.progress) / 3);
    function addCells(layer: SpriteLayer, first: number, last: number): void {
      for (let i = Math.min(last, path.length - 1); i >= first; i--) {
        const isCovered = i > ends.front - 1 && i < ends.back + tipReach;
        if (!isCovered) continue;
        addSprite(
          layer,
          state.options,
          path[i]!.cell,
          spriteOf(i, ends, i === bulgeIndex ? bulge : 0),
        );
      }
    }
    addCells(layers.tails, firstOfTail, Infinity);
    addCells(layers.bodies, 0, lastOfNeck);
  });
}

/** All snakes share the same images, so with several snakes each image gets its player's symbol. */
export function paintSnakeImage(
  pen: CanvasPen,
  { image, player }: { image: LoadedImage; player: number },
): void {
  pen.image(image);
  if (!pen.showsPlayerSymbols) return;
  pen.dot(pen.colors[playerColorName(player)], 0, 0, 24);
  pen.fill(pen.colors.background, playerSymbolPath(player));
}

/** Adds the theme's `body` and `tail` images, which all slide along the snake's path. */
export function addBodyImages(
  scene: Scene,
  pose: SnakePose,
  { path, staticRange, endsAt }: SnakeMotion,
): void {
  const { state, settings } = scene;
  const { player, cells } = pose;
  const tailImage = pickImage(settings.images, 'tail', player);
  if (!tailImage && !settings.images.has('body')) return;

  scene.animations.push((layers, time) => {
    const ends = endsAt(time);
    for (let i = staticRange.back; i > 0; i--) {
      const pathCell = path[i]!;
      const isTail = pathCell.index === cells.length - 1;
      const image = (isTail && tailImage) || pickImage(settings.images, 'body', pathCell.index - 1);
      if (!image) continue;
      const along = isTail ? ends.back : Math.min(i + ends.front, ends.back);
      const point = pointOnSnake(path, ends, along);
      const angle = Math.atan2(-point.back.y, -point.back.x);
      const opacity = opacityOf(scene, pose, pathCell);
      const sprite = { paint: paintSnakeImage, data: { image, player }, angle, opacity };
      addSpriteAtPoint(layers.marks, state.options, point, sprite, rotatedReach(angle));
    }
  });
}

/** How far a cell-sized image extends from its centre when it is rotated, in cells. */
export function rotatedReach(angle: number): number {
  const reach = (Math.abs(Math.sin(angle)) + Math.abs(Math.cos(angle))) / 2;
  // Rounded, since a floating-point error at a right angle would repaint eight more cells.
  return Math.round(reach * 100) / 100;
}
