import {
  distance,
  selectHead,
  selectPieces,
  selectTwistData,
  selectTwistEvents,
  type Cell,
  type GameState,
} from '@snake/core';
import { mines as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';
import type { Mark } from '../looks/look';
import type { Pen } from '../looks/pen';

const HORNS = 'M0-40V40M-40 0H40M-28-28 28 28M28-28-28 28';
const SQUARE = 'M-50-50H50V50H-50Z';
const STRIPES = 'M-44 0 0-44M-44 44 44-44M0 44 44 0';
const BURST = 'M0-48 11-20 38-34 23-7 48 7 20 14 27 43 2 24-18 46-19 18-47 14-24-5-38-33-11-21Z';

function paintCount(pen: Pen, ticks: unknown): void {
  pen.dot(pen.colors.poison, 0, 0, 30);
  pen.text(pen.colors.background, `${ticks}`, 40);
}

function paintBurst(pen: Pen): void {
  pen.fill(pen.colors.food, BURST);
  pen.at({ scale: 0.55 }, () => pen.fill(pen.colors.bonus, BURST));
}

function countdowns(state: GameState): Mark[] {
  const fuses = selectTwistData(state, rules)?.fuses ?? [];
  return fuses.map(({ x, y, expires }) => ({
    on: 'body',
    x,
    y,
    paint: paintCount,
    value: expires - state.tick,
  }));
}

function bursts(state: GameState): Mark[] {
  return selectTwistEvents(state)
    .filter(({ twist, type }) => twist === 'mines' && type === 'blast')
    .flatMap(({ cells }) => cells as Cell[])
    .map(({ x, y }) => ({ on: 'body', x, y, paint: paintBurst }));
}

/** Each meal plants a mine. A head in its 3×3 lights a fuse, and the blast kills a head that is still there. */
export const mines = /* @__PURE__ */ defineLook(rules, {
  pieces: {
    mine(pen) {
      const { poison, background } = pen.colors;
      pen.stroke(poison, HORNS, 11);
      pen.dot(poison, 0, 0, 29);
      pen.dot(background, -9, -9, 7);
    },
    blast(pen) {
      const { poison } = pen.colors;
      pen.at({ opacity: 0.18 }, () => pen.fill(poison, SQUARE));
      pen.at({ opacity: 0.5 }, () => pen.stroke(poison, STRIPES, 7));
    },
  },
  marks: (state) => [...countdowns(state), ...bursts(state)],
  words: {
    en: {
      deaths: { mine: 'Caught in a blast' },
      lines: {
        near: 'Mine: {steps}',
        lit: 'Lit mine: {steps}. Moves to the blast: {ticks}',
        here: 'here',
      },
    },
    ko: {
      label: '먹으면 지뢰가 생겨요. 불이 붙으면 세 칸 안에 벗어나세요',
      kinds: { mine: '지뢰', blast: '폭발 범위' },
      events: { lit: '도화선에 불이 붙었어요', blast: '지뢰가 터졌어요' },
      deaths: { mine: '폭발에 휘말렸어요' },
      lines: {
        near: '지뢰: {steps}',
        lit: '불붙은 지뢰: {steps}. 폭발까지 {ticks}칸',
        here: '바로 여기',
      },
    },
  },
  say({ state, player, line, steps }) {
    const head = selectHead(state, player);
    const lines = selectPieces(state)
      .filter((piece) => piece.kind === 'mine' && distance(state.options, head, piece) <= 2)
      .map(({ expires, ...mine }) => {
        const place = { steps: steps(head, mine) || line('here') };
        return expires
          ? line('lit', { ...place, ticks: expires - state.tick })
          : line('near', place);
      });
    return lines.join('. ');
  },
});
