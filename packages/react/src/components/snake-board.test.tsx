import { createGame, presetNames, SnakeError } from '@snake/core';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import {
  koreanLabels,
  SnakeBoard,
  SnakeField,
  SnakePad,
  SnakeReplay,
  SnakeScoreBar,
  SnakeView,
  useSnakeGame,
} from '../index';
import { cells, FOOD_AHEAD, mount } from '../testing/mount';

const shown = (part) => document.querySelector(`[data-snake-${part}]`);
const DUEL = { seed: 1, snakes: [{ cells: cells([3, 1]), direction: 'up' }, {}] };

describe('screens', () => {
  test('ready, playing, paused, and over with its cause', () => {
    const host = mount(FOOD_AHEAD);
    expect(shown('screen')).toHaveTextContent('Press an arrow key');
    fireEvent.click(screen.getByRole('button', { name: 'Play' }));
    expect([host.board.dataset.status, shown('screen')]).toEqual(['playing', null]);
    expect(host.board).toHaveFocus();

    fireEvent.click(screen.getByRole('button', { name: 'Pause' }));
    expect(shown('screen')).toHaveTextContent('Paused');
    fireEvent.click(screen.getByRole('button', { name: 'Resume' }));
    host.tick(20);
    expect(shown('screen')).toHaveTextContent('Game overHit a wall');
    expect(shown('score-bar')).toHaveTextContent('Score 1Length 4');
    fireEvent.click(screen.getByRole('button', { name: 'Play again' }));
    expect(host.board.dataset.status).toBe('ready');
  });

  test('won', () => {
    mount({ ...FOOD_AHEAD, goal: 1, autoStart: true }).tick(2);
    expect(shown('screen')).toHaveTextContent('You win!');
  });

  test('among several, the bar shows everyone and the screen names the winner or a draw', () => {
    const host = mount({ ...DUEL, autoStart: true });
    expect(screen.getAllByRole('img').map((patch) => patch.textContent)).toEqual(['●', '▲']);
    host.tick(2);
    expect(shown('screen')).toHaveTextContent('Player 2 wins!');
    expect(host.game.length).toBe(1);
    host.unmount();
    mount({ snakes: 2, food: { count: 0 }, autoStart: true }).tick(20);
    expect(shown('screen')).toHaveTextContent('A draw');
  });

  test("people who are out needn't wait for the bots", () => {
    const bots = [null, () => 'left', () => 'right'];
    const host = mount({ ...DUEL, snakes: [...DUEL.snakes, {}], bots, autoStart: true });
    host.tick(2);
    expect(host.game.status).toBe('playing');
    expect(shown('screen')).toHaveTextContent('Game overYou: Hit a wall');
    host.press('Enter');
    expect(host.game.status).toBe('ready');
  });
});

test.each([
  ['classic', 'Score 0Length 3'],
  ['feast', 'Length 1Eaten 0'],
  ['accelerate', 'Score 00Length 3'],
])("the bar shows the %s preset's own figures", (preset, text) => {
  render(<SnakeBoard preset={preset} />);
  expect(shown('score-bar').textContent).toBe(text);
});

test.each(presetNames)('%s renders the same markup on every request', (preset) => {
  const markup = renderToString(<SnakeBoard preset={preset} storageKey="best" />);
  expect(markup).toContain('data-status="ready"');
  expect(renderToString(<SnakeBoard preset={preset} storageKey="best" />)).toBe(markup);
});

test("a server's board is hydrated without complaint, and only then gets its seed", () => {
  const complain = vi.spyOn(console, 'error');
  const seen = vi.fn();
  function Page() {
    const game = useSnakeGame({ autoStart: true });
    seen(game);
    return <SnakeBoard game={game} />;
  }
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(<Page />);
  const { seed } = seen.mock.lastCall[0].getState().options;
  render(<Page />, { container, hydrate: true, onRecoverableError: complain });
  const state = seen.mock.lastCall[0].getState();
  expect([state.status, state.options.seed === seed]).toEqual(['playing', false]);
  expect(complain).not.toHaveBeenCalled();
});

test("the ref and a div's props go to the root", () => {
  const ref = createRef();
  render(
    <SnakeBoard
      ref={ref}
      id="game"
      className="wide"
      aria-label="Mine"
      style={{ margin: 3 }}
      wrap
    />,
  );
  expect(ref.current).toBe(screen.getByRole('application', { name: 'Mine' }));
  expect(ref.current).toMatchObject({ id: 'game', className: 'wide', tabIndex: 0 });
  expect(ref.current).toHaveStyle({ margin: '3px' });
  expect(ref.current).not.toHaveAttribute('wrap');
});

