import type { TwistLook } from './look';

const STAR = 'M0-42 13-15 42-12 20 9 26 38 0 24-26 38-20 9-42-12-13-15Z';
const FACETS = 'M0 0V-42L13-15ZM0 0 42-12 20 9ZM0 0 26 38 0 24ZM0 0-26 38-20 9ZM0 0-42-12-13-15Z';

/** A star. */
export const bonusLook: TwistLook = {
  foods: {
    bonus(pen) {
      pen.stroke('#0008', STAR);
      pen.fill(pen.colors.bonus, STAR);
      pen.fill('#0002', FACETS);
    },
  },
};
