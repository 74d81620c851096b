import { selectTwistData, type GameState } from '@snake/core';
import { defineLook, type Pen } from '@snake/react';
import { shield } from './shield';

function holdersOf(state: GameState): number[] {
  return selectTwistData(state, shield)?.holders ?? [];
}

function paintShield(pen: Pen): void {
  pen.fill(pen.colors.portal, 'M0-42 34-30V4C34 24 16 36 0 44-16 36-34 24-34 4V-30Z');
  pen.stroke(pen.colors.background, 'M-14 0-3 12 16-14');
}

function paintBubble(pen: Pen): void {
  pen.stroke(pen.colors.portal, 'M-64 0a64 64 0 1 0 128 0a64 64 0 1 0-128 0');
}

export const shieldWithLook = defineLook(shield, {
  pieces: { 'acme/shield': paintShield },
  marks: (state) => holdersOf(state).map((player) => ({ on: 'head', player, paint: paintBubble })),
  words: { en: { lines: { held: 'You have a shield' } } },
  say: ({ state, player, line }) => (holdersOf(state).includes(player) ? line('held') : undefined),
});
