import { selectEvents, type GameEvent } from '@snake/core';
import type { GameStore } from '../store/game-store';
import { listen, undoAll, windowOf } from '../dom/listen';

/** Pitches in hertz, one after another. */
const TUNES = { eat: [520, 780], die: [220, 160, 110], win: [520, 660, 780, 1040] };
const NOTE_SECONDS = 0.07;

function play(audio: AudioContext, event: GameEvent): void {
  const isPoison = event.type === 'eat' && event.food.kind === 'poison';
  TUNES[isPoison ? 'die' : event.type].forEach((frequency, i) => {
    const start = audio.currentTime + i * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.type = 'triangle';
    tone.frequency.value = frequency;
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}

/** Plays a game's events, from the page's next gesture on. Returns its undo. */
export function attachSound(store: GameStore): () => void {
  const view = windowOf(store.boards[0]);
  let audio: AudioContext | undefined;
  let quietUntil = 0;

  function wake(): void {
    try {
      audio ??= new view.AudioContext();
      void audio.resume();
    } catch {
      // This browser has no audio, and the game goes on without.
    }
  }

  // The gesture may be the very click that switched the sound on.
  if (view.navigator.userActivation?.isActive) wake();

  return undoAll(
    listen(view, 'keydown', wake, true),
    listen(view, 'pointerup', wake, true),
    store.subscribe(({ state }, last) => {
      // The last event of a tick is its weightiest.
      const event = state.tick === last.state.tick + 1 && selectEvents(state).at(-1);
      // At a high `timeScale`, meals would pile up into a roar.
      if (!audio || !event || (event.type === 'eat' && audio.currentTime < quietUntil)) return;
      quietUntil = audio.currentTime + NOTE_SECONDS;
      play(audio, event);
    }),
    () => void audio?.close(),
  );
}
