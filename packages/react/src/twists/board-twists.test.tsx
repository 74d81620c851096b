import { createEngine } from '@snake/core';
import { expect, test } from 'vitest';
import { koreanLabels } from '../index';
import { cells, mount } from '../testing/mount';
import { allTwists } from './index';

const engine = createEngine(allTwists);
const at = (x, y, kind, more = {}) => ({ x, y, kind, ...more });

/** What is spoken after each step to the right, from a head at 4,7. */
function hear(twist, options, steps, props) {
  const snakes = [{ cells: cells([4, 7], [3, 7]) }];
  const host = mount(
    { seed: 1, engine, snakes, twists: [twist], food: { count: 0 }, stepOnInput: true, ...options },
    props,
  );
  return Array.from({ length: steps }, () => (host.press('ArrowRight'), host.spoken));
}

const CASES = {
  locks: [
    { pieces: [at(6, 7, 'key'), at(5, 6, 'lock')] },
    ['Key: 1 Right. Up: Lock', 'The lock opens. Food: 1 Left, 1 Up'],
  ],
  mines: [
    { pieces: [at(7, 7, 'mine')] },
    [
      'Mine: 2 Right',
      'A fuse is lit. Lit mine: 1 Right. Moves to the blast: 3',
      'Lit mine: here. Moves to the blast: 2',
      'Moves to the blast: 1',
      'A mine goes off',
    ],
  ],
  statues: [{ pieces: [at(6, 7, 'statue')] }, ['Right: Statue', 'Hit a statue']],
  thorns: [
    { seed: 2, food: { at: cells([8, 7]) } },
    [
      'Food (Deadly side: Up, Left): 3 Right',
      '2 Right',
      'Right: Food (Deadly from here)',
      'Ran into thorns',
    ],
  ],
  arrows: [
    { pieces: [at(5, 6, 'arrow', { heading: 'down' }), at(6, 7, 'arrow', { heading: 'up' })] },
    ['Up: Arrow (Down) (Deadly from here). Right: Arrow (Up).', 'An arrow sends you up next'],
  ],
  gates: [
    { pieces: [at(6, 7, 'gate'), at(6, 8, 'gate')] },
    ['Right: Gate, out at 1 Right, 1 Down: Free', 'Other lane'],
  ],
  bridges: [
    { pieces: [at(6, 7, 'bridge')], walls: cells([7, 7]) },
    ['Right: Bridge, out at 2 Right: Wall'],
  ],
  crates: [
    { pieces: [at(6, 7, 'crate'), at(7, 2, 'target')], walls: cells([8, 7]) },
    [
      'Push the crate 1 Right, 5 Up',
      "The crate beside you won't move from here",
      "Hit a crate that couldn't move",
    ],
  ],
  lantern: [
    { cols: 60, food: { at: cells([50, 7]) } },
    [...Array(11).fill('Food: '), 'No food in sight'],
  ],
};

test.each(Object.entries(CASES))(
  '%s can be played with a screen reader, in English and in Korean',
  (twist, [options, phrases]) => {
    const english = hear(twist, options, phrases.length);
    expect(english).toEqual(phrases.map((phrase) => expect.stringContaining(phrase)));
    const korean = hear(twist, options, phrases.length, { labels: koreanLabels });
    for (const line of korean) expect(line).toMatch(/^[^a-z{}]+$/i);
  },
);
