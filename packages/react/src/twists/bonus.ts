import { bonus as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

const STAR = 'M0-42 13-15 42-12 20 9 26 38 0 24-26 38-20 9-42-12-13-15Z';
const FACETS = 'M0 0V-42L13-15ZM0 0 42-12 20 9ZM0 0 26 38 0 24ZM0 0-26 38-20 9ZM0 0-42-12-13-15Z';

/** Every fifth food brings a bonus, which is drawn as a star. */
export const bonus = /* @__PURE__ */ defineLook(rules, {
  foods: {
    bonus(pen) {
      pen.stroke('#0008', STAR);
      pen.fill(pen.colors.bonus, STAR);
      pen.fill('#0002', FACETS);
    },
  },
  words: { ko: { label: '다섯 개를 먹을 때마다 보너스가 나와요', kinds: { bonus: '보너스' } } },
});
