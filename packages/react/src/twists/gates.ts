import { neighbour, rotate, sameCell, type Piece } from '@snake/core';
import { gates as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

// The artwork for the upper lane. Rotated by 180° it is the lower lane, and the two tracks cross.
const MAT = 'M-46-42H46V50H-46Z';
const TRACKS = 'M-46 0C-22 0-12 26 0 50M46 0C22 0 12 26 0 50';
const POST = 'M-26-38H26';

/** Whether the other lane is a quarter turn clockwise from the way through. */
function isFirstLane({ x, y, heading = 'right', exits }: Piece): boolean {
  const unbounded = { cols: Infinity, rows: Infinity, wrap: false };
  return sameCell(exits?.[heading], neighbour(unbounded, { x, y }, rotate(heading, 1)));
}

/** Every other meal adds a gate two lanes wide. Going through it swaps your lane. */
export const gates = /* @__PURE__ */ defineLook(rules, {
  pieces: {
    gate(pen, lane) {
      const { portal } = pen.colors;
      const facing = rotate(lane.heading ?? 'right', isFirstLane(lane) ? 0 : 2);
      pen.at({ facing }, () => {
        pen.at({ opacity: 0.16 }, () => pen.fill(portal, MAT));
        pen.stroke(portal, TRACKS, 9);
        pen.stroke(portal, POST, 14);
      });
    },
  },
  words: {
    ko: {
      label: '문을 지나면 옆 줄로 옮겨져요',
      kinds: { gate: '문' },
      events: { swapped: '옆 줄로 옮겼어요' },
    },
  },
});
