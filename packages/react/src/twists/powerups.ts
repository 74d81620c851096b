import { selectPieces, selectPlayers, selectTwistData, type GameState } from '@snake/core';
import { powerups as rules } from '@snake/core/twists';
import { defineLook } from '../looks/define-look';
import type { Mark } from '../looks/look';
import type { Pen } from '../looks/pen';

const SHIELD = 'M0-40Q16-29 33-29Q35 18 0 37Q-35 18-33-29Q-16-29 0-40Z';
const GLASS = 'M-21-34H21Q21-10 5-2Q21 6 21 30H-21Q-21 6-5-2Q-21-10-21-34Z';
const SAND = 'M-12-18H12L0-5ZM0 10 16 28H-16Z';
const CAPS = 'M-27-35H27M-27 31H27';
const BLADES = 'M-13 12 22-37M13 12-22-37';
const GUARD = 'M0-60H28L66 0 28 60H0';

function paintShield(pen: Pen): void {
  pen.stroke('#0008', SHIELD);
  pen.fill(pen.colors.portal, SHIELD);
  pen.stroke(pen.colors.background, 'M0-20V16M-16-6H16', 9);
}

function paintHourglass(pen: Pen): void {
  pen.fill(pen.colors.background, GLASS);
  pen.fill(pen.colors.bonus, SAND);
  pen.stroke(pen.colors.portal, GLASS, 6);
  pen.stroke(pen.colors.portal, CAPS, 9);
}

function paintScissors(pen: Pen): void {
  pen.stroke(pen.colors.portal, BLADES, 11);
  for (const x of [-19, 19]) {
    pen.dot(pen.colors.portal, x, 21, 16);
    pen.dot(pen.colors.background, x, 21, 8);
  }
}

function paintGuard(pen: Pen): void {
  pen.stroke(pen.colors.background, GUARD, 14);
  pen.stroke(pen.colors.portal, GUARD, 10);
}

function paintSlowBadge(pen: Pen): void {
  pen.dot(pen.colors.background, -46, 0, 26);
  pen.at({ x: -46, scale: 0.55 }, () => paintHourglass(pen));
}

/** Paints a bar under a power-up that shows its remaining time. */
function paintTimer(pen: Pen, share: unknown): void {
  pen.fill(pen.colors.portal, `M-44 43h${Math.ceil(88 * Number(share))}v7H-44Z`);
}

/** The power-ups on the board, each with the number of ticks until it disappears. */
function findUncollected(state: GameState): { x: number; y: number; ticks: number }[] {
  return selectPieces(state).flatMap(({ x, y, kind, expires }) =>
    kind in rules.pieces! && typeof expires === 'number' && expires > state.tick
      ? [{ x, y, ticks: expires - state.tick }]
      : [],
  );
}

function marksOf(state: GameState): Mark[] {
  const { shielded, slow } = selectTwistData(state, rules)!;
  const { cols, rows } = state.options;
  const slowed = slow ? selectPlayers(state) : [];
  return [
    ...shielded.map((player): Mark => ({ on: 'head', player, paint: paintGuard })),
    ...slowed.map((player): Mark => ({ on: 'head', player, paint: paintSlowBadge })),
    ...findUncollected(state).map(({ x, y, ticks }): Mark => ({
      x,
      y,
      on: 'ground',
      paint: paintTimer,
      value: ticks / (cols + rows),
    })),
  ];
}

/** Every third meal brings a power-up for a while: a shield, slow motion, or scissors. */
export const powerups = /* @__PURE__ */ defineLook(rules, {
  pieces: { shield: paintShield, hourglass: paintHourglass, scissors: paintScissors },
  marks: marksOf,
  say({ state, player, line }) {
    const { shielded, slow } = selectTwistData(state, rules)!;
    const ticksLeft = findUncollected(state).map(({ ticks }) => ticks);
    const lines = [
      shielded.includes(player) && line('shielded'),
      slow > 0 && line('slow', { ticks: slow }),
      ticksLeft.length > 0 && line('fleeting', { ticks: Math.min(...ticksLeft) }),
    ];
    return lines.filter(Boolean).join('. ');
  },
  words: {
    en: {
      lines: {
        shielded: 'Safe from one crash',
        slow: 'Slow steps left: {ticks}',
        fleeting: 'Steps until a power-up goes: {ticks}',
      },
    },
    ko: {
      label: '세 개를 먹을 때마다 아이템이 나와요',
      kinds: { shield: '방패', hourglass: '모래시계', scissors: '가위' },
      events: {
        shield: '방패를 얻었어요',
        hourglass: '느려졌어요',
        scissors: '꼬리를 잘랐어요',
        saved: '방패가 깨졌어요',
        quickened: '원래 속도로 돌아왔어요',
      },
      lines: {
        shielded: '한 번은 부딪혀도 괜찮아요',
        slow: '느린 걸음 {ticks}번 남음',
        fleeting: '{ticks}걸음 뒤에 아이템이 사라져요',
      },
    },
  },
});
