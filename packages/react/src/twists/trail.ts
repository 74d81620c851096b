import { selectPlayers, selectSnake, type GameState } from '@snake/core';
import { trail as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';
import type { Mark } from '../looks/look';
import type { Pen } from '../looks/pen';

const ANCHOR = 'M0-20V24M-11-9H11M-21 7Q-16 24 0 24T21 7';

function paintAnchor(pen: Pen): void {
  pen.dot(pen.colors.background, 0, 0, 42);
  pen.dot(pen.colors.wall, 0, 0, 37);
  pen.stroke(pen.colors.background, ANCHOR, 7);
  pen.dot(pen.colors.background, 0, -22, 7);
}

function anchorOf(state: GameState, player: number): Mark[] {
  const tail = selectSnake(state, player).cells.at(-1);
  return tail ? [{ ...tail, on: 'body', paint: paintAnchor }] : [];
}

/** The tail never moves, so the board fills up, and the last snake moving wins. */
export const trail = /* @__PURE__ */ defineLook(rules, {
  marks: (state) => selectPlayers(state).flatMap((player) => anchorOf(state, player)),
  words: {
    en: { deaths: { trail: 'Shut in' } },
    ko: { label: '꼬리가 움직이지 않아요', deaths: { trail: '갇혀 버렸어요' } },
  },
});
