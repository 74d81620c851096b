import { useMemo } from 'react';
import { create } from 'zustand';
import { preferences, type Preferences } from '../storage/preferences';
import { english, type Words } from './english';

export type Language = Preferences['language'];

/** The main words, plus those of one part of the demo. */
export type WordsWith<Extra> = Omit<Words, keyof Extra> & Extra;

const useLanguageStore = create<{ language: Language; words: Words }>(() => ({
  language: 'en',
  words: english,
}));

/** The language chosen in the demo, or else the first browser language that the demo supports. */
function getPreferredLanguage(): Language {
  const tag = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag)) ?? 'en';
  return preferences.get().language ?? (/^ko/i.test(tag) ? 'ko' : 'en');
}

/** Downloads the words of the preferred language, and then switches to it. */
export async function loadLanguage(): Promise<void> {
  const language = getPreferredLanguage();
  const words = language === 'ko' ? (await import('./korean')).korean : english;
  if (language === getPreferredLanguage()) useLanguageStore.setState({ language, words });
}

export function chooseLanguage(language: Language): void {
  preferences.set('language', language);
  void loadLanguage();
}

export function useLanguage(): Language {
  return useLanguageStore(({ language }) => language);
}

/**
 * The interface text in the current language. A part of the demo that loads on demand passes its own
 * translations, so that they are downloaded with that part.
 */
export function useWords<Extra = object>(extra?: Record<Language, Extra>): WordsWith<Extra> {
  const { language, words } = useLanguageStore();
  return useMemo(() => ({ ...words, ...(extra?.[language] as Extra) }), [words, extra, language]);
}
