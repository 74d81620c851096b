import { bricks as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

/** Eating builds walls. */
export const bricks = /* @__PURE__ */ defineLook(rules, {
  words: { ko: { label: '먹으면 벽이 생겨요' } },
});
