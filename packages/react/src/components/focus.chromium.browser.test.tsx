import { render } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { SnakeField, SnakePad, SnakeReplay, SnakeScreen } from '../index';
import { mount } from '../testing/mount';

const STILL = { seed: 1, speed: { tickMs: 60_000 }, autoStart: true };
const click = (name) => page.getByRole('button', { name }).click();

test.each([
  ['Mute', 'paused'],
  ['Up', 'paused'],
  ['Pause', 'playing'],
])("after a click on %s, Space is still the game's", async (name, status) => {
  const host = mount(STILL, { sound: true, style: { width: 300 } });
  render(<SnakePad game={host.game} />);
  await click(name);
  await userEvent.keyboard(' ');
  expect([host.state.status, document.activeElement]).toEqual([status, host.board]);
});

test('a button that is reached by keyboard keeps the focus, and Space', async () => {
  const host = mount(STILL, { sound: true });
  const mute = host.getByRole('button', { name: 'Mute' });
  mute.focus();
  await userEvent.keyboard(' ');
  expect([mute.ariaPressed, document.activeElement]).toEqual(['true', mute]);
});

test("after a click on a replay's step button or its field, Space plays and pauses", async () => {
  const view = render(
    <SnakeReplay replay={{ version: 1, options: { speed: STILL.speed }, turns: [], ticks: 9 }} />,
  );
  await click('Step forward');
  await userEvent.keyboard(' ');
  await expect.element(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await userEvent.click(view.container.querySelector('canvas'));
  await userEvent.keyboard(' ');
  await expect.element(page.getByRole('button', { name: 'Play' })).toBeVisible();
  expect(view.getByRole('slider').value).toBe('1');
});

test("the host's form on a result is filled in and sent, and the result stays", async () => {
  const onSubmit = vi.fn((event) => event.preventDefault());
  const children = (
    <SnakeField>
      <SnakeScreen>
        <form onSubmit={onSubmit}>
          <label>
            <span>Name</span> <input />
          </label>
        </form>
      </SnakeScreen>
    </SnakeField>
  );
  const host = mount(STILL, { children });
  host.tick(20);
  await page.getByText('Name').click();
  await userEvent.keyboard('wa d{Enter}');
  expect([host.getByRole('textbox').value, host.state.status]).toEqual(['wa d', 'over']);
  expect(onSubmit).toHaveBeenCalledOnce();
});
