import { selectPlayers, selectSnake, type GameState } from '@snake/core';
import { weave as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';
import type { Mark } from '../looks/look';
import type { Pen } from '../looks/pen';

/** The game layer that the twist gives to hollow body cells. */
const HOLLOW = -1;

function paintHole(pen: Pen): void {
  pen.dot('#0006', 0, 0, 23);
  pen.dot(pen.colors.background, 0, 0, 18);
}

/** Hollow cells are translucent. A hole marks them too, so that opacity isn't the only sign. */
function holeMarksOf(state: GameState, player: number): Mark[] {
  const { cells, layers } = selectSnake(state, player);
  return cells
    .filter((_, i) => i > 0 && layers?.[i] === HOLLOW)
    .map((cell) => ({ ...cell, on: 'body', paint: paintHole }));
}

/** The body is solid only on one colour of the checkerboard, so a head can cross it on the other. */
export const weave = /* @__PURE__ */ defineLook(rules, {
  marks: (state) => selectPlayers(state).flatMap((player) => holeMarksOf(state, player)),
  words: { ko: { label: '몸이 한 칸 걸러 비어 있어서 그 칸으로 가로지를 수 있어요' } },
});
