import { crates as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

const BOX = 'M-39-39H39V39H-39Z';
const PANEL = 'M-28-28H28V28H-28Z';
const CORNERS = 'M-38-18V-38H-18M18-38H38V-18M38 18V38H18M-18 38H-38V18';

/** Each food comes as a crate and a target. Pushing any crate onto any target makes the food. */
export const crates = /* @__PURE__ */ defineLook(rules, {
  pieces: {
    crate(pen) {
      const { bonus, background } = pen.colors;
      pen.stroke('#0009', BOX, 14);
      pen.fill(bonus, BOX);
      pen.stroke(bonus, BOX, 5);
      pen.at({ opacity: 0.6 }, () => pen.fill(background, PANEL));
      pen.fill('#0005', PANEL);
      pen.stroke(bonus, 'M-27-27 27 27M27-27-27 27', 12);
    },
    target(pen) {
      pen.stroke(pen.colors.food, CORNERS);
      pen.dot(pen.colors.food, 0, 0, 11);
    },
  },
  glides: ['crate'],
});
