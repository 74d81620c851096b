import { countSnakes, sameCell, selectHead, selectPlayers, type GameState } from '@snake/core';
import { buildScene, type SceneRecord, type TickAnimation } from './build-scene';
import { createCellPainter, type CellPainter } from './cell-painter';
import { choosePaintSettings, type PaintSettings, type PaintStyle } from './paint-settings';
import type { Context2D } from './canvas-backend';
import type { RenderInput } from './scene';

/** Draws the frame for the time `now`. Returns whether the animation needs more frames. */
export type Animator = (input: RenderInput, arrivedAt: number, now: number) => boolean;

/** States are compared by value, since a state parsed from JSON shares no objects with the last. */
function isSameGame({ options: a }: GameState, { options: b }: GameState): boolean {
  return a.seed === b.seed && isSameBoard(a, b);
}

function isSameBoard(a: GameState['options'], b: GameState['options']): boolean {
  return (
    a.cols === b.cols && a.rows === b.rows && a.wrap === b.wrap && countSnakes(a) === countSnakes(b)
  );
}

/**
 * Whether no snake moved between two states, as after a turn or a pause. The animation then
 * continues.
 */
export function isSameTick(a: GameState, b: GameState): boolean {
  if (a.tick !== b.tick || !isSameGame(a, b)) return false;
  return selectPlayers(a).every((player) => sameCell(selectHead(a, player), selectHead(b, player)));
}

/** Animates from each tick to the next. Any other change of state is drawn without animation. */
export function createAnimator(context: Context2D, style: PaintStyle): Animator {
  let current: RenderInput | undefined;
  let animation: TickAnimation;
  /** The record of the tick before the current one. */
  let previous: SceneRecord | undefined;
  let settings: PaintSettings;
  let paintFrame: CellPainter;

  function prepare(input: RenderInput, arrivedAt: number): void {
    const { state } = input;
    const before = current?.state;
    if (!before || !isSameBoard(before.options, state.options)) {
      settings = choosePaintSettings(style, state.options, context.canvas.width);
      paintFrame = createCellPainter(context, settings, state.options);
    }
    if (!before || !isSameTick(before, state)) {
      const isNext = before?.tick === state.tick - 1 && isSameGame(before, state);
      previous = isNext ? animation.record : undefined;
    }
    animation = buildScene(input, settings, previous, arrivedAt);
    current = input;
  }

  return (input, arrivedAt, now) => {
    if (input !== current) prepare(input, arrivedAt);
    paintFrame(animation.frameAt(now - arrivedAt));
    return now - arrivedAt < animation.durationMs && animation.durationMs > 0;
  };
}
