import { render } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { SnakeBoard, SnakeField, SnakePad, SnakeReplay } from '../index';
import { SnakeBoard as MiniBoard } from '../mini';
import { frames } from '../testing/canvas';

const REPLAY = { version: 1, options: {}, turns: [], ticks: 3 };

const BOARDS = {
  ready: <SnakeBoard />,
  'paused, with sound': <SnakeBoard savedGame={REPLAY} sound />,
  over: <SnakeBoard savedGame={{ ...REPLAY, ticks: 13 }} />,
  'among bots': <SnakeBoard snakes={2} bots={[null, () => 'up']} />,
  'with a pad': (
    <SnakeBoard>
      <SnakeField />
      <SnakePad />
    </SnakeBoard>
  ),
  mini: <MiniBoard />,
  'mini, with lives and time': <MiniBoard lives={3} timeLimitMs={60_000} autoStart />,
  'a replay': <SnakeReplay replay={REPLAY} />,
};

describe.each(Object.keys(BOARDS))('%s', (name) => {
  test.each([
    ['block', 112],
    ['block', 64],
    ['flex', 90],
    ['grid', 90],
  ])('fits a %s container of %i px', async (display, width) => {
    const { container } = render(<div style={{ display, width }}>{BOARDS[name]}</div>);
    await frames(1);
    const box = container.firstChild.getBoundingClientRect();
    const sticksOut = (element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const isOutside = left < box.left - 0.5 || right > box.right + 0.5;
      return width > 0 && isOutside;
    };
    const parts = [...container.querySelectorAll('div,span,button,canvas,input,select')];
    expect(parts.filter(sticksOut).map((part) => part.outerHTML.slice(0, 90))).toEqual([]);
  });
});
