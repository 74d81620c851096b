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

test('a variety of food has a shape of its own', () => {
  const varieties = [{ name: 'gold', chance: 1 }];
  const [plain, special] = [show(), show({ food: { ...RULES.food, varieties } })];
  expect([plain.at(9, 0)[3], special.at(9, 0)[3], special.at(9.3, 0)[3]]).toEqual([255, 0, 255]);
});

test('no food is left on the board after a win', () => {
  const snakes = [{ cells: cells([8, 0], [7, 0]) }];
  const host = show({ snakes, goal: 1, food: { at: cells([9, 0], [5, 5]) }, autoStart: true });
  host.send({ type: 'tick' });
  expect([host.state.status, host.at(5, 5)[3]]).toEqual(['won', 0]);
});

test('the edge is dashed only if the snake passes through it', () => {
  const edges = [false, true].map((wrap) => getComputedStyle(show({ wrap }).canvas).outlineStyle);
  expect(edges).toEqual(['solid', 'dashed']);
});

test.each([
  ['#111', '#fff', [255, 255, 255]],
  ['#eee', '#000', [0, 0, 0]],
  ['#e5484d', '#fff', [255, 255, 255]],
  ['#888', '#fff', [255, 255, 255]],
  ['#777', '#000', [0, 0, 0]],
  ['#999', '#fff', [255, 255, 255]],
])("under text of %s on %s, the card keeps the page's contrast", (color, page, expected) => {
  const card = show({}, { width: 400, color }).board.querySelector('[data-snake-screen]');
  const context = document.createElement('canvas').getContext('2d');
  for (const fillStyle of [page, getComputedStyle(card).backgroundColor])
    Object.assign(context, { fillStyle }).fillRect(0, 0, 1, 1);
  expect([...context.getImageData(0, 0, 1, 1).data].slice(0, 3)).toEqual(expected);
});
