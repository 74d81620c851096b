import { preferences, type Preferences } from '../storage/preferences';
import { english, type Words } from './english';
import { korean } from './korean';

/** The chosen language, or else the first of the browser's that the demo speaks. */
export function useLanguage(): Preferences['language'] {
  const wanted = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag)) ?? 'en';
  return preferences.useEntries().language ?? (/^ko/i.test(wanted) ? 'ko' : 'en');
}

export function useWords(): Words {
  return useLanguage() === 'ko' ? korean : english;
}
