import { SnakeError } from '@snake/core';
import { act } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { readAttributes } from './attributes';

// These run the source on React. The host tests run the built file, on Preact.
const early = Object.assign(document.createElement('snake-game'), { options: { lives: 4 } });
await import('./index');

afterEach(() => act(async () => document.body.replaceChildren()));

function add(attributes) {
  document.body.innerHTML = `<snake-game ${attributes}></snake-game>`;
  return document.body.firstChild;
}

const statusOf = (element) => element.shadowRoot.querySelector('[data-status]')?.dataset.status;

test.each([
  [
    'wrap sound="sound" fill="TRUE" gamepad="false"',
    { wrap: true, sound: true, fill: true, gamepad: false },
  ],
  ['cols=" 20 " time-scale="0.5" at-wall="stop"', { cols: 20, timeScale: 0.5, atWall: 'stop' }],
  [
    'twists="portal, poison" stats="score  best"',
    { twists: ['portal', 'poison'], stats: ['score', 'best'] },
  ],
  ['seed="7"', { seed: 7 }],
  ['seed="007" class="wide"', { seed: '007' }],
])('%s is read as options', (attributes, options) => {
  const template = document.createElement('template');
  template.innerHTML = `<snake-game ${attributes}></snake-game>`;
  expect(readAttributes(template.content.firstChild)).toEqual(options);
});

test.each([
  'cols="wide"',
  'rows=""',
  'wrap="no"',
  'cell-size="-1"',
  'theme="plaid"',
  'twists="portal lava"',
  'time-limit-ms="1s"',
  'keyboard="page"',
])(
  '%s gives an error that names it, and the board appears once it is corrected',
  async (attribute) => {
    const element = add(attribute);
    // A method applies the attributes at once, so the error comes to its caller.
    expect(() => element.start()).toThrow(
      expect.objectContaining({
        constructor: SnakeError,
        message: expect.stringContaining(`<snake-game ${attribute}>: `),
      }),
    );
    expect(element.shadowRoot.childNodes).toHaveLength(0);
    await act(async () => element.removeAttribute(attribute.split('=')[0]));
    expect(statusOf(element)).toBe('ready');
  },
);

test('options that were set before the definition count, and attributes override them', async () => {
  await act(async () => document.body.append(early));
  const lives = () => early.shadowRoot.querySelector('[data-stat=lives]').textContent;
  expect(lives()).toContain('4');
  await act(async () => early.setAttribute('lives', '6'));
  expect([lives(), early.options]).toEqual([expect.stringContaining('6'), { lives: 4 }]);
});

test('an event bubbles with what the callback gets', async () => {
  const [onStatusChange, listener] = [vi.fn(), vi.fn()];
  const element = add('step-on-input');
  element.options = { onStatusChange };
  document.addEventListener('statuschange', ({ detail }) => listener(detail), { once: true });
  await act(async () => element.start());
  expect([onStatusChange.mock.calls, listener.mock.calls]).toEqual([[['playing']], [['playing']]]);
});
