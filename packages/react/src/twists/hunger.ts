import { selectLength, selectTwistData } from '@snake/core';
import { hunger as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';
import type { Pen } from '../looks/pen';

const GAUGE_STEPS = 24;
const RADIUS = 58;
const STARVING_LINES = 'M40-40 48-48M40 40 48 48M0-56V-68M0 56V68M-40-40-48-48M-40 40-48 48';

/**
 * Paints an arc around the head that shortens as hunger grows. When it is empty, short lines
 * radiate instead.
 */
function paintGauge(pen: Pen, steps: unknown): void {
  const reach = (0.8 * Math.PI * Number(steps)) / GAUGE_STEPS;
  const [x, y] = [RADIUS * Math.cos(reach), RADIUS * Math.sin(reach)];
  const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
  const gauge = steps ? `M${x} ${-y}${arc} ${RADIUS} 0${arc} ${x} ${y}` : STARVING_LINES;
  pen.stroke(pen.colors.background, gauge, 13);
  pen.stroke(steps ? pen.colors.food : pen.colors.poison, gauge, 8);
}

/** A snake that goes too long without a meal starts to shorten, and starves at one cell. */
export const hunger = /* @__PURE__ */ defineLook(rules, {
  marks(state) {
    const { full, left } = selectTwistData(state, rules)!;
    return left.map((ticks, player) => ({
      on: 'head',
      player,
      paint: paintGauge,
      value: Math.max(Math.ceil((GAUGE_STEPS * ticks) / full), 0),
    }));
  },
  say({ state, player, line }) {
    const { full, left } = selectTwistData(state, rules)!;
    const ticks = left[player]!;
    if (ticks <= 0) return line('starving', { length: selectLength(state, player) });
    return ticks <= full / 2 ? line('left', { ticks }) : undefined;
  },
  words: {
    en: {
      deaths: { hunger: 'Starved' },
      lines: { left: 'Steps until you shorten: {ticks}', starving: 'Cells left: {length}' },
    },
    ko: {
      label: '계속 먹지 않으면 몸이 줄어들다가 굶어 죽어요',
      events: { hungry: '배가 고파요', shortened: '굶주리고 있어요' },
      deaths: { hunger: '굶어 죽었어요' },
      lines: { left: '{ticks}걸음 뒤에 몸이 줄어요', starving: '남은 길이 {length}칸' },
    },
  },
});
