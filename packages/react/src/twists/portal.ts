import { directions } from '@snake/core';
import { portal as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';
import { playerSymbolPath } from '../themes/player-symbols';

const SWIRL = 'M0-24C14-32 30-26 38-11';

/** Foods are portals. Each is drawn as a whirlpool with the same symbol as its other end. */
export const portal = /* @__PURE__ */ defineLook(rules, {
  foods: {
    portal(pen, { pair = 0, number }) {
      const { portal, background } = pen.colors;
      pen.dot(portal, 0, 0, 46);
      for (const facing of directions) pen.at({ facing }, () => pen.stroke(background, SWIRL, 5));
      if (!number) pen.fill(background, playerSymbolPath(pair));
    },
  },
  words: { ko: { label: '먹이가 포털이에요', kinds: { portal: '포털' } } },
});
