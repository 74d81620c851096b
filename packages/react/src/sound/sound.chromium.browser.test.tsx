import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { FOOD_AHEAD, mount } from '../testing/mount';

const STILL = { ...FOOD_AHEAD, speed: { tickMs: 60_000 } };

function watchAudio() {
  const contexts = [];
  const notes = vi.spyOn(OscillatorNode.prototype, 'start');
  vi.spyOn(navigator.userActivation, 'isActive', 'get').mockReturnValue(false);
  vi.stubGlobal(
    'AudioContext',
    class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    },
  );
  return { contexts, pitches: () => notes.mock.contexts.map((tone) => tone.frequency.value) };
}

test('there is no sound unless it is asked for', async () => {
  const { contexts } = watchAudio();
  const host = mount(STILL);
  await page.getByRole('button', { name: 'Play' }).click();
  host.tick(20);
  expect([contexts.length, host.queryByRole('button', { name: 'Mute' })]).toEqual([0, null]);
});

test('it waits for a gesture, rises for a meal, falls for a death, and closes on unmounting', async () => {
  const { contexts, pitches } = watchAudio();
  const host = mount({ ...STILL, autoStart: true }, { sound: true });
  host.tick(2);
  expect(contexts).toEqual([]);

  host.send({ type: 'restart' });
  await page.getByRole('button', { name: 'Play' }).click();
  host.tick(20);
  expect(pitches()).toEqual([520, 780, 220, 160, 110]);
  host.unmount();
  await expect.poll(() => contexts.map(({ state }) => state)).toEqual(['closed']);
});

test('the mute button silences it', async () => {
  const { pitches } = watchAudio();
  const host = mount({ ...STILL, autoStart: true }, { sound: true });
  await page.getByRole('button', { name: 'Mute' }).click();
  host.tick(20);
  expect(host.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'true');
  expect(pitches()).toEqual([]);
});

test('a browser without audio plays as usual', async () => {
  vi.stubGlobal('AudioContext', undefined);
  const host = mount(STILL, { sound: true });
  host.board.focus();
  await userEvent.keyboard('{Enter}');
  host.tick(2);
  expect(host.game.score).toBe(1);
});
