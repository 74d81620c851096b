// @vitest-environment jsdom
import { playReplay } from '@snake/core/replay';
import { SnakeBoard } from '@snake/react';
import { cleanup, fireEvent, render, renderHook, waitFor, within } from '@testing-library/react';
import { Activity, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { useSnakeRoom } from '../index';
import { RED_LOSES, startServer } from '../testing/players';
import { startProxy } from '../testing/proxy';

// jsdom's WebSocket throws under Vitest. Without it, Colyseus takes the one that it has for Node.
vi.hoisted(() => delete globalThis.WebSocket);
// jsdom has no canvas, and says so each time.
HTMLCanvasElement.prototype.getContext = () => null;
afterEach(() => {
  cleanup();
  localStorage.clear();
  vi.restoreAllMocks();
});

const soon = (check) => waitFor(() => expect(check()).toBeTruthy(), { timeout: 30_000 });
const countRooms = async (url) => (await (await fetch(`${url}/health`)).json()).rooms;

/** Moves the clock that the server reads. Timers aren't affected. */
function skipMinutes(minutes) {
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + minutes * 60_000);
}

function mount(options) {
  const rendered = vi.fn();
  function Page(props) {
    const room = useSnakeRoom(props);
    rendered(room);
    return room.game && <SnakeBoard game={room.game} />;
  }
  const page = (changes, mode) => (
    <Activity mode={mode}>
      <Page {...options} {...changes} />
    </Activity>
  );
  const view = render(page(), { wrapper: StrictMode });
  return {
    ...within(view.container),
    unmount: view.unmount,
    change: (changes) => view.rerender(page(changes)),
    hide: () => view.rerender(page({}, 'hidden')),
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

test('a room that is hidden in an Activity is the same room when it is shown', async (context) => {
  const { url } = await startServer(context);
  const red = mount({ url, name: 'Red' });
  await soon(() => red.room().you);
  const { code, you } = red.room();
  const blue = mount({ url, name: 'Blue', code });
  red.hide();
  await soon(() => blue.room().seats[0]?.isAway);
  red.change({});
  await soon(() => !blue.room().seats[0].isAway && red.room().seats.length === 2);
  expect([red.room().code, red.room().you, await countRooms(url)]).toEqual([code, you, 1]);
});

test('a maker who is offline for ten minutes returns as the maker when the page wakes', async (context) => {
  const { url } = await startServer(context);
  const proxy = await startProxy(url);
  context.onTestFinished(proxy.close);
  const red = mount({ url: proxy.url, name: 'Red' });
  await soon(() => red.room().you);
  const { code } = red.room();
  proxy.cut();
  await soon(() => red.room().connection === 'reconnecting');

  skipMinutes(10);
  const blue = mount({ url, name: 'Blue', code });
  await soon(() => blue.room().you?.isMaker);
  proxy.restore();
  const fetched = vi.spyOn(globalThis, 'fetch');
  window.dispatchEvent(new Event('online'));
  await Promise.resolve();
  expect(fetched).toHaveBeenCalled();
  await soon(() => !blue.room().you.isMaker);
  expect(blue.room().seats).toMatchObject([{ name: 'Red', isMaker: true, isAway: false }, {}]);
});

test('a room whose people have all dropped ends at the idle limit, and they are told', async (context) => {
  const { url } = await startServer(context);
  const proxy = await startProxy(url);
  context.onTestFinished(proxy.close);
  const red = mount({ url: proxy.url, name: 'Red' });
  await soon(() => red.room().you);
  proxy.cut();
  skipMinutes(16);
  await expect.poll(() => countRooms(url)).toBe(0);
  proxy.restore();
  await soon(() => red.room().error?.code === 'room-ended');
});

test('the maker starts, stops and removes, and every board offers another game', async (context) => {
  const { url } = await startServer(context);
  const red = mount({ url, name: 'Red', rivals: 'easy' });
  await soon(() => red.room().code);
  const blue = mount({ url, name: 'Blue', code: red.room().code });
  await soon(() => blue.room().you);
  red.room().ready();
  red.room().start();
  await soon(() => blue.room().phase === 'countdown');
  expect(blue.room().watchers).toMatchObject([{ isYou: true, player: null }]);

  red.room().stop();
  await soon(() => red.room().result && blue.room().result);
  expect(blue.room().result).toMatchObject({ winner: null, reason: 'stopped' });
  for (const page of [red, blue]) await page.findByRole('button', { name: 'Play again' });

  red.room().remove(blue.room().you.id);
  await soon(() => blue.room().error?.code === 'removed' && !red.room().watchers.length);
  blue.room().retry();
  await soon(() => red.room().seats[1].name === 'Blue');
});

test("the page's own Colyseus login is left alone, and isn't sent", async (context) => {
  const { url } = await startServer(context);
  localStorage.setItem('colyseus-auth-token', 'secret');
  const fetched = vi.spyOn(globalThis, 'fetch');
  const red = mount({ url, name: 'Red' });
  await soon(() => red.room().you);
  expect(new Headers(fetched.mock.calls[0][1].headers).has('authorization')).toBe(false);
  expect(localStorage.getItem('colyseus-auth-token')).toBe('secret');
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
