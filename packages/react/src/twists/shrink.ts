import {
  selectHead,
  selectPieces,
  selectThings,
  selectTwistData,
  type Direction,
  type GameState,
  type Piece,
} from '@snake/core';
import { shrink as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';
import type { Mark } from '../looks/look';
import type { Pen } from '../looks/pen';

/** The wall slides in over this many of its last ticks. */
const SLIDE_TICKS = 16;
const CHEVRONS = 'M-26-26 0 0-26 26M4-26 30 0 4 26';

function paintSlide(pen: Pen, value: unknown): void {
  const { facing, depth } = value as { facing: Direction; depth: number };
  pen.at({ facing, opacity: 0.55 }, () => pen.fill(pen.colors.wall, `M-50-50h${depth}V50H-50Z`));
}

function slideOf(state: GameState, { x, y, kind, heading, expires }: Piece): Mark[] {
  if (kind !== 'closing' || typeof expires !== 'number') return [];
  const depth = 100 * Math.max(1 - (expires - state.tick) / SLIDE_TICKS, 0);
  return [{ x, y, on: 'ground', paint: paintSlide, value: { facing: heading, depth } }];
}

/** The walls close in, a side at a time, after a clear warning. */
export const shrink = /* @__PURE__ */ defineLook(rules, {
  pieces: {
    closing: (pen, { heading }) =>
      pen.at({ facing: heading }, () => {
        pen.stroke(pen.colors.background, CHEVRONS, 18);
        pen.stroke(pen.colors.poison, CHEVRONS, 11);
      }),
  },
  marks: (state) => selectPieces(state).flatMap((piece) => slideOf(state, piece)),
  say({ state, player, line }) {
    const { side, due } = selectTwistData(state, rules)!;
    const ticks = due - state.tick;
    if (!side || ticks > SLIDE_TICKS) return undefined;
    const isInItsWay = selectThings(state, selectHead(state, player)).some(
      (thing) => thing.type === 'piece' && thing.piece.kind === 'closing',
    );
    return line(isInItsWay ? 'inItsWay' : 'closing', { wall: line(side), ticks });
  },
  words: {
    en: {
      deaths: { shrink: 'Caught by the closing wall' },
      lines: {
        closing: 'Steps until the {wall} closes in: {ticks}',
        inItsWay: 'Get away from the {wall}. Steps until it closes in: {ticks}',
        up: 'top wall',
        right: 'right wall',
        down: 'bottom wall',
        left: 'left wall',
      },
    },
    ko: {
      label: '벽이 점점 좁혀 와요',
      kinds: { closing: '곧 벽이 될 칸' },
      events: { closing: '곧 벽이 좁혀져요', closed: '벽이 좁혀졌어요' },
      deaths: { shrink: '좁혀 오는 벽에 끼였어요' },
      lines: {
        closing: '{ticks}걸음 뒤에 {wall}이 좁혀져요',
        inItsWay: '{wall}에서 떨어지세요. {ticks}걸음 뒤에 좁혀져요',
        up: '위쪽 벽',
        right: '오른쪽 벽',
        down: '아래쪽 벽',
        left: '왼쪽 벽',
      },
    },
  },
});
