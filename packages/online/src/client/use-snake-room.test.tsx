// @vitest-environment jsdom
import { Client } from '@colyseus/sdk';
import { playReplay } from '@snake/core/replay';
import { SnakeBoard } from '@snake/react';
import { cleanup, fireEvent, render, renderHook, waitFor, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { useSnakeRoom } from '../index';
import { RED_LOSES, startServer } from '../testing/players';

// jsdom's WebSocket throws under Vitest. Without it, Colyseus takes the one that it has for Node.
vi.hoisted(() => delete globalThis.WebSocket);
// jsdom has no canvas, and says so each time.
HTMLCanvasElement.prototype.getContext = () => null;
afterEach(cleanup);

const soon = (check) => waitFor(() => expect(check()).toBeTruthy(), { timeout: 30_000 });
const countRooms = async (url) => (await (await fetch(`${url}/health`)).json()).rooms;

function mount(options) {
  const rendered = vi.fn();
  function Page(props) {
    const room = useSnakeRoom(props);
    rendered(room);
    return room.game && <SnakeBoard game={room.game} />;
  }
  const view = render(<Page {...options} />, { wrapper: StrictMode });
  return {
    ...within(view.container),
    unmount: view.unmount,
    change: (changes) => view.rerender(<Page {...options} {...changes} />),
    room: () => rendered.mock.lastCall[0],
  };
}

test('two ordinary boards play, name the winner and ask for a rematch', async (context) => {
  const { url } = await startServer(context);
  const red = mount({ url, name: 'Red', rules: RED_LOSES });
  red.room().ready();
  await soon(() => red.room().code);
  const blue = mount({ url, name: 'Blue', code: red.room().code });
  await soon(() => blue.room().seats[0]?.isReady);
  expect([blue.room().game, blue.room().phase, await countRooms(url)]).toEqual([null, 'lobby', 1]);

  blue.room().ready();
  await soon(() => blue.room().phase === 'countdown');
  fireEvent.keyDown(blue.getByRole('application'), { code: 'ArrowUp' });
  await soon(() => red.room().result && blue.room().result && red.room().seats[1].wins);

  const { result, game } = red.room();
  expect(result).toMatchObject({ winner: 1, players: [{ name: 'Red' }, { name: 'Blue' }] });
  expect(game.getReplay().turns).toEqual([[0, 'up', 1]]);
  expect(playReplay(result.replay)).toEqual(blue.room().game.getState());
  expect(red.getAllByText(/Blue wins!/)).not.toEqual([]);

  for (const page of [red, blue]) fireEvent.click(page.getByRole('button', { name: 'Play again' }));
  await soon(() => red.room().phase === 'countdown' && !red.room().result);
});

test('a new name, new rules or its own code change the room, and do not leave it', async (context) => {
  const { url } = await startServer(context);
  const red = mount({ url, name: 'Red' });
  await soon(() => red.room().you);
  const { code, you } = red.room();
  red.change({ code, name: 'Rose', rules: { snakes: 3 }, rivals: 'hard', rivalName: 'Bot' });
  await soon(() => red.room().seats.length === 3);
  expect(red.room().seats.map(({ name }) => name)).toEqual(['Rose', 'Bot 1', 'Bot 2']);
  expect(red.room()).toMatchObject({ code, you: { id: you.id, isMaker: true } });

  red.unmount();
  await expect.poll(() => countRooms(url)).toBe(0);
  expect(sessionStorage).toHaveLength(0);
});

test('a namesake on the same page gets a seat of its own', async (context) => {
  const { url } = await startServer(context);
  const first = mount({ url, name: 'Kim' });
  await soon(() => first.room().code);
  const second = mount({ url, name: 'Kim', code: first.room().code });
  await soon(() => second.room().you);
  expect(second.room().you.name).toBe('Kim 2');
});

test('a tab whose copy takes its seat comes in as a newcomer', async (context) => {
  const { url } = await startServer(context);
  const red = mount({ url, name: 'Red' });
  await soon(() => red.room().you);
  const copy = await new Client(url).reconnect(sessionStorage.getItem(sessionStorage.key(0)));
  copy.onMessage('*', () => {});
  context.onTestFinished(() => void copy.leave());
  await soon(() => red.room().you?.name === 'Red 2');
  expect(red.room().seats.map(({ isAway }) => isAway)).toEqual([false, false]);
});

test('it renders on a server, as a room that is connecting', () => {
  const Page = () => useSnakeRoom({ url: 'http://127.0.0.1:2567', name: 'Red' }).connection;
  expect(renderToString(<Page />)).toBe('connecting');
});

test.each([
  [{ name: 'Red' }, 'url must be of type string'],
  [{ url: '', name: 'Red', snakes: 2 }, 'no option "snakes"'],
])("a host's mistake throws: %j", (options, message) => {
  expect(() => renderHook(() => useSnakeRoom(options))).toThrow(message);
});
