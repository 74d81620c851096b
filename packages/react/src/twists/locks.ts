import { locks as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

const BLOCK = 'M-40-40H40V40H-40Z';
const CASE = 'M-25-6H25V30H-25Z';
const SHACKLE = 'M-15-6V-17A15 15 0 0 1 15-17V-6';
const KEYHOLE = 'M0 2a6 6 0 0 1 3 11L5 24H-5L-3 13A6 6 0 0 1 0 2';
const BLADE = 'M-6 0H39V19M22 0V15';

/** Each food comes as a solid block and a matching key. Taking the key turns the block into the food. */
export const locks = /* @__PURE__ */ defineLook(rules, {
  pieces: {
    lock(pen, { pair }) {
      const { wall, bonus, background } = pen.colors;
      pen.fill(wall, BLOCK);
      pen.stroke(wall, BLOCK, 14);
      pen.stroke(background, SHACKLE, 9);
      pen.fill(background, CASE);
      pen.stroke(background, CASE, 8);
      pen.stroke(bonus, CASE, 3);
      // The first pair needs no number, and most games have no other.
      if (pair === 1) pen.fill(wall, KEYHOLE);
      else pen.at({ y: 12 }, () => pen.text(wall, `${pair}`, 30));
    },
    key(pen, { pair }) {
      const { bonus, background } = pen.colors;
      pen.dot('#0009', -21, 0, 28);
      pen.stroke('#0009', BLADE, 19);
      pen.dot(bonus, -21, 0, 24);
      pen.stroke(bonus, BLADE, 11);
      if (pair === 1) return pen.dot(background, -23, 0, 9);
      pen.dot('#000', -21, 0, 19);
      pen.at({ x: -21 }, () => pen.text('#fff', `${pair}`, 26));
    },
  },
  words: {
    en: { deaths: { lock: 'Hit a lock' } },
    ko: {
      label: '열쇠를 집으면 자물쇠가 먹이로 바뀌어요',
      kinds: { lock: '자물쇠', key: '열쇠' },
      events: { unlocked: '자물쇠가 열렸어요' },
      deaths: { lock: '자물쇠에 부딪혔어요' },
    },
  },
});
