import { directions, type Food, type TwistName } from '@snake/core';
import type { TwistLook } from '../looks/look';
import type { Pen } from '../looks/pen';
import { playerSymbolPath } from '../themes/player-symbols';

const SWIRL = 'M0-24C14-32 30-26 38-11';
const SKULL = 'M-20 38V22C-52 4-42-40 0-40S52 4 20 22V38Z';
const STAR = 'M0-42 13-15 42-12 20 9 26 38 0 24-26 38-20 9-42-12-13-15Z';
const FACETS = 'M0 0V-42L13-15ZM0 0 42-12 20 9ZM0 0 26 38 0 24ZM0 0-26 38-20 9ZM0 0-42-12-13-15Z';

/** A whirlpool, with the same symbol as its other end. */
function paintPortal(pen: Pen, { pair = 0, number }: Food<string>): void {
  const { portal, background } = pen.colors;
  pen.dot(portal, 0, 0, 46);
  for (const facing of directions) pen.at({ facing }, () => pen.stroke(background, SWIRL, 5));
  if (!number) pen.fill(background, playerSymbolPath(pair));
}

function paintPoison(pen: Pen): void {
  const { poison, background } = pen.colors;
  pen.fill(poison, SKULL);
  pen.dot(background, -16, -6, 11);
  pen.dot(background, 16, -6, 11);
  pen.stroke(background, 'M-7 26V38M7 26V38', 5);
}

function paintBonus(pen: Pen): void {
  pen.stroke('#0008', STAR);
  pen.fill(pen.colors.bonus, STAR);
  pen.fill('#0002', FACETS);
}

/** Every engine has the rules of these twists, so every board has their looks. */
export const DEFAULT_LOOKS: Record<TwistName, TwistLook> = {
  portal: {
    foods: { portal: paintPortal },
    words: { ko: { label: '먹이가 포털이에요', kinds: { portal: '포털' } } },
  },
  bricks: { words: { ko: { label: '먹으면 벽이 생겨요' } } },
  twin: { words: { ko: { label: '먹으면 머리와 꼬리가 바뀌어요' } } },
  poison: {
    foods: { poison: paintPoison },
    words: { ko: { label: '독이 든 먹이가 있어요', kinds: { poison: '독' } } },
  },
  bonus: {
    foods: { bonus: paintBonus },
    words: { ko: { label: '다섯 개를 먹을 때마다 보너스가 나와요', kinds: { bonus: '보너스' } } },
  },
  drift: { words: { ko: { label: '먹이가 움직여요' } } },
  peaceful: { words: { ko: { label: '부딪혀도 죽지 않아요' } } },
};
