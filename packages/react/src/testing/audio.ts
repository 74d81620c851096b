import { fireEvent } from '@testing-library/react';
import { vi } from 'vitest';

/** Stands in for the browser's audio, on which a second passes whenever its time is read. */
export function fakeAudio(state = 'running') {
  const tones = [];
  const node = () => ({ connect: (next) => next, start() {}, stop() {} });
  const ramp = { setValueAtTime() {}, exponentialRampToValueAtTime() {} };
  let time = 0;
  vi.stubGlobal(
    'AudioContext',
    class {
      state = state;
      get currentTime() {
        return time++;
      }
      async resume() {}
      async close() {}
      createGain = () => ({ ...node(), gain: ramp });
      createOscillator = () => (tones.push({ ...node(), frequency: {} }), tones.at(-1));
    },
  );
  return {
    allow: () => fireEvent.pointerUp(window),
    /** The pitches played since it was last asked. */
    heard: () => tones.splice(0).map((tone) => tone.frequency.value),
  };
}

export const MEAL = [520, 780];
export const FALL = [220, 160, 110];
