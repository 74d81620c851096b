import { selectHead, selectThings } from '@snake/core';
import { arrows as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

const ARROW = 'M-34-9H0V-29L36 0 0 29V9H-34Z';

/** Each turn leaves an arrow, which forces that direction once. Entering against it kills. */
export const arrows = /* @__PURE__ */ defineLook(rules, {
  pieces: {
    arrow(pen, { heading }) {
      pen.at({ facing: heading }, () => {
        pen.fill(pen.colors.portal, ARROW);
        pen.stroke(pen.colors.portal, ARROW, 5);
      });
    },
  },
  words: {
    en: {
      deaths: { arrows: 'Went against an arrow' },
      lines: {
        up: 'An arrow sends you up next',
        right: 'An arrow sends you right next',
        down: 'An arrow sends you down next',
        left: 'An arrow sends you left next',
      },
    },
    ko: {
      label: '방향을 바꾼 자리에 화살표가 남아 한 번 그쪽으로 보내요. 거슬러 들어가면 죽어요',
      kinds: { arrow: '화살표' },
      deaths: { arrows: '화살표를 거슬러 들어갔어요' },
      lines: {
        up: '다음에는 화살표를 따라 위쪽으로 가요',
        right: '다음에는 화살표를 따라 오른쪽으로 가요',
        down: '다음에는 화살표를 따라 아래쪽으로 가요',
        left: '다음에는 화살표를 따라 왼쪽으로 가요',
      },
    },
  },
  say({ state, player, line }) {
    const arrow = selectThings(state, selectHead(state, player))
      .flatMap((thing) => (thing.type === 'piece' ? thing.piece : []))
      .find(({ kind }) => kind === 'arrow');
    return arrow && line(arrow.heading!);
  },
});
