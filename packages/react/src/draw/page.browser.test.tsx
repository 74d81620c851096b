import { createGame, reduce } from '@snake/core';
import { render } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { SnakeBoard, SnakeView } from '../index';
import {
  allowStubbingDensity,
  colorAt,
  countDifferences,
  frames,
  isPainted,
  waitForPaintedCanvas,
  pixelsOf,
} from '../testing/canvas';

allowStubbingDensity();

const state = createGame({ cols: 9, rows: 9, seed: 1 });
const SLOW = { timeout: 10_000 };

/** A view in a parent that is 300 px wide, in a grandparent. */
async function mountView(props) {
  const tree = (more) => (
    <div style={{ width: 300, transformOrigin: '0 0' }}>
      <SnakeView state={state} {...props} {...more} />
    </div>
  );
  const { container, rerender } = render(tree());
  const canvas = await waitForPaintedCanvas(container);
  await frames(2);
  return {
    canvas,
    container,
    parent: container.firstChild,
    update: (more) => rerender(tree(more)),
  };
}

test('a context that is lost and restored is painted in full', async () => {
  const { canvas } = await mountView({ theme: 'ascii' });
  const before = pixelsOf(canvas);
  canvas.dispatchEvent(new Event('contextlost'));
  canvas.getContext('2d').reset();
  canvas.dispatchEvent(new Event('contextrestored'));
  await expect.poll(() => countDifferences(before, pixelsOf(canvas)), SLOW).toBe(0);
});

describe("a colour that changes while the board isn't rendered shows when it is", () => {
  const style = (name, value) => (parent) => {
    parent.style.setProperty(name, value);
    return () => parent.style.removeProperty(name);
  };

  test.each([
    ['display: none', style('display', 'none')],
    ['content-visibility: hidden', style('content-visibility', 'hidden')],
    ['visibility: hidden', style('visibility', 'hidden')],
    [
      'out of the document',
      (parent) => {
        const { parentNode } = parent;
        parent.remove();
        return () => parentNode.append(parent);
      },
    ],
  ])('%s', async (_, hide) => {
    const { canvas, container, parent } = await mountView();
    const show = hide(parent);
    await frames(3);
    container.style.setProperty('--snake-background', '#123456');
    await frames(3);
    show();
    await expect.poll(() => colorAt(canvas, 9, 0, 0), SLOW).toBe('#123456');
  });
});

describe('it has a pixel for each that it covers', () => {
  const density = (canvas) => canvas.width / 300 / devicePixelRatio;

  test.each([
    ['transform', 'scale(2)'],
    ['transform', 'scale(2, 1)'],
    ['scale', '2'],
    ['zoom', '2'],
  ])('when its parent gets %s: %s', async (name, value) => {
    const { canvas, parent } = await mountView();
    expect(density(canvas)).toBeCloseTo(1);
    parent.style.setProperty(name, value);
    await expect.poll(() => density(canvas), SLOW).toBeCloseTo(2);
    expect(isPainted(canvas)).toBe(true);
  });

  test('when it is enlarged from the start, and by a style sheet, inside a box that clips it', async () => {
    const { container } = render(
      <div style={{ width: 400, height: 200, overflow: 'hidden' }}>
        <div className="big" style={{ width: 300, scale: '1.5' }}>
          <SnakeView state={state} />
        </div>
      </div>,
    );
    const canvas = await waitForPaintedCanvas(container);
    expect(density(canvas)).toBeCloseTo(1.5);
    render(<style>{'.big { transform: scale(2) }'}</style>);
    await expect.poll(() => density(canvas), SLOW).toBeCloseTo(3);
  });

  test('when the page is pinched', async () => {
    const viewport = Object.assign(new EventTarget(), { scale: 1 });
    vi.stubGlobal('visualViewport', viewport);
    const { canvas } = await mountView();
    viewport.scale = 3;
    viewport.dispatchEvent(new Event('resize'));
    expect([density(canvas), isPainted(canvas)]).toEqual([3, true]);
  });

  test('and loses none while a dialog zooms in from smaller', async () => {
    const { canvas, parent } = await mountView();
    parent.style.transform = 'scale(0.1) translate(50px)';
    await frames(3);
    expect(density(canvas)).toBeCloseTo(1);
  });
});

test.each([
  [{ cols: 500, rows: 2 }, 140, 1],
  [{ cols: 2, rows: 500, snakes: [{ length: 1 }] }, 140, 1],
  [{ cols: 100, rows: 100 }, 28, 3],
])("%j at %i px and %i× stays within every engine's limits", async (rules, cellSize, density) => {
  vi.stubGlobal('devicePixelRatio', density);
  const { container } = render(<SnakeView state={createGame(rules)} cellSize={cellSize} />);
  const canvas = container.querySelector('canvas');
  const lastPixel = () =>
    canvas.getContext('2d').getImageData(canvas.width - 1, canvas.height - 1, 1, 1);
  await expect.poll(() => lastPixel().data[3], SLOW).toBe(255);
  expect(Math.max(canvas.width, canvas.height)).toBeLessThanOrEqual(16_384);
  expect(canvas.width * canvas.height).toBeLessThanOrEqual(4096 * 4096);
  expect(canvas.width / canvas.height / ((rules.cols + 1) / (rules.rows + 1))).toBeCloseTo(1, 1);
});

describe.each([
  ['a board', <SnakeBoard cols={9} rows={9} />],
  ['a view', <SnakeView state={state} />],
])('%s has its natural size', (_, element) => {
  test.each([
    ['a dialog', <dialog>{element}</dialog>, (it) => it.show()],
    ['a modal dialog', <dialog>{element}</dialog>, (it) => it.showModal()],
    ['a popover', <div popover="manual">{element}</div>, (it) => it.showPopover()],
    [
      'a box that fits its content',
      <div style={{ height: 'fit-content', width: 400 }}>{element}</div>,
      () => {},
    ],
  ])('directly in %s', (_, tree, open) => {
    const { container } = render(tree);
    const box = container.firstChild;
    open(box);
    const { width, height, bottom } = box.querySelector('canvas').getBoundingClientRect();
    expect(height).toBeGreaterThan(300);
    expect(width).toBeCloseTo(height, 0);
    expect(bottom).toBeLessThan(box.getBoundingClientRect().bottom + 1);
  });
});

test('off screen it draws nothing, and it is right when it returns', async () => {
  const { canvas, parent, update } = await mountView();
  const isHidden = new Promise((done) => {
    const observer = new IntersectionObserver(([entry]) => entry.isIntersecting || done(observer));
    observer.observe(canvas);
  });
  parent.style.translate = '0 -5000px';
  (await isHidden).disconnect();
  await frames(2);

  const fills = vi.spyOn(CanvasRenderingContext2D.prototype, 'fillRect');
  let later = reduce(state, { type: 'start' });
  for (let tick = 0; tick < 3; tick++) {
    later = reduce(later, { type: 'tick' });
    update({ state: later });
    await frames(2);
  }
  expect(fills).not.toHaveBeenCalled();

  parent.style.translate = '';
  const fresh = await mountView({ state: later });
  await expect.poll(() => countDifferences(pixelsOf(canvas), pixelsOf(fresh.canvas)), SLOW).toBe(0);
});
