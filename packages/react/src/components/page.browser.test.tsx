import { createGame } from '@snake/core';
import { render } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import {
  SnakeBoard,
  SnakeCell,
  SnakeField,
  SnakeLayer,
  SnakePad,
  SnakeReplay,
  SnakeScoreBar,
  SnakeScreen,
  SnakeView,
} from '../index';
import { SnakeBoard as MiniBoard } from '../mini';
import { frames } from '../testing/canvas';

const REPLAY = { version: 1, options: {}, turns: [], ticks: 13 };

const find = (selector) => document.querySelector(selector);
const boxOf = (selector) => find(selector).getBoundingClientRect();

function showWith(css, content) {
  return render(
    <>
      <style>{css}</style>
      {content}
    </>,
  );
}

function expectBox(box, expected) {
  const sides = [box.left, box.top, box.width, box.height];
  sides.forEach((side, i) => expect(side).toBeCloseTo(expected[i], 0));
}

describe('classes', () => {
  test.each([false, true])('one hides a board, a view or a replay, unstyled: %s', (unstyled) => {
    const props = { unstyled, className: 'shy' };
    const { container } = showWith(
      '.busy .shy{display:none}',
      <>
        <SnakeBoard {...props} />
        <MiniBoard className="shy" />
        <SnakeView {...props} state={createGame()} />
        <SnakeReplay {...props} replay={REPLAY} />
      </>,
    );
    const shown = () =>
      [...container.querySelectorAll('canvas')].map((canvas) => canvas.offsetHeight > 100);
    expect(shown()).toEqual([true, true, true, true]);
    container.className = 'busy';
    expect(shown()).toEqual([false, false, false, false]);
  });

  test.each([
    [{ height: 300 }, ''],
    [{ display: 'flex', flexDirection: 'column', maxHeight: 300 }, 'padding:10px;gap:8px'],
    [{}, 'height:250px;padding:16px'],
    [{}, 'min-height:700px'],
  ])('having one changes no layout, in %j with "%s"', async (slot, css) => {
    const page = (className, more) => (
      <div style={{ width: 500, ...slot, ...more }}>
        <style>{`[data-snake-board]{${css}}`}</style>
        <SnakeBoard className={className} />
      </div>
    );
    const { rerender } = render(page());
    const measure = () =>
      ['[data-snake-board]', 'canvas']
        .map(boxOf)
        .flatMap(({ top, height }) => [top, height].map(Math.round));
    const steps = [{}, { height: 'auto', maxHeight: 'none' }, { width: 200 }];
    const plain = steps.map((more) => (rerender(page(undefined, more)), measure()));
    for (const [step, more] of steps.entries()) {
      rerender(page('any', more));
      await expect.poll(measure).toEqual(plain[step]);
    }
  });

  test("unstyled, the host's CSS decides how every part looks", () => {
    const parts = ['bar', 'stat', 'field', 'screen', 'button', 'pad'];
    const css = {
      color: 'rgb(1, 2, 3)',
      backgroundColor: 'rgb(4, 5, 6)',
      fontFamily: 'monospace',
      borderTopLeftRadius: '24px',
      paddingLeft: '7px',
      marginTop: '3px',
      boxShadow: 'none',
    };
    showWith(
      `.ours{color:#010203;background:#040506;font-family:monospace;border-radius:24px;padding:7px;margin:3px}`,
      <SnakeBoard
        unstyled
        className="ours"
        classNames={Object.fromEntries(parts.map((part) => [part, `ours ${part}`]))}
        savedGame={REPLAY}
      >
        <SnakeScoreBar className="more" />
        <SnakeField>
          <SnakeScreen />
        </SnakeField>
        <SnakePad />
      </SnakeBoard>,
    );
    for (const selector of [
      '[data-snake-board]',
      '.bar.more',
      ...parts.map((part) => `.${part}`),
    ]) {
      const style = getComputedStyle(find(selector));
      expect(
        Object.keys(css).map((name) => style[name]),
        selector,
      ).toEqual(Object.values(css));
    }
    const { left, top, width, height } = boxOf('.screen button');
    expect(document.elementFromPoint(left + width / 2, top + height / 2)).toBe(
      find('.screen button'),
    );
  });

  test('a misspelt part is refused', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => render(<SnakeBoard classNames={{ buton: 'x' }} />)).toThrow(/a key of classNames/);
  });
});

describe('overlays', () => {
  const rules = { cols: 12, rows: 8 };
  const overlays = (
    <>
      <SnakeLayer style={{ containerType: 'size', padding: 5 }}>
        <SnakeCell x={11} y={2} />
      </SnakeLayer>
      <SnakeCell x={0} y={7} className="alone" />
    </>
  );
  const hosts = {
    field: (props) => (
      <SnakeBoard {...rules} {...props}>
        <SnakeScoreBar />
        <SnakeField>{overlays}</SnakeField>
      </SnakeBoard>
    ),
    view: (props) => (
      <SnakeView state={createGame(rules)} {...props}>
        {overlays}
      </SnakeView>
    ),
  };

  describe.each(Object.keys(hosts))('in a %s', (host) => {
    test.each([
      [{ style: { width: 333 } }, 0.5],
      [{ style: { width: 900, height: 211 }, dir: 'rtl' }, 0.5],
      [{ style: { width: 300, height: 600 }, theme: { frame: false } }, 0],
      [{ cellSize: 21, theme: 'ascii' }, 1],
      [{ style: { width: 410 }, unstyled: true }, 0.5],
    ])('are exact with %j', (props, frame) => {
      render(hosts[host](props));
      const canvas = boxOf('canvas');
      const cell = canvas.width / (12 + 2 * frame);
      const [left, top] = [canvas.left + frame * cell, canvas.top + frame * cell];
      expectBox(boxOf('[data-snake-layer]'), [left, top, 12 * cell, 8 * cell]);
      expectBox(boxOf('[data-snake-cell]'), [left + 11 * cell, top + 2 * cell, cell, cell]);
      expectBox(boxOf('.alone'), [left, top + 7 * cell, cell, cell]);
    });
  });

  test("a layer takes clicks, but not those of the screen's button", () => {
    render(
      <SnakeBoard style={{ width: 400 }}>
        <SnakeField>
          <SnakeScreen />
          <SnakeLayer />
        </SnakeField>
      </SnakeBoard>,
    );
    for (const selector of ['[data-snake-layer]', 'button']) {
      const { left, top } = boxOf(selector);
      expect(document.elementFromPoint(left + 8, top + 8)).toBe(find(selector));
    }
  });
});

test('only a board with a bar leaves room for one in the window', async () => {
  const WrappedBar = () => <SnakeScoreBar />;
  const board = (bar) => (
    <SnakeBoard cols={10} rows={40}>
      {bar}
      <SnakeField />
    </SnakeBoard>
  );
  const { rerender } = render(board());
  for (const [bar, room] of [
    [null, 0],
    [<WrappedBar key="bar" />, 60],
    [null, 0],
    [<SnakeScoreBar key="bar" />, 60],
  ]) {
    rerender(board(bar));
    await frames(1);
    expect(boxOf('canvas').height).toBeCloseTo(innerHeight - room, 0);
  }
});
