import { selectKind, type GameState } from '@snake/core';
import type { StoreState } from '../store/game-store';
import type { Announcement } from '../store/announcements';

export const NOTE_SECONDS = 0.07;
const VOLUME = 0.2;
/** An exponential fade can't reach 0. */
const SILENCE = 0.001;

export interface Tune {
  /** In hertz, one after another. */
  pitches: number[];
  /** Whether it may come on every tick. */
  isFrequent: boolean;
}

const FALLING = [220, 160, 110];
const WIN: Tune = { pitches: [520, 660, 780, 1040], isFrequent: false };
const DEATH: Tune = { pitches: FALLING, isFrequent: false };
const HARM: Tune = { pitches: FALLING, isFrequent: true };
const MEAL: Tune = { pitches: [520, 780], isFrequent: true };
const CHIME: Tune = { pitches: [880], isFrequent: true };
const BY_PRIORITY = [WIN, DEATH, HARM, MEAL, CHIME];

function tuneOf(announcement: Announcement, state: GameState): Tune | undefined {
  if (announcement.type === 'win') return WIN;
  if (announcement.type === 'die') return DEATH;
  if (announcement.type === 'eat') {
    return announcement.food && selectKind(state, announcement.food.kind).harmful ? HARM : MEAL;
  }
  if (announcement.type !== 'twist') return;
  if (announcement.event.harmful) return HARM;
  // An event without a label is silent, as it is for a screen reader.
  return announcement.event.label ? CHIME : undefined;
}

/** The tune for the most important of the current announcements. */
export function chooseTune({ announcements, state }: StoreState): Tune | undefined {
  const tunes = announcements.map((each) => tuneOf(each, state));
  return BY_PRIORITY.find((tune) => tunes.includes(tune));
}

export function playTune(audio: AudioContext, { pitches }: Tune): void {
  pitches.forEach((pitch, note) => {
    const start = audio.currentTime + note * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.type = 'triangle';
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(SILENCE, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}
