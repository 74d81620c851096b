import { selectPlayer, selectPlayers } from '@snake/core';
import { layers as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';
import type { Pen } from '../looks/pen';

/** On the back of the head: a full badge in the first layer, and a hollow one in the second. */
function paintBadge(pen: Pen, layer: unknown): void {
  pen.dot('#000a', -38, 0, 16);
  pen.dot('#fff', -38, 0, 12);
  if (layer) pen.dot('#000', -38, 0, 8);
}

/** There are two layers, and each meal switches yours. What lies in the other is passed through. */
export const layers = /* @__PURE__ */ defineLook(rules, {
  marks: (state) =>
    selectPlayers(state).map((player) => ({
      on: 'head',
      player,
      paint: paintBadge,
      value: selectPlayer(state, player).layer,
    })),
  words: {
    ko: {
      label: '먹으면 층이 바뀌어요. 다른 층에 있는 것은 통과할 수 있어요',
      events: { switched: '층이 바뀌었어요' },
    },
  },
});
