import { createGame, reduce, selectHead, selectScore } from '@snake/core';
import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { StrictMode, useReducer } from 'react';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { SnakeBoard, useControlledSnakeGame, useSnakeSelector } from '../index';
import { fakeAudio, FALL, MEAL } from '../testing/audio';
import { mountControlled, playStraight } from '../testing/controlled';
import { cells, FOOD_AHEAD, wait } from '../testing/mount';

beforeEach(() => vi.useFakeTimers());

const STATES = playStraight(FOOD_AHEAD, 13);
const READY = createGame(FOOD_AHEAD);
const PAUSED = reduce(STATES[3], { type: 'pause' });
const card = () => document.querySelector('[data-snake-screen]');

function Reduced() {
  const [state, dispatch] = useReducer(reduce, FOOD_AHEAD, createGame);
  const game = useControlledSnakeGame({ state, onAction: dispatch });
  const { x } = useSnakeSelector(game, selectHead);
  return <SnakeBoard game={game} data-x={x} />;
}

test('a reducer drives a whole game, at the right speed under StrictMode', () => {
  render(<Reduced />, { wrapper: StrictMode });
  const board = screen.getByRole('application');
  fireEvent.keyDown(board, { code: 'Enter' });
  wait(500);
  expect(board.dataset).toMatchObject({ status: 'playing', x: '9' });
  wait(2000);
  expect(card()).toHaveTextContent('Game overHit a wall');
  expect(vi.getTimerCount()).toBe(0);
  fireEvent.click(screen.getByRole('button', { name: 'Play again' }));
  expect(board.dataset).toMatchObject({ status: 'ready', x: '4' });
});

test('it renders on a server', () => {
  expect(renderToString(<Reduced />)).toContain('data-status="ready"');
});

test('the board only asks, and waits for a state that is late', () => {
  const host = mountControlled(READY);
  host.press('ArrowUp');
  wait(1000);
  expect(host.asked).toEqual([{ type: 'turn', direction: 'up', player: 0 }]);
  expect([host.game.getState(), host.game.getReplay()]).toEqual([READY, null]);
  expect(host.board.dataset.status).toBe('ready');
});

test("the hook's values belong to the state of the same render", () => {
  const host = mountControlled(STATES[0]);
  for (const tick of [1, 2, 1, 5]) host.show(STATES[tick]);
  for (const [game, state] of host.renders) expect(game.score).toBe(selectScore(state));
  host.show(STATES[0]);
  expect(host.game).toMatchObject({ score: 0, length: 3, best: 1 });
});

test('fresh copies change neither the game object nor the beat of the clock', () => {
  const host = mountControlled(STATES[3]);
  const { game } = host;
  for (let i = 0; i < 10; i++) {
    wait(30);
    host.show(STATES[4]);
  }
  expect(host.game).toBe(game);
  expect(host.asked).toEqual(Array(3).fill({ type: 'tick' }));
});

describe('the clock', () => {
  test('a game that is mounted in play goes on, and asks to pause when the window is left', () => {
    const host = mountControlled(STATES[3], {}, {}, { wrapper: StrictMode });
    wait(100);
    fireEvent.blur(window);
    expect(host.asked).toEqual([{ type: 'tick' }, { type: 'pause' }]);
  });

  test('without it, nothing is asked unprompted, until it is switched on', () => {
    const host = mountControlled(STATES[3], { clock: false });
    fireEvent.blur(window);
    wait(1000);
    expect(host.asked).toEqual([]);
    host.show(STATES[4], { clock: true });
    wait(100);
    expect(host.asked).toEqual([{ type: 'tick' }]);
  });

  test("a tick that throws in the host's store is reported, and a pause is asked for", () => {
    vi.stubGlobal('reportError', vi.fn());
    const onAction = vi.fn(({ type }) => {
      if (type === 'tick') throw new Error('twist');
    });
    mountControlled(STATES[3], { onAction });
    wait(100);
    expect(reportError).toHaveBeenCalledExactlyOnceWith(new Error('twist'));
    expect(onAction).toHaveBeenLastCalledWith({ type: 'pause' });
  });
});

describe('players', () => {
  const duel = playStraight(
    {
      snakes: [{ cells: cells([3, 1]) }, { cells: cells([13, 5]), direction: 'right' }],
      food: { at: cells([14, 5], [0, 14]) },
    },
    4,
  );

  test('the first is you: in the keys, the returned values, the bar and the result', () => {
    const host = mountControlled(duel[0], { players: [1], clock: false }, { stats: ['score'] });
    host.press('ArrowUp');
    host.press('KeyS');
    act(() => host.game.turn('left'));
    expect(host.asked.map(({ player }) => player)).toEqual([1, 1, 1]);
    host.show(duel[1]);
    expect([host.game.score, host.spoken]).toEqual([1, 'Score 1']);
    expect(host.board.querySelector('[data-stat]')).toHaveTextContent('Score 1');
    host.show(duel[4]);
    expect(card()).toHaveTextContent('Player 1 wins!You: Hit a wall');
  });

  test('with none, the board is watched', () => {
    const host = mountControlled(duel[1], { players: [] });
    expect(host.press('ArrowUp')).toBe(false);
    fireEvent.blur(window);
    expect(host.asked).toEqual([]);
  });
});

