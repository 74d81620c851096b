import {
  directions,
  neighbour,
  selectHead,
  selectIsHidden,
  selectKind,
  selectPieces,
  selectThings,
  type Cell,
  type GameState,
  type Piece,
} from '@snake/core';
import { crates as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';

const BOX = 'M-39-39H39V39H-39Z';
const PANEL = 'M-28-28H28V28H-28Z';
const CORNERS = 'M-38-18V-38H-18M18-38H38V-18M38 18V38H18M-18 38H-38V18';

function findNearest(state: GameState, kind: string, to: Cell): Piece | undefined {
  const stepsTo = ({ x, y }: Cell): number => Math.abs(x - to.x) + Math.abs(y - to.y);
  return selectPieces(state)
    .filter((piece) => piece.kind === kind && !selectIsHidden(state, piece))
    .sort((a, b) => stepsTo(a) - stepsTo(b))[0];
}

/** Whether a crate beside the head has something behind it, so that a push would be a crash. */
function isJammed(state: GameState, head: Cell): boolean {
  return directions.some((way) => {
    const side = neighbour(state.options, head, way);
    const hasCrate = selectThings(state, side).some(
      (thing) => thing.type === 'piece' && thing.piece.kind === 'crate',
    );
    return (
      hasCrate &&
      selectThings(state, neighbour(state.options, side!, way)).some(
        (thing) =>
          thing.type !== 'piece' || thing.piece.exits || selectKind(state, thing.piece).solid,
      )
    );
  });
}

/** Each food comes as a crate and a target. Pushing any crate onto any target makes the food. */
export const crates = /* @__PURE__ */ defineLook(rules, {
  pieces: {
    crate(pen) {
      const { bonus, background } = pen.colors;
      pen.stroke('#0009', BOX, 14);
      pen.fill(bonus, BOX);
      pen.stroke(bonus, BOX, 5);
      pen.at({ opacity: 0.6 }, () => pen.fill(background, PANEL));
      pen.fill('#0005', PANEL);
      pen.stroke(bonus, 'M-27-27 27 27M27-27-27 27', 12);
    },
    target(pen) {
      pen.stroke(pen.colors.food, CORNERS);
      pen.dot(pen.colors.food, 0, 0, 11);
    },
  },
  glides: ['crate'],
  words: {
    en: {
      deaths: { crate: "Hit a crate that couldn't move" },
      lines: {
        push: 'Push the crate {steps}',
        jammed: "The crate beside you won't move from here",
      },
    },
    ko: {
      label: '상자를 목표 칸으로 밀면 먹이가 나와요',
      kinds: { crate: '상자', target: '목표 칸' },
      events: { delivered: '상자가 열렸어요', stuck: '상자가 끼어서 다른 곳에 다시 나타났어요' },
      deaths: { crate: '밀리지 않는 상자에 부딪혔어요' },
      lines: { push: '상자를 {steps} 미세요', jammed: '옆의 상자는 여기서 밀리지 않아요' },
    },
  },
  say({ state, player, line, steps }) {
    const head = selectHead(state, player);
    if (isJammed(state, head)) return line('jammed');
    const crate = findNearest(state, 'crate', head);
    const target = crate && findNearest(state, 'target', crate);
    return target && line('push', { steps: steps(crate, target) });
  },
});
