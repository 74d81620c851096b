import { playerSymbolPath } from '../themes/player-symbols';
import { playerColorName } from '../themes/theme';
import type { Finish } from './paint-settings';
import { locate, type Ends, type Glide } from './glide';
import { put, putAll, spread, type Layer, type Sprite } from './layer';
import { clamp } from './numbers';
import { OVERSHOOT, paintBody, type Segment } from './paint-body';
import type { FullPen } from './pen';
import { pictureOf, type Picture } from './pictures';
import type { Pose } from './pose';
import { FAINT, type Scene } from './scene';
import type { Link } from './spine';

/** Over how many cells a tail narrows. Each of them is repainted whenever the tail moves. */
const LONG_TAPER = 2;
const SHORT_TAPER = 1;
const BLUNT_TAPER = 0.48;
/** For how many ticks a meal shows as a bulge. */
const BULGE_TICKS = 5;
/** How far short of the tail the body stops, to leave that cell to a picture. */
const TAIL_PICTURE_ROOM = 0.7;

function taperOf({ isDetailed, isSmooth, isCrowded }: Finish): number {
  if (!isDetailed || !isSmooth) return BLUNT_TAPER;
  return isCrowded ? SHORT_TAPER : LONG_TAPER;
}

function opacityOf(scene: Scene, { opacity, layers }: Pose, { index }: Link): number | undefined {
  if (index < 0) return FAINT * (opacity ?? 1);
  return opacity ?? (index ? scene.opacityOf(layers?.[index]) : undefined);
}

/** Puts a snake's body into a scene: the cells near its ends per frame, and all between once. */
export function stageBody(scene: Scene, pose: Pose, { spine, settled, endsAt }: Glide): void {
  const { state, finish, isAnimated } = scene;
  const { player, fedAt, isStriped } = pose;
  const taper = taperOf(finish);
  /** Further than this from the tail, a cell is plain. */
  const tailLength = taper + OVERSHOOT;
  const room = pictureOf(finish.pictures, 'tail', player) ? TAIL_PICTURE_ROOM : 0;
  const tipReach = finish.theme.glyphs.body ? 1 : 0.7;
  // A meal stays in the cell where it was eaten, so it is one cell further down on each tick.
  const sinceMeal = isAnimated && fedAt !== undefined ? state.tick - fedAt : Infinity;
  const swollen = sinceMeal <= BULGE_TICKS && sinceMeal < settled.back ? sinceMeal : -1;

  function spriteOf(i: number, { front, back }: Ends, bulge = 0): Sprite<Segment> {
    const link = spine[i]!;
    const { toHead, toTail } = link;
    // Beyond these bounds an end makes no difference, and the cell needs no repaint.
    const from = Math.max(front - i, -OVERSHOOT);
    const to = Math.min(Math.max(front, back - room) - i, tailLength);
    const data = { player, toHead, toTail, from, to, taper: room ? 0.01 : taper, bulge, isStriped };
    // In steps there are only so many shapes.
    const key = finish.isSmooth || finish.isSquare ? undefined : Object.values(data).join();
    return { paint: paintBody, data, key, opacity: opacityOf(scene, pose, link) };
  }

  // Where a body crosses itself, the part nearer the head lies on top.
  const lastOfNeck = Math.max(settled.front, swollen, 1);
  const firstOfTail = Math.max(Math.floor(settled.back - room - tailLength) + 1, lastOfNeck + 1);
  let run: Sprite<Segment>[] = [];
  for (let i = firstOfTail - 1; i > lastOfNeck; i--) {
    const link = spine[i]!;
    const plain = run[0];
    // A straight run shares one sprite, which keeps a very long snake cheap.
    const isInRun =
      plain &&
      plain.data.toHead === link.toHead &&
      plain.data.toTail === link.toTail &&
      plain.opacity === opacityOf(scene, pose, link);
    if (!isInRun) run = [spriteOf(i, settled)];
    putAll(scene.still.bodies, state.options, link.cell, run);
  }

  scene.actors.push((layers, moment) => {
    const ends = endsAt(moment);
    const bulge = clamp((BULGE_TICKS + 1 - sinceMeal - moment.slide) / 3);
    function stageCells(layer: Layer, first: number, last: number): void {
      for (let i = Math.min(last, spine.length - 1); i >= first; i--) {
        const isCovered = i > ends.front - 1 && i < ends.back + tipReach;
        if (!isCovered) continue;
        put(layer, state.options, spine[i]!.cell, spriteOf(i, ends, i === swollen ? bulge : 0));
      }
    }
    stageCells(layers.tails, firstOfTail, Infinity);
    stageCells(layers.bodies, 0, lastOfNeck);
  });
}

/** Every snake has the same pictures, so each of several also wears its player's badge. */
export function paintBead(
  pen: FullPen,
  { picture, player }: { picture: Picture; player: number },
): void {
  pen.stamp(picture);
  if (!pen.isMarked) return;
  pen.dot(pen.colors[playerColorName(player)], 0, 0, 24);
  pen.fill(pen.colors.background, playerSymbolPath(player));
}

/** Puts a picture on each of the snake's cells that has one. They all glide along the spine. */
export function stageBeads(scene: Scene, pose: Pose, { spine, settled, endsAt }: Glide): void {
  const { state, finish } = scene;
  const { player, cells } = pose;
  const tailPicture = pictureOf(finish.pictures, 'tail', player);
  if (!tailPicture && !finish.pictures.has('body')) return;

  scene.actors.push((layers, moment) => {
    const ends = endsAt(moment);
    for (let i = settled.back; i > 0; i--) {
      const link = spine[i]!;
      const isTail = link.index === cells.length - 1;
      const picture = (isTail && tailPicture) || pictureOf(finish.pictures, 'body', link.index - 1);
      if (!picture) continue;
      const along = isTail ? ends.back : Math.min(i + ends.front, ends.back);
      const bearing = locate(spine, ends, along);
      const angle = Math.atan2(-bearing.back.y, -bearing.back.x);
      const opacity = opacityOf(scene, pose, link);
      const sprite = { paint: paintBead, data: { picture, player }, angle, opacity };
      spread(layers.marks, state.options, bearing, sprite, reachOf(angle));
    }
  });
}

/** How far a picture of one cell reaches when it is turned by this angle. */
export function reachOf(angle: number): number {
  const reach = (Math.abs(Math.sin(angle)) + Math.abs(Math.cos(angle))) / 2;
  // A right angle's cosine isn't quite 0, and that little would repaint eight more cells.
  return Math.round(reach * 100) / 100;
}
