import { statues as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

const STONE = 'M-28-44H28L44-28V28L28 44H-28L-44 28V-28Z';
const LIT_EDGE = 'M-33 16V-23L-23-33H16';
const SHADED_EDGE = 'M35-14V24L24 35H-14';
/** A stone shows one more of these at each meal. */
const CRACKS = ['M6-44-6-20 10-4-2 16', 'M-2 16 8 44M10-4 44 6M-6-20-24-8-44-14M-2 16-30 30'];

/** Each meal leaves a stone copy of the body. Stones crack over later meals, and then vanish. */
export const statues = /* @__PURE__ */ defineLook(rules, {
  pieces: {
    statue(pen, { cracks }) {
      const { wall, background } = pen.colors;
      pen.fill(wall, STONE);
      pen.fill('#8889', STONE);
      pen.stroke(wall, STONE, 5);
      pen.stroke('#fff5', LIT_EDGE, 6);
      pen.stroke('#0003', SHADED_EDGE, 6);
      for (const crack of CRACKS.slice(0, cracks as number)) pen.stroke(background, crack, 7);
    },
  },
  words: {
    en: { deaths: { statue: 'Hit a statue' } },
    ko: {
      label: '먹으면 몸 모양의 석상이 남아요',
      kinds: { statue: '석상' },
      events: { crumbled: '석상이 무너졌어요' },
      deaths: { statue: '석상에 부딪혔어요' },
    },
  },
});
