import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { SnakePad } from '../index';
import { mount } from '../testing/mount';

test.each([
  ['a pointer', ['pointerDown', 'pointerUp', 'click'], { detail: 1 }, 1],
  ['the keyboard', ['click'], { detail: 0 }, 1],
  ["Firefox's screen readers", ['mouseDown', 'mouseUp', 'click'], { detail: 1 }, 1],
  ['the right mouse button', ['pointerDown', 'pointerUp'], { button: 2 }, 0],
])('each press by %s is counted right', (_, events, init, steps) => {
  const host = mount({ stepOnInput: true }, { children: <SnakePad /> });
  for (const event of [...events, ...events]) {
    fireEvent[event](screen.getByRole('button', { name: 'Up' }), init);
  }
  expect(host.state.tick).toBe(2 * steps);
});
