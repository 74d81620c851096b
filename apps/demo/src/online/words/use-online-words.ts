import type { Words } from '../../words/english';
import { useLanguage, useWords } from '../../words/use-words';
import { english, type OnlineWords } from './english';
import { korean } from './korean';

export type AllWords = Omit<Words, keyof OnlineWords> & OnlineWords;

export function useOnlineWords(): AllWords {
  return { ...useWords(), ...(useLanguage() === 'ko' ? korean : english) };
}
