import { drift as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

/** Food drifts. */
export const drift = /* @__PURE__ */ defineLook(rules, {
  words: { ko: { label: '먹이가 움직여요' } },
});
