import { twin as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

/** Eating swaps the head and the tail. */
export const twin = /* @__PURE__ */ defineLook(rules, {
  words: { ko: { label: '먹으면 머리와 꼬리가 바뀌어요' } },
});
