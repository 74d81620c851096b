import { countSnakes, sameCell, selectHead, type GameState } from '@snake/core';
import { playersOf } from '../players/players';
import { buildScene, type Memory, type Take } from './build-scene';
import { createEasel, type Easel } from './easel';
import { chooseFinish, type Finish, type Materials } from './paint-settings';
import type { Context } from './pen';
import type { RenderInput } from './scene';

/** Draws a shot as it is so long after its state came, and says whether it has yet to come to rest. */
export type Director = (shot: RenderInput, arrivedAt: number, now: number) => boolean;

/** States are compared by value, since one that comes as JSON shares nothing with the last. */
function isSameGame({ options: a }: GameState, { options: b }: GameState): boolean {
  return a.seed === b.seed && isSameBoard(a, b);
}

function isSameBoard(a: GameState['options'], b: GameState['options']): boolean {
  return (
    a.cols === b.cols && a.rows === b.rows && a.wrap === b.wrap && countSnakes(a) === countSnakes(b)
  );
}

/** Whether two states differ only by such things as a turn or a pause, so that a glide can go on. */
export function isSameTick(a: GameState, b: GameState): boolean {
  if (a.tick !== b.tick || !isSameGame(a, b)) return false;
  return playersOf(a).every((player) => sameCell(selectHead(a, player), selectHead(b, player)));
}

/** Draws one shot after another: gliding into the next tick, and at once after any jump. */
export function createDirector(context: Context, materials: Materials): Director {
  let staged: RenderInput | undefined;
  let take: Take;
  /** What was shown of the tick before the staged one. */
  let last: Memory | undefined;
  let finish: Finish;
  let easel: Easel;

  function stage(shot: RenderInput, arrivedAt: number): void {
    const { state } = shot;
    const before = staged?.state;
    if (!before || !isSameBoard(before.options, state.options)) {
      finish = chooseFinish(materials, state.options, context.canvas.width);
      easel = createEasel(context, finish, state.options);
    }
    if (!before || !isSameTick(before, state)) {
      const isNext = before?.tick === state.tick - 1 && isSameGame(before, state);
      last = isNext ? take.memory : undefined;
    }
    take = buildScene(shot, finish, last, arrivedAt);
    staged = shot;
  }

  return (shot, arrivedAt, now) => {
    if (shot !== staged) stage(shot, arrivedAt);
    easel(take.frameAt(now - arrivedAt));
    return now - arrivedAt < take.durationMs && take.durationMs > 0;
  };
}
