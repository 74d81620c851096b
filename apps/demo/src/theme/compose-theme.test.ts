import { snakeColors } from '@snake/react';
import { expect, test } from 'vitest';
import { composeTheme } from './compose-theme';

test("the chosen colour goes to the player's own snake, and no other snake keeps it", () => {
  const colorsFor = (player) => composeTheme({ snakeColor: 'blue' }, undefined, player).colors;
  expect(colorsFor(0)).toEqual({ player1: snakeColors.blue });
  expect(colorsFor(1)).toEqual({ player1: snakeColors.orange, player2: snakeColors.blue });
  expect(colorsFor(null)).toBeUndefined();
});
