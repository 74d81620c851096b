import { directions } from '@snake/core';
import { playerSymbolPath } from '../themes/player-symbols';
import type { TwistLook } from './look';

const EDDY = 'M0-24C14-32 30-26 38-11';

/** A whirlpool, with the same sign in its eye as its other end has. */
export const portalLook: TwistLook = {
  foods: {
    portal(pen, { pair = 0, number }) {
      const { portal, background } = pen.colors;
      pen.dot(portal, 0, 0, 46);
      for (const facing of directions) pen.at({ facing }, () => pen.stroke(background, EDDY, 5));
      if (!number) pen.fill(background, playerSymbolPath(pair));
    },
  },
};
