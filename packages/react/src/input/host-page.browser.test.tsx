import { selectTurns } from '@snake/core';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { createPortal } from 'react-dom';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BOTH_BOARDS } from '../testing/boards';
import { SnakeBoard, SnakeField, SnakeScreen, useSnakeGame } from '..';
import { frames } from '../testing/canvas';
import { mount } from '../testing/mount';

const STILL = { seed: 1, speed: { tickMs: 60_000 } };

/** Presses a key wherever the focus is, and returns whether a board took it. */
const press = (code) => !fireEvent.keyDown(document.activeElement, { code, key: code });
const inScreen = (content) => ({
  children: (
    <SnakeField>
      <SnakeScreen>{content}</SnakeScreen>
    </SnakeField>
  ),
});

describe.each(BOTH_BOARDS)('the $board board', ({ board, SnakeBoard, mount }) => {
  describe('a modal dialog', () => {
    function openModal(content = <button>Close</button>) {
      const { container } = render(<dialog>{content}</dialog>);
      container.firstChild.showModal();
      return container.firstChild;
    }

    test('keeps keys and gamepads from the board behind it, until it closes', async () => {
      const buttons = [{ pressed: false }];
      navigator.getGamepads = () => [{ index: 0, mapping: 'standard', axes: [], buttons }];
      onTestFinished(() => delete navigator.getGamepads);
      const host = mount(STILL, { keyboard: 'window' });
      const dialog = openModal();
      expect(press('ArrowUp')).toBe(false);
      document.activeElement.blur();
      expect(press('Enter')).toBe(false);
      buttons[0].pressed = true;
      await frames(3);
      expect(host.state.status).toBe('ready');
      dialog.close();
      document.activeElement.blur();
      expect(press('ArrowUp')).toBe(true);
    });

    test('leaves a board inside it listening, until another opens over it', () => {
      openModal(<SnakeBoard {...STILL} keyboard="window" />);
      document.activeElement.blur();
      expect(press('ArrowUp')).toBe(true);
      openModal();
      expect(press('ArrowLeft')).toBe(false);
    });

    test('is no different from something else on the full screen', () => {
      const host = mount(STILL, { keyboard: 'window' });
      const fullscreen = vi.spyOn(document, 'fullscreenElement', 'get');
      fullscreen.mockReturnValue(render(<video />).container);
      expect(press('ArrowUp')).toBe(false);
      fullscreen.mockReturnValue(host.container);
      expect(press('ArrowUp')).toBe(true);
    });

    test('counts when it is only a role', () => {
      mount(STILL, { keyboard: 'window' });
      render(<div role="dialog" tabIndex={-1} />).container.firstChild.focus();
      expect(press('ArrowUp')).toBe(false);
    });

    test.each([
      ['it', openModal],
      ['a style', () => (screen.getByRole('application').parentElement.style.display = 'none')],
    ])("a person's game waits when %s hides the board", async (_, hide) => {
      const host = mount({ wrap: true, speed: { tickMs: 20 }, autoStart: true });
      const { tick } = host.state;
      hide();
      await expect.poll(() => host.state.status).toBe('paused');
      expect(host.state.tick).toBe(tick);
    });
  });

  describe('in a slide deck', () => {
    test.each(board === 'full' ? [{}, inScreen(null)] : [{}])(
      'only keys that steer stop at the board, case %#',
      (props) => {
        const log = [];
        const note = (who) => (event) => log.push(`${who} ${event.code}`);
        const wrapper = ({ children }) => <main onKeyDown={note('React deck')}>{children}</main>;
        const onKeyDown = (event) => note(event.currentTarget.role)(event);
        const host = mount(STILL, { ...props, onKeyDown }, { wrapper });
        host.board.parentElement.addEventListener('keydown', note('deck'));
        host.board.addEventListener('keydown', note('ref'));
        host.press('ArrowUp');
        expect(log.splice(0)).toEqual(['ref ArrowUp', 'application ArrowUp']);
        expect(selectTurns(host.state)).toEqual(['up']);
        host.press('KeyN');
        expect(log).toEqual(['ref KeyN', 'deck KeyN', 'application KeyN', 'React deck KeyN']);
      },
    );
  });

  describe('after a click on the blank page', () => {
    test('the game that was being played still steers, pauses and resumes', () => {
      const [other, host] = [mount({ ...STILL, autoStart: true }), mount(STILL)];
      other.board.focus();
      act(host.game.start);
      host.board.blur();
      press('ArrowUp');
      expect([selectTurns(host.state), selectTurns(other.state)]).toEqual([['up'], []]);
      expect([0, 1].map(() => (press('Space'), host.game.status))).toEqual(['paused', 'playing']);
    });

    test('but not while something else has the focus, or once play has stopped', () => {
      const host = mount(STILL);
      act(host.game.start);
      const button = render(<button onClick={() => host.game.turn('down')} />).container.firstChild;
      button.focus();
      fireEvent.click(button);
      expect([press('ArrowLeft'), selectTurns(host.state)]).toEqual([false, ['down']]);
      button.blur();
      act(host.game.pause);
      expect([press('Space'), press('ArrowDown')]).toEqual([false, false]);
    });
  });
});

describe("the host's controls in a screen", () => {
  test.each([
    <select data-testid="it" />,
    <label data-testid="it">Name</label>,
    <textarea data-testid="it" />,
    <p data-testid="it">Rules</p>,
    <details>
      <summary data-testid="it">More</summary>
    </details>,
    <>{createPortal(<div data-testid="it" />, document.body)}</>,
  ])('keep their clicks and the focus, case %#', (control) => {
    const host = mount(STILL, inScreen(control));
    fireEvent.click(screen.getByTestId('it'));
    expect([host.game.status, document.activeElement === host.board]).toEqual(['ready', false]);
    fireEvent.click(host.board.querySelector('[data-snake-message]'));
    expect(host.game.status).toBe('playing');
  });

  test.each([
    <form>
      <button data-testid="it" />
    </form>,
    <dialog open tabIndex={-1} data-testid="it" />,
    <>{createPortal(<div tabIndex={-1} data-testid="it" />, document.body)}</>,
  ])('keep their keys, case %#', (control) => {
    mount(STILL, inScreen(control));
    screen.getByTestId('it').focus();
    expect(['Enter', 'Space', 'KeyW'].filter(press)).toEqual([]);
  });

  test('and their text can be selected, unlike ours', () => {
    const host = mount(STILL, inScreen(<p>Code 1234</p>));
    const isSelectable = (element) => {
      if (!element) return true;
      const { userSelect, webkitUserSelect } = getComputedStyle(element);
      return (userSelect ?? webkitUserSelect) !== 'none' && isSelectable(element.parentElement);
    };
    const texts = [host.getByText('Code 1234'), host.getByText('Play')];
    expect(texts.map(isSelectable)).toEqual([true, false]);
  });
});

test('a board in an iframe that came later plays, and pauses when that frame is left', async () => {
  const seen = vi.fn();
  function Page({ body }) {
    const game = useSnakeGame(STILL);
    seen(game);
    return body && createPortal(<SnakeBoard game={game} />, body);
  }
  const view = render(<Page />);
  const frame = render(<iframe srcDoc="<body>" />).container.firstChild;
  await new Promise((resolve) => frame.addEventListener('load', resolve));
  view.rerender(<Page body={frame.contentDocument.body} />);

  const [game] = seen.mock.lastCall;
  act(game.start);
  fireEvent.blur(window);
  expect(game.getState().status).toBe('playing');
  fireEvent.blur(frame.contentWindow);
  expect(game.getState().status).toBe('paused');
});
