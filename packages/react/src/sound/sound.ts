import { listen, combineCleanups, windowOf } from '../dom/listen';
import type { GameStore } from '../store/game-store';
import { chooseTune, NOTE_SECONDS, playTune } from './tunes';

/** An audio context that isn't running this long after it was woken hasn't been allowed to. */
const UNLOCK_TIMEOUT_MS = 1000;

export interface Sound {
  /** Plays a game's news, from the page's next gesture on. Returns its undo. */
  attach(): () => void;
  /** Tries to start the audio, on a gesture that sends the page no event. */
  unlockAudio(): void;
}

export function createSound(store: GameStore): Sound {
  /** Only while it is attached. */
  let view: typeof window | undefined;
  let audio: AudioContext | undefined;
  let unlockedAt = 0;
  let quietUntil = 0;

  function unlockAudio(): void {
    if (!view) return;
    unlockedAt = performance.now();
    try {
      audio ??= new view.AudioContext();
      // This is refused if the board unmounts while the browser still holds the audio back.
      audio.resume().catch(() => {});
    } catch {
      // This browser has no audio, and the game goes on without.
    }
  }

  /** Notes for audio that is held back would all be heard at once, when it is let go. */
  function isAudible(context: AudioContext): boolean {
    return context.state !== 'suspended' || performance.now() - unlockedAt < UNLOCK_TIMEOUT_MS;
  }

  function attach(): () => void {
    view = windowOf(store.boards.getState()[0]);
    // The gesture may be the very click that switched the sound on.
    if (view.navigator.userActivation?.isActive) unlockAudio();

    return combineCleanups(
      listen(view, 'keydown', unlockAudio, true),
      listen(view, 'pointerup', unlockAudio, true),
      store.subscribe((now, last) => {
        const tune = now.announcements !== last.announcements && chooseTune(now);
        if (!tune || !audio || !isAudible(audio)) return;
        // At a high `timeScale`, meals would pile up into a roar.
        if (tune.isFrequent && audio.currentTime < quietUntil) return;
        quietUntil = audio.currentTime + NOTE_SECONDS;
        playTune(audio, tune);
      }),
      () => {
        void audio?.close();
        audio = undefined;
        view = undefined;
        quietUntil = 0;
      },
    );
  }

  return { attach, unlockAudio };
}
