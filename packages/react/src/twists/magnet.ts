import { selectPlayers } from '@snake/core';
import { magnet as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';
import type { Pen } from '../looks/pen';

const HORSESHOE = 'M14-17H0A17 17 0 0 0 0 17H14';
const POLES = 'M10-23H22V-11H10ZM10 11H22V23H10Z';

/** Paints a magnet in front of the head. */
function paintMagnet(pen: Pen): void {
  pen.at({ x: 47 }, () => {
    pen.stroke(pen.colors.background, HORSESHOE, 19);
    pen.stroke(pen.colors.food, HORSESHOE, 12);
    pen.stroke('#0009', POLES, 4);
    pen.fill('#eee', POLES);
  });
}

/** Foods creep towards the nearest head. */
export const magnet = /* @__PURE__ */ defineLook(rules, {
  marks: (state) =>
    selectPlayers(state).map((player) => ({
      on: 'head',
      player,
      paint: paintMagnet,
    })),
  words: { ko: { label: '먹이가 머리 쪽으로 조금씩 다가와요' } },
});
