import { ofType } from '@snake/core/checks';
import { useEffect, useMemo, useState } from 'react';
import { checkProps } from '../props/check-props';
import { createSound } from '../sound/sound';
import type { GameStore } from '../store/game-store';

/** The props that configure a board's sound. */
export interface SoundProps {
  /** Plays sounds after the user's first gesture, and adds a mute button. @default false */
  sound?: boolean;
  /** Whether the sound is muted. Without it, the board remembers that until it unmounts. */
  muted?: boolean;
  /** Called when the mute button is pressed, with the state that it asks for. */
  onMutedChange?: (muted: boolean) => void;
}

export interface MuteControl {
  isMuted: boolean;
  toggle: () => void;
}

/** Plays a game's sounds. `mute` is left out when sound is off. */
export function useSound(
  store: GameStore,
  props: SoundProps,
): { mute?: MuteControl; unlockAudio: () => void } {
  checkProps(props, {
    sound: ofType('boolean'),
    muted: ofType('boolean'),
    onMutedChange: ofType('function'),
  });
  const { sound: isOn, muted, onMutedChange } = props;
  const sound = useMemo(() => createSound(store), [store]);
  const [ownMuted, setOwnMuted] = useState(false);
  const isMuted = muted ?? ownMuted;
  useEffect(() => (isOn && !isMuted ? sound.attach() : undefined), [sound, isOn, isMuted]);

  function toggle(): void {
    setOwnMuted(!isMuted);
    onMutedChange?.(!isMuted);
  }

  const mute = isOn ? { isMuted, toggle } : undefined;
  return { mute, unlockAudio: sound.unlockAudio };
}
