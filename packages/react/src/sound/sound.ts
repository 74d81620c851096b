import { listen, combineCleanups, windowOf } from '../dom/listen';
import type { GameStore } from '../store/game-store';
import { chooseTune, NOTE_SECONDS, playTune } from './tunes';

/** If the audio is still suspended this long after `resume()`, the browser has blocked it. */
const UNLOCK_TIMEOUT_MS = 1000;

export interface Sound {
  /** Plays a game's sounds after the user's next gesture. Returns a cleanup function. */
  attach(): () => void;
  /** Tries to start the audio. It is for gestures that fire no DOM event, such as a gamepad press. */
  unlockAudio(): void;
}

export function createSound(store: GameStore): Sound {
  /** Set only while attached. */
  let view: typeof window | undefined;
  let audio: AudioContext | undefined;
  let unlockedAt = 0;
  let quietUntil = 0;

  function unlockAudio(): void {
    if (!view) return;
    unlockedAt = performance.now();
    try {
      audio ??= new view.AudioContext();
      // This rejects if the board unmounts while the audio is still blocked.
      audio.resume().catch(() => {});
    } catch {
      // This browser has no audio, and the game goes on without.
    }
  }

  /** Notes that are scheduled while the audio is blocked would all play at once when it is allowed. */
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
        // At a high `timeScale`, many eating sounds would overlap.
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
