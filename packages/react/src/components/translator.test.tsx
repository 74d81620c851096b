import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { SnakeReplay } from '../index';
import { FOOD_AHEAD, mount } from '../testing/mount';

/** Swaps every text node for elements of its own, as Chrome's page translator does. */
function translate(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    const font = document.createElement('font');
    font.append(node.data);
    node.replaceWith(font);
  }
}

test.each([
  FOOD_AHEAD,
  { ...FOOD_AHEAD, goal: 1 },
  { seed: 1, snakes: 2, bots: [null, () => 'up'] },
])('a translated board reads as one that is left alone, case %#', (options) => {
  const [translated, plain] = [mount(options), mount(options)];
  const types = ['start', 'pause', 'resume', ...Array(14).fill('tick'), 'restart', 'start'];
  for (const type of types) {
    translate(translated.board);
    for (const host of [translated, plain]) host.send({ type });
    expect(translated.board.textContent).toBe(plain.board.textContent);
  }
});

test('so does a replay', () => {
  const replay = { version: 1, options: FOOD_AHEAD, turns: [], ticks: 13 };
  const { container } = render(<SnakeReplay replay={replay} />);
  for (const [value, text] of [
    [13, /^Score 1Length 4Hit a wall0/],
    [1, /^Score 0Length 30/],
  ]) {
    translate(container);
    fireEvent.change(screen.getByRole('slider'), { target: { value } });
    expect(container).toHaveTextContent(text);
  }
});
