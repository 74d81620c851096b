import { selectFood, selectIsHidden, selectKind, selectPieces, selectPlayers } from '@snake/core';
import { lantern as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';
import type { Pen } from '../looks/pen';

function paintLamp(pen: Pen): void {
  pen.at({ opacity: 0.35 }, () => pen.dot(pen.colors.bonus, -38, 0, 26));
  pen.dot('#0008', -38, 0, 15);
  pen.dot(pen.colors.bonus, -38, 0, 12);
}

/** The board is dark but for a light round each head. A meal widens it, and it fades back. */
export const lantern = /* @__PURE__ */ defineLook(rules, {
  marks: (state) =>
    selectPlayers(state).map((player) => ({
      on: 'head',
      player,
      paint: paintLamp,
    })),
  words: {
    en: { lines: { search: 'No food in sight' } },
    ko: {
      label: '판이 어두워요. 먹으면 불빛이 밝아져요',
      lines: { search: '보이는 먹이가 없어요' },
    },
  },
  say({ state, line }) {
    const isInSight = [...selectFood(state), ...selectPieces(state)].some(
      (item) => selectKind(state, item).wanted && !selectIsHidden(state, item),
    );
    return isInSight ? undefined : line('search');
  },
});
