import { hedges as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

const BUSH = 'M-22-22A22 20 0 0 1 22-22A20 22 0 0 1 22 22A22 20 0 0 1-22 22A20 22 0 0 1-22-22Z';
const TWIGS = 'M0 20V-18M0 8-15-7M0 8 15-7';

/** The free cells beside the body are walls while it is there, so a snake can't run along itself. */
export const hedges = /* @__PURE__ */ defineLook(rules, {
  pieces: {
    hedge(pen) {
      pen.stroke('#0005', BUSH);
      pen.fill(pen.colors.wall, BUSH);
      pen.at({ opacity: 0.7 }, () => pen.stroke(pen.colors.background, TWIGS, 7));
    },
  },
  words: {
    en: { deaths: { hedge: 'Ran into a hedge' } },
    ko: {
      label: '몸 옆에 산울타리가 자라요',
      kinds: { hedge: '산울타리' },
      deaths: { hedge: '산울타리에 부딪혔어요' },
    },
  },
});
