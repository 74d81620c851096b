import { thorns as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

/** Three thorns along the right side. They leave the corners free for thorns on other sides. */
const THORNS = 'M24-28 49-21 31-10 50 0 31 10 49 21 24 28Z';

/** One to three sides of each meal kill. A way in is always open, and the thorns go with the meal. */
export const thorns = /* @__PURE__ */ defineLook(rules, {
  overFood(pen, { deadlySides = [] }) {
    const { poison, background } = pen.colors;
    for (const facing of deadlySides) {
      pen.at({ facing }, () => {
        pen.stroke(background, THORNS, 11);
        pen.fill(poison, THORNS);
        pen.stroke(poison, THORNS, 3);
      });
    }
  },
  words: {
    en: { deaths: { thorns: 'Ran into thorns' } },
    ko: {
      label: '먹이에 가시가 있어요. 가시가 없는 쪽으로 다가가세요',
      deaths: { thorns: '가시에 찔렸어요' },
    },
  },
});
