import { poison as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

/** Some food is poison. It is drawn as a skull. */
export const poison = /* @__PURE__ */ defineLook(rules, {
  foods: {
    poison(pen) {
      const { poison, background } = pen.colors;
      pen.fill(poison, 'M-20 38V22C-52 4-42-40 0-40S52 4 20 22V38Z');
      pen.dot(background, -16, -6, 11);
      pen.dot(background, 16, -6, 11);
      pen.stroke(background, 'M-7 26V38M7 26V38', 5);
    },
  },
  words: { ko: { label: '독이 든 먹이가 있어요', kinds: { poison: '독' } } },
});
