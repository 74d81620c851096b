import { fireEvent } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { fakeAudio, MEAL } from '../testing/audio';
import { cells, FOOD_AHEAD, mount } from '../testing/mount';

test('a host that gives `muted` decides whether the board is silent', () => {
  const audio = fakeAudio();
  const onMutedChange = vi.fn();
  const options = { ...FOOD_AHEAD, food: { at: cells([5, 7], [6, 7]) }, autoStart: true };
  const host = mount(options, { sound: true, muted: true, onMutedChange });
  const playMeal = () => (audio.allow(), host.tick(), audio.heard());

  fireEvent.click(host.getByLabelText('Mute'));
  expect([onMutedChange.mock.calls, playMeal()]).toEqual([[[false]], []]);
  host.update(options, { sound: true, muted: false });
  expect(playMeal()).toEqual(MEAL);
});
