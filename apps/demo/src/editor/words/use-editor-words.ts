import { PANEL_WORDS } from '../../words/use-panel-words';
import { useLanguage } from '../../words/use-words';
import { englishEditor } from './english';
import { koreanEditor } from './korean';

export const EDITOR_WORDS = {
  en: { ...PANEL_WORDS.en, ...englishEditor },
  ko: { ...PANEL_WORDS.ko, ...koreanEditor },
};

export type EditorWords = (typeof EDITOR_WORDS)['en'];

export function useEditorWords(): EditorWords {
  return EDITOR_WORDS[useLanguage()];
}
