import { directions } from '@snake/core';
import { bridges as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

const DECK = 'M-24-46H24V-24H46V24H24V46H-24V24H-46V-24H-24Z';
const RAIL = 'M44-26Q26-26 26-44';
const RAMP = 'M32-11 21 0 32 11';

/** Every other meal adds a tile that the head leaps, so paths can cross there. */
export const bridges = /* @__PURE__ */ defineLook(rules, {
  pieces: {
    bridge(pen) {
      const { portal } = pen.colors;
      pen.at({ opacity: 0.22 }, () => pen.fill(portal, DECK));
      for (const facing of directions) {
        pen.at({ facing }, () => {
          pen.stroke(portal, RAIL, 10);
          pen.stroke(portal, RAMP, 6);
        });
      }
    },
  },
  words: {
    ko: {
      label: '다리는 뛰어넘어요. 그래서 내 몸과 엇갈려 지날 수 있어요',
      kinds: { bridge: '다리' },
      events: { leapt: '뛰어넘었어요' },
    },
  },
});
