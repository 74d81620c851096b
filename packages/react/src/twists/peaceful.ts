import { peaceful as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

/** Nothing kills. */
export const peaceful = /* @__PURE__ */ defineLook(rules, {
  words: { ko: { label: '부딪혀도 죽지 않아요' } },
});
