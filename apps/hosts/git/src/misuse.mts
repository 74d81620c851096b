// Each line is wrong for the compiler too, which shows that every entry point has real types.
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { createGame, SnakeError } from 'snake/core';
import { createRival } from 'snake/core/bots';
import { decodeReplay } from 'snake/core/replay';
import { SnakeBoard } from 'snake/react';
import { SnakeBoard as MiniBoard } from 'snake/react/mini';

const misuses = [
  // @ts-expect-error Not a number.
  () => createGame({ cols: 'wide' }),
  // @ts-expect-error Not a level.
  () => createRival('unbeatable'),
  // @ts-expect-error Not text.
  () => decodeReplay(7),
  // @ts-expect-error Not a preset.
  () => renderToString(createElement(SnakeBoard, { preset: 'chess' })),
  // @ts-expect-error Only the full board has it.
  () => renderToString(createElement(MiniBoard, { theme: 'lcd' })),
];

for (const misuse of misuses) {
  try {
    misuse();
  } catch (error) {
    console.log(error instanceof SnakeError);
  }
}
