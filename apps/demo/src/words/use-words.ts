import { create } from 'zustand';
import { preferences, type Preferences } from '../storage/preferences';
import { english, type Words } from './english';

type Language = Preferences['language'];

const useSpeech = create<{ language: Language; words: Words }>(() => ({
  language: 'en',
  words: english,
}));

/** The chosen language, or else the first of the browser's that the demo speaks. */
function wantedLanguage(): Language {
  const tag = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag)) ?? 'en';
  return preferences.get().language ?? (/^ko/i.test(tag) ? 'ko' : 'en');
}

/** Fetches the words of the wanted language, and then switches to it. */
export async function loadLanguage(): Promise<void> {
  const language = wantedLanguage();
  const words = language === 'ko' ? (await import('./korean')).korean : english;
  if (language === wantedLanguage()) useSpeech.setState({ language, words });
}

export function chooseLanguage(language: Language): void {
  preferences.set('language', language);
  void loadLanguage();
}

export function useLanguage(): Language {
  return useSpeech(({ language }) => language);
}

export function useWords(): Words {
  return useSpeech(({ words }) => words);
}
