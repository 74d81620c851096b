import { useEffect, useMemo, useState } from 'react';
import { createSound } from '../sound/sound';
import type { GameStore } from '../store/game-store';

export interface MuteControl {
  isMuted: boolean;
  toggle: () => void;
}

/** Plays a game's sounds. `mute` is left out when sound is off. */
export function useSound(
  store: GameStore,
  isOn = false,
): { mute?: MuteControl; unlockAudio: () => void } {
  const sound = useMemo(() => createSound(store), [store]);
  const [isMuted, setMuted] = useState(false);
  useEffect(() => (isOn && !isMuted ? sound.attach() : undefined), [sound, isOn, isMuted]);
  const mute = isOn ? { isMuted, toggle: () => setMuted(!isMuted) } : undefined;
  return { mute, unlockAudio: sound.unlockAudio };
}