test('start, resume and restart take the focus for a person, and nothing else does', () => {
  const watched = mount({ bots: [() => 'right'] });
  act(watched.game.start);
  const host = mount({ autoStart: true });
  act(host.game.pause);
  expect(document.body).toHaveFocus();
  for (const control of ['resume', 'restart', 'start']) {
    host.board.blur();
    act(host.game[control]);
    expect(host.board).toHaveFocus();
  }
});

test('the parts can be rearranged', () => {
  render(
    <SnakeBoard stats={['best']}>
      <SnakeField />
      <SnakeScoreBar />
      <SnakePad />
    </SnakeBoard>,
  );
  expect(shown('field').nextElementSibling).toHaveTextContent('Best 0');
  expect(shown('screen')).toBeNull();
  fireEvent.pointerDown(screen.getByRole('button', { name: 'Up' }));
  expect(shown('board').dataset.status).toBe('playing');
});

test('labels replace every word, and stay text', () => {
  const host = mount(FOOD_AHEAD, { labels: koreanLabels, sound: true });
  host.send({ type: 'start' });
  host.tick(20);
  const names = [...document.querySelectorAll('[aria-label]')].map((node) => node.ariaLabel);
  expect(host.board.textContent + names.join()).not.toMatch(/[a-z]/i);

  host.update(FOOD_AHEAD, { labels: { over: '<img src=x>' } });
  expect(shown('screen')).toHaveTextContent('<img src=x>');
  expect(document.querySelector('img')).toBeNull();
});

describe('wrong props throw a SnakeError while rendering', () => {
  function errorOf(element) {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    try {
      render(element);
    } catch (error) {
      expect(error).toBeInstanceOf(SnakeError);
      return error.message;
    }
  }

  test.each([
    [{ cols: 0 }, 'cols must be an integer from 2 to 500, got 0'],
    [{ theme: 'neon' }, 'garden, night, lcd, contrast, ascii, dots, blocks, symbols, got "neon"'],
    [{ theme: null }, 'theme must be an object or one of'],
    [
      { theme: { colours: {} } },
      'a key of theme must be one of "base", "shape", "motion", "glyphs"',
    ],
    [{ theme: { glyphs: { food: 7 } } }, 'theme.glyphs.food must be of type string, got 7'],
    [{ motion: 'fast' }, 'motion must be one of "smooth", "step"'],
    [{ cellSize: NaN }, 'cellSize must be a number above 0, got NaN'],
    [{ timeScale: 0 }, 'timeScale must be a number above 0'],
    [{ keyboard: true }, 'keyboard must be one of "focus", "window", "off"'],
    [{ keys: { up: 'KeyW' } }, 'keys must be a list'],
    [{ keys: [{ up: 'w' }] }, 'keys[0].up must be a KeyboardEvent.code'],
    [
      { keys: [{ jump: 'KeyJ' }] },
      'one of "up", "right", "down", "left", "pause", "start", got "jump"',
    ],
    [{ snakes: 2, keys: [{ up: 'KeyW' }] }, 'KeyW is bound to keys[0].up and to keys[1].up'],
    [{ stats: ['speed'] }, 'one of "score", "length", "eaten", "best"'],
    [{ labels: { gameOver: 'x' } }, 'a key of labels must be one of'],
    [{ sound: 'on' }, 'sound must be of type boolean'],
    [{ onEat: 'x' }, 'onEat must be of type function'],
    [{ bots: ['easy'] }, 'bots[0] must be of type function'],
    [{ bots: [null, () => 'up'] }, 'at most the number of snakes, 1'],
    [{ ghost: 'abc' }, 'ghost must be of type object'],
    [{ game: {} }, 'game must be what useSnakeGame or useControlledSnakeGame returns'],
  ])('%j', (props, message) => {
    expect(errorOf(<SnakeBoard {...props} />)).toContain(message);
  });

  test('both a game and rules', () => {
    expect(errorOf(<SnakeBoard game={mount().game} cols={9} />)).toContain('both game and cols');
  });

  test('the other components', () => {
    expect(errorOf(<SnakeView />)).toContain('state must be a state from createGame');
    expect(errorOf(<SnakeView state={createGame()} theme="x" />)).toContain('theme must be');
    expect(errorOf(<SnakeField />)).toBe('<SnakeField> must be inside a <SnakeBoard>');
    expect(errorOf(<SnakePad />)).toContain('needs a game prop');
    expect(errorOf(<SnakeReplay replay={{ version: 1 }} />)).toMatch(/must be/);
  });
});
