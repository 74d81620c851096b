import { expect, test, vi } from 'vitest';
import { mountMini } from '../testing/boards';
import { allowStubbingDensity, countDifferences, frames, pixelsOf } from '../testing/canvas';
import { cells } from '../testing/mount';

allowStubbingDensity();

const RULES = {
  cols: 10,
  rows: 10,
  seed: 1,
  speed: { tickMs: 60_000 },
  walls: cells([0, 0]),
  food: { at: cells([9, 0]) },
};

function show(rules, style = { width: 400 }) {
  const host = mountMini({ ...RULES, ...rules }, { style });
  const canvas = host.board.querySelector('canvas');
  /** The RGBA at a point, in cells from the centre of the top left one. */
  const at = (x, y) => {
    const side = canvas.width / 10;
    return [...canvas.getContext('2d').getImageData((x + 0.5) * side, (y + 0.5) * side, 1, 1).data];
  };
  return Object.assign(host, { canvas, at });
}

test('it follows the colour of the text round it, and CSS variables override that', async () => {
  const host = show({ snakes: [{ cells: cells([5, 5], [4, 5]) }] });
  const colors = () => [host.at(4, 5), host.at(9, 0)].join(' ');
  await frames(2);
  host.container.style.color = '#00f';
  await expect.poll(colors).toBe('0,0,255,255 0,0,255,255');
  expect([host.at(0, 0), host.at(2, 2)]).toEqual([
    [0, 0, 255, 102],
    [0, 0, 0, 0],
  ]);
  host.container.style.setProperty('--snake-food', '#f00');
  await expect.poll(colors).toBe('0,0,255,255 255,0,0,255');
});

test.each([
  ['up', [0.17, -0.13]],
  ['right', [0.13, 0.17]],
  ['down', [-0.17, 0.13]],
  ['left', [-0.13, -0.17]],
])('a head that faces %s has its eyes on that side', (direction, [x, y]) => {
  const host = show({ snakes: [{ cells: cells([5, 5]), direction }] });
  expect([host.at(5 + x, 5 + y)[3], host.at(5 - x, 5 - y)[3]]).toEqual([0, 255]);
});

test('repainting only what changed gives the same picture as painting everything', () => {
  const host = show(
    { wrap: true, walls: [], autoStart: true, food: { count: 12 } },
    { width: 333 },
  );
  for (let tick = 0; tick < 30; tick++) {
    host.send({ type: 'turn', direction: tick % 3 ? 'right' : 'down' }, { type: 'tick' });
    const repainted = pixelsOf(host.canvas);
    host.canvas.dispatchEvent(new Event('contextrestored'));
    expect(countDifferences(repainted, pixelsOf(host.canvas)), `tick ${tick}`).toBe(0);
  }
  expect(host.state.tick).toBe(30);
});

test("it stays sharp when the screen's density changes", () => {
  const query = new EventTarget();
  vi.stubGlobal('matchMedia', () => query);
  const host = show();
  for (const density of [3, 1.25]) {
    vi.stubGlobal('devicePixelRatio', density);
    query.dispatchEvent(new Event('change'));
    expect([host.canvas.width, host.at(9, 0)[3]]).toEqual([400 * density, 255]);
  }
});

test.each([160, 500])('the card leaves the head visible on every row at %i px', (width) => {
  const host = show({ snakes: [{ cells: cells([5, 0]), direction: 'down' }] }, { width });
  const field = host.canvas.getBoundingClientRect();
  for (let y = 0; y < 10; y++) {
    const card = host.board.querySelector('[data-snake-screen]').getBoundingClientRect();
    const [top, bottom] = [y, y + 1].map((row) => field.top + (row * field.height) / 10);
    expect(card.top >= bottom || card.bottom <= top, `row ${y}`).toBe(true);
    host.send(...['start', 'resume', 'tick', 'pause'].map((type) => ({ type })));
  }
});