test('controls that `can` turns off have no button and no key', () => {
  const host = mountControlled(READY, { can: { start: false, pause: false, restart: false } });
  for (const state of [READY, PAUSED, STATES[13], STATES[3]]) {
    host.show(state);
    expect([host.press('Enter'), host.press('Space')]).toEqual([false, false]);
    expect(host.board.querySelector('button')).toBeNull();
    fireEvent.click(host.board.querySelector('canvas'));
    fireEvent.blur(window);
    if (state === READY) host.press('ArrowUp');
  }
  expect(host.asked).toEqual([]);
  host.press('ArrowUp');
  expect(host.asked).toHaveLength(1);
});

test('players go by their names in the bar, the screen and speech, and a name stays text', () => {
  const states = playStraight({ snakes: [{ cells: [{ x: 15, y: 0 }] }, {}], seed: 1 }, 2);
  const host = mountControlled(states[0], { players: [], names: [null, '<b>{player}</b>'] });
  expect(host.board.querySelector('[data-player="0"]')).toHaveTextContent('Player 1');
  expect(host.board.querySelector('[data-player="1"]')).toHaveTextContent('<b>{player}</b>');
  host.show(states[2]);
  expect(card()).toHaveTextContent('<b>{player}</b> wins!');
  expect(host.spoken).toContain('<b>{player}</b> wins!');
});

test("the host's count is shown and spoken", () => {
  const host = mountControlled(READY, { count: 3 });
  host.show(READY, { count: 2 });
  expect(host.board.querySelector('[data-snake-countdown]')).toHaveTextContent('2');
  expect([host.spoken, card()]).toEqual(['2', null]);
});

describe('sound', () => {
  function listenTo(states) {
    const audio = fakeAudio();
    const host = mountControlled(states[0], { clock: false }, { sound: true });
    audio.allow();
    return states.slice(1).map((state) => (host.show(state), audio.heard()));
  }
  const at = (...ticks) => ticks.map((tick) => STATES[tick]);

  test('a meal or a death that is taken back and comes again is heard once', () => {
    expect(listenTo(at(1, 2, 2, 1, 2, 3, 2))).toEqual([MEAL, [], [], [], [], []]);
    expect(listenTo(at(12, 13, 12, 13))).toEqual([FALL, [], []]);
  });

  test('so is one that a correction moves to another tick', () => {
    const later = { ...STATES[2], tick: 3 };
    expect(listenTo([...at(1, 2), { ...STATES[1], tick: 2 }, later])).toEqual([MEAL, [], []]);
  });

  test('a meal among several ticks that come at once is heard', () => {
    expect(listenTo(at(0, 4, 1, 2))).toEqual([MEAL, [], []]);
  });

  test('so is one that a correction brings, a tick after it happened', () => {
    const missed = { ...STATES[1], tick: 2 };
    expect(listenTo([STATES[1], missed, STATES[3]])).toEqual([[], MEAL]);
  });

  test('so is an end that had been overshot', () => {
    const overshot = { ...STATES[12], tick: 15 };
    expect(listenTo([STATES[12], overshot, STATES[13]])).toEqual([[], FALL]);
  });

  test('what happened before mounting is not', () => {
    expect(listenTo(at(2, 2, 3))).toEqual([[], []]);
  });

  test('the next game on the same seed is heard afresh', () => {
    expect(listenTo([...at(1, 2), READY, ...at(1, 2)])).toEqual([MEAL, [], [], MEAL]);
  });
});

test.each([
  [{ state: undefined }, 'state must be a state from createGame'],
  [{ onAction: undefined }, 'onAction must be of type function'],
  [{ clock: 'off' }, 'clock must be of type boolean'],
  [{ names: [7] }, 'names[0] must be of type string'],
  [{ count: '3' }, 'count must be of type number'],
  [{ players: 0 }, 'players must be a list'],
  [{ players: [1] }, 'players[0] must be one of 0, got 1'],
  [{ players: [0, 0] }, 'players[1] must be a player that is not listed before it'],
  [{ can: { resume: false } }, 'a key of can must be one of "start", "pause", "restart"'],
  [{ bots: [] }, 'a key of options must be one of'],
])('%j is refused', (options, message) => {
  const useGame = () => useControlledSnakeGame({ state: READY, onAction() {}, ...options });
  expect(() => renderHook(useGame)).toThrow(message);
});
