import { OFF_BOARD, type CellIndex } from '../../board/cell-index';
import { directions, type Direction } from '../../board/direction';
import { foodAt } from '../../state/foods';
import type { GameState, Snake } from '../../state/game-state';
import type { Food } from '../../entities/entities';
import { waysOf } from '../bot';
import { around, cellIn, type Frame } from './frame';

/** When a wall opens. */
export const NEVER = 2 ** 30;

/** The board as one snake sees it, in flat arrays that a search can run over. */
export interface View {
  game: GameState;
  snake: Snake;
  frame: Frame;
  /** As the frame's, but a side leads where a head would come out, and nowhere if it is deadly. */
  sides: Int32Array;
  head: CellIndex;
  /** Head first. A segment that is out of sight is `NOWHERE`. */
  body: CellIndex[];
  /** The first move, counted from 1, on which each cell can be entered. A free one has 0. */
  opensAt: Int32Array;
  /** The cells worth going to: food that it may eat now, and whatever leads to some. */
  goals: CellIndex[];
}

export function foodOn({ game, frame }: View, cell: CellIndex): Food<string> | undefined {
  return cell === OFF_BOARD ? undefined : foodAt(game, cellIn(frame, cell))?.food;
}

/** The cells that a head can enter on this tick. */
export function openSteps({ sides, opensAt }: View, head: CellIndex): CellIndex[] {
  return around(sides, head).filter((cell) => opensAt[cell]! <= 1);
}

/** The same view, with these cells shut for this tick. */
export function without(view: View, steps: CellIndex[]): View {
  const opensAt = view.opensAt.slice();
  for (const step of steps) opensAt[step] = 2;
  return { ...view, opensAt };
}

/** Where the head goes by this way: nowhere but its own cell, if that is past an edge or deadly. */
export function toStep({ sides, head }: View, way: Direction): CellIndex {
  return sides[head * 4 + directions.indexOf(way)]!;
}

export function toWay(view: View, step: CellIndex | undefined): Direction | undefined {
  return waysOf(view.snake).find((way) => toStep(view, way) === step);
}
